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
              List.of("suites/signatures-timed", "suites/signatures-ml-dsa")));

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
              List.of("suites/key-exchange-timed", "suites/key-exchange-once")));

  private final Purpose purpose;

  /**
   * @param sides the two operations
   * @param usual the default algorithms besides RSA
   * @param output what {@link Scheme#outputBytes} is the length of
   * @param timed the keys of the paragraphs on what is timed
   */
  record Purpose(
      Schemes<?> schemes,
      List<Benchmark> sides,
      List<String> usual,
      String output,
      List<String> timed) {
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
    List<String> usual = key == null ? purpose.usual : others(schemes).filter(key::fits).toList();
    List<Scheme> chosen =
        planner
            .algorithms(List.of("2048", "3072"), usual)
            .flatMap(algorithm -> known(schemes, algorithm).stream())
            .filter(scheme -> !scheme.keys().isRsa() || paddings.contains(scheme.padding()))
            .toList();
    for (Benchmark side : purpose.sides) {
      // Signing puts a counter into its message.
      if (side.params().contains(MESSAGE_BYTES)) {
        planner.messageBytes(Integer.BYTES, "32");
      }
      chosen.forEach(scheme -> add(planner, side, scheme));
    }
    for (Scheme scheme : chosen) {
      if (scheme.keys().isRsa()) {
        planner.set(BITS, List.of(Integer.toString(scheme.keys().rsaBits().orElseThrow())));
        planner.add(RSA_KEYGEN, RsaCases::keyGeneration);
      } else {
        add(planner, SCHEME_KEYGEN, scheme);
      }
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
      Stream<String> choices = Stream.concat(Stream.of("RSA-<bits>"), others(schemes));
      throw Planner.unknown(ALGORITHM, algorithm, choices);
    }
    return List.copyOf(schemes.of(algorithm));
  }

  private static Stream<String> others(Schemes<?> schemes) {
    return schemes.others().stream().map(scheme -> scheme.keys().name());
  }

  private static void add(Planner planner, Benchmark benchmark, Scheme scheme) {
    planner.set(ALGORITHM, List.of(scheme.keys().name())).set(PADDING, List.of(scheme.padding()));
    boolean privateKey = benchmark == SCHEME_SIGN || benchmark == EXCHANGE_RECEIVE;
    planner.add(
        benchmark,
        id -> {
          KeyAndDigest.scheme(id).orElse(scheme).servedBy(Providers.of(id));
          return RsaCases.onAlgorithm(id, scheme.keys().name(), privateKey);
        });
  }
}
