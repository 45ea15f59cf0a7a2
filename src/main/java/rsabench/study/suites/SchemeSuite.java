package rsabench.study.suites;

import static rsabench.catalog.Benchmark.EXCHANGE_RECEIVE;
import static rsabench.catalog.Benchmark.EXCHANGE_SEND;
import static rsabench.catalog.Benchmark.RSA_KEYGEN;
import static rsabench.catalog.Benchmark.SCHEME_KEYGEN;
import static rsabench.catalog.Benchmark.SCHEME_SIGN;
import static rsabench.catalog.Benchmark.SCHEME_VERIFY;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PADDING;
import static rsabench.catalog.Param.PROVIDER;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Benchmark;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.Schemes;
import rsabench.output.document.Section;
import rsabench.results.CaseId;
import rsabench.results.run.KeyFacts;

/** RSA beside its alternatives for one purpose: signing, or exchanging a key. */
final class SchemeSuite extends Suite {
  static final SchemeSuite SIGNATURES =
      new SchemeSuite(
          "signatures",
          "RSA, ECDSA, Ed25519 and ML-DSA: keys, signing, verifying and sizes",
          "What each signature scheme costs",
          new Purpose(
              Schemes.SIGNATURES,
              List.of(SCHEME_SIGN, SCHEME_VERIFY),
              List.of(
                  "ECDSA-P256",
                  "ECDSA-P384",
                  "ECDSA-P521",
                  "Ed25519",
                  "ML-DSA-44",
                  "ML-DSA-65",
                  "ML-DSA-87"),
              "Signature",
              whatIsTimed(
                  "Signature.update with sign or verify, on an object that is already initialised"
                      + " with its key, or generateKeyPair. Unless a case names another digest, RSA"
                      + " uses SHA-256 (PKCS1 is a JWT's RS256), and ECDSA the hash that matches"
                      + " its curve.",
                  "ML-DSA signs by retrying, so its mean lies above its median: plan capacity from"
                      + " the mean. ECDSA's signature is given as in a JWT; DER adds up to 9"
                      + " bytes.")));

  static final SchemeSuite KEY_EXCHANGE =
      new SchemeSuite(
          "key-exchange",
          "RSA key transport, ECDH, X25519 and ML-KEM: each side, and bytes on the wire",
          "What each key exchange costs",
          new Purpose(
              Schemes.EXCHANGES,
              List.of(EXCHANGE_SEND, EXCHANGE_RECEIVE),
              List.of("ECDH-P256", "ECDH-P521", "X25519", "ML-KEM-768", "ML-KEM-1024"),
              "On the wire",
              whatIsTimed(
                  "The sender knows the receiver's public key, and makes a new secret and the one"
                      + " message that carries it: it encrypts 32 random bytes, encapsulates, or"
                      + " makes a key pair and agrees. The receiver gets the secret from that"
                      + " message, which for ECDH and X25519 includes decoding the sender's key.",
                  "Where the receiver's key is used once, as in TLS, add its key generation and"
                      + " send its public key too.")));

  private final Purpose purpose;

  /**
   * @param sides the two operations
   * @param usual the default algorithms besides RSA
   * @param output what {@link Scheme#outputBytes} is the length of
   */
  record Purpose(
      Schemes<?> schemes, List<Benchmark> sides, List<String> usual, String output, Section timed) {
    /** The scheme that a case measures, or one that uses the keys that it makes. */
    Optional<Scheme> scheme(CaseId id) {
      if (Benchmark.isAny(sides, id)) {
        return schemes.find(ALGORITHM.of(id), PADDING.of(id)).map(Scheme.class::cast);
      }
      String algorithm =
          RSA_KEYGEN.matches(id)
              ? "RSA-" + BITS.of(id)
              : SCHEME_KEYGEN.matches(id) ? ALGORITHM.of(id) : "";
      return schemes.of(algorithm).stream().map(Scheme.class::cast).findFirst();
    }
  }

  private SchemeSuite(String name, String summary, String question, Purpose purpose) {
    super(name, summary, question);
    this.purpose = purpose;
  }

  @Override
  void addCases(Planner planner) {
    Schemes<?> schemes = purpose.schemes;
    List<String> paddings = planner.choices(PADDING, schemes.rsaPaddings(), schemes.rsaPaddings());
    KeyFacts key = planner.selection().key();
    List<String> usual =
        key == null
            ? purpose.usual
            : schemes.others().stream()
                .map(scheme -> scheme.keys().name())
                .filter(key::fits)
                .toList();
    List<Scheme> chosen =
        planner
            .algorithms(List.of("2048", "3072"), usual)
            .flatMap(algorithm -> known(schemes, algorithm).stream())
            .filter(
                scheme ->
                    scheme.padding().equals(Scheme.NO_PADDING)
                        || paddings.contains(scheme.padding()))
            .toList();
    for (Benchmark side : purpose.sides) {
      // Signing puts a counter into its message.
      if (side.params().contains(MESSAGE_BYTES)) {
        planner.messageBytes(Integer.BYTES, "32");
      }
      chosen.forEach(scheme -> add(planner, side, scheme));
    }
    for (Scheme scheme : chosen) {
      scheme
          .keys()
          .rsaBits()
          .ifPresentOrElse(
              bits ->
                  planner
                      .set(BITS, List.of(Integer.toString(bits)))
                      .add(RSA_KEYGEN, RsaCases::keyGeneration),
              () -> add(planner, SCHEME_KEYGEN, scheme));
    }
  }

  @Override
  public boolean covers(CaseId id) {
    return PROVIDER.isIn(id) && purpose.scheme(id).isPresent();
  }

  @Override
  ReportPart report(CaseSet cases, List<RatioReference> references) {
    return new SchemeReport(purpose, cases).build();
  }

  /** An algorithm's schemes, refusing a name that has none. */
  static List<Scheme> known(Schemes<?> schemes, String algorithm) {
    if (schemes.of(algorithm).isEmpty()) {
      throw Planner.unknown(
          ALGORITHM,
          algorithm,
          Stream.concat(
              Stream.of("RSA-<bits>"),
              schemes.others().stream().map(scheme -> scheme.keys().name())));
    }
    return List.copyOf(schemes.of(algorithm));
  }

  private static void add(Planner planner, Benchmark benchmark, Scheme scheme) {
    planner.set(ALGORITHM, List.of(scheme.keys().name())).set(PADDING, List.of(scheme.padding()));
    planner.add(
        benchmark,
        id -> {
          KeyAndDigest.scheme(id).orElse(scheme).servedBy(Providers.of(id));
          return RsaCases.onAlgorithm(
              id, scheme.keys().name(), benchmark == SCHEME_SIGN || benchmark == EXCHANGE_RECEIVE);
        });
  }
}
