package rsabench.suites;

import java.security.GeneralSecurityException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import rsabench.analysis.Baseline;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Findings;
import rsabench.crypto.KeyKind;
import rsabench.crypto.Scheme;
import rsabench.crypto.Schemes;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Selection;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/**
 * RSA beside its alternatives for one purpose: signing, or exchanging a key.
 *
 * @param sides the two operations, the private key's among them
 * @param usual the default algorithms besides RSA
 * @param output what {@link Scheme#outputBytes} is the length of
 * @param messages whether its benchmarks take {@code messageBytes}
 */
record SchemeSuite(
    String name,
    String summary,
    String question,
    Schemes<?> schemes,
    List<Step> sides,
    List<String> usual,
    String output,
    boolean messages,
    List<String> timed)
    implements Suite {
  static final String KEY_PAIRS = "KeyPairs.keygen";

  static final SchemeSuite SIGNATURES =
      new SchemeSuite(
          "signatures",
          "RSA, ECDSA, Ed25519 and ML-DSA: keys, signing, verifying and sizes",
          "What each signature scheme costs",
          Schemes.SIGNATURES,
          List.of(
              new Step("Signatures.sign", "Signing", true),
              new Step("Signatures.verify", "Verifying", false)),
          List.of(
              "ECDSA-P256",
              "ECDSA-P384",
              "ECDSA-P521",
              "Ed25519",
              "ML-DSA-44",
              "ML-DSA-65",
              "ML-DSA-87"),
          "Signature",
          true,
          List.of(
              "Signature.update with sign or verify, on an object that is already initialised with"
                  + " its key, or generateKeyPair. RSA uses SHA-256 (PKCS1 is a JWT's RS256), and"
                  + " ECDSA the hash that matches its curve.",
              "ML-DSA signs by retrying, so its mean lies above its median: plan capacity from the"
                  + " mean. ECDSA's signature is given as in a JWT; DER adds up to 9 bytes."));

  static final SchemeSuite KEY_EXCHANGE =
      new SchemeSuite(
          "key-exchange",
          "RSA key transport, ECDH, X25519 and ML-KEM: each side, and bytes on the wire",
          "What each key exchange costs",
          Schemes.EXCHANGES,
          List.of(
              new Step("KeyExchanges.encrypt", "Sending", false),
              new Step("KeyExchanges.decrypt", "Receiving", true)),
          List.of("ECDH-P256", "ECDH-P521", "X25519", "ML-KEM-768", "ML-KEM-1024"),
          "On the wire",
          false,
          List.of(
              "The sender knows the receiver's public key, and makes a new secret and the one"
                  + " message that carries it: it encrypts 32 random bytes, encapsulates, or makes"
                  + " a key pair and agrees. The receiver gets the secret from that message, which"
                  + " for ECDH and X25519 includes decoding the sender's key.",
              "Where the receiver's key is used once, as in TLS, add its key generation and send"
                  + " its public key too."));

  /** One side's benchmark. */
  record Step(String benchmark, String title, boolean privateKey) {}

  @Override
  public Plan plan(Selection selection) {
    List<String> paddings =
        Params.choices(selection, Params.PADDING, schemes.rsaPaddings(), schemes.rsaPaddings());
    List<Scheme> chosen =
        Params.algorithms(selection, List.of("2048", "3072"), usual).stream()
            .flatMap(algorithm -> known(schemes, algorithm).stream())
            .filter(
                scheme ->
                    scheme.padding().equals(Scheme.NO_PADDING)
                        || paddings.contains(scheme.padding()))
            .toList();
    Planner planner = new Planner(selection);
    for (Step side : sides) {
      for (Scheme scheme : chosen) {
        Map<String, List<String>> values =
            new HashMap<>(
                Map.of(
                    Params.ALGORITHM,
                    List.of(scheme.keys().name()),
                    Params.PADDING,
                    List.of(scheme.padding())));
        // Signing puts a counter into its message.
        if (messages) {
          values.put(Params.MESSAGE_BYTES, Params.messageBytes(selection, Integer.BYTES, "32"));
        }
        planner.add(
            Params.benchmark(side.benchmark()),
            Mode.SAMPLE_TIME,
            values,
            id -> planned(id, scheme, side.privateKey()));
      }
    }
    for (Scheme scheme : chosen) {
      KeyKind.rsaBits(scheme.keys().name())
          .ifPresentOrElse(
              bits -> RsaCases.addKeyGeneration(planner, List.of(Integer.toString(bits))),
              () ->
                  planner.add(
                      Params.benchmark(KEY_PAIRS),
                      Mode.SAMPLE_TIME,
                      Map.of(Params.ALGORITHM, List.of(scheme.keys().name())),
                      id -> planned(id, scheme, false)));
    }
    return planner.plan();
  }

  @Override
  public boolean covers(CaseId id) {
    return id.params().containsKey(Params.PROVIDER) && scheme(id).isPresent();
  }

  @Override
  public Findings report(List<CaseResult> results, List<Baseline> baselines) {
    return new SchemeReport(this, new Results(results)).findings();
  }

  /** The scheme that a case measures, or one that uses the keys that it makes. */
  Optional<Scheme> scheme(CaseId id) {
    String algorithm = Params.text(id, Params.ALGORITHM);
    if (sides.stream()
        .anyMatch(side -> id.benchmark().equals(Params.benchmark(side.benchmark())))) {
      return schemes.find(algorithm, Params.text(id, Params.PADDING)).map(Scheme.class::cast);
    }
    boolean rsa = id.benchmark().equals(RsaOperation.KEYGEN.benchmark());
    return schemes.of(rsa ? "RSA-" + Params.text(id, Params.BITS) : algorithm).stream()
        .filter(unused -> rsa || id.benchmark().equals(Params.benchmark(KEY_PAIRS)))
        .map(Scheme.class::cast)
        .findFirst();
  }

  /** An algorithm's schemes, refusing a name that has none. */
  static List<Scheme> known(Schemes<?> schemes, String algorithm) {
    if (schemes.of(algorithm).isEmpty()) {
      throw Params.unknown(
          Params.ALGORITHM,
          algorithm,
          Stream.concat(
              Stream.of("RSA-<bits>"),
              schemes.others().stream().map(scheme -> scheme.keys().name())));
    }
    return List.copyOf(schemes.of(algorithm));
  }

  private static PlannedCase planned(CaseId id, Scheme scheme, boolean privateKey)
      throws GeneralSecurityException {
    scheme.servedBy(Params.provider(id));
    return RsaCases.onAlgorithm(id, scheme.keys().name(), privateKey);
  }
}
