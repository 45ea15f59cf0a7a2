package rsabench.suites;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.analysis.Baseline;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Findings;
import rsabench.crypto.HybridChannel;
import rsabench.crypto.Schemes;
import rsabench.crypto.TlsConnection;
import rsabench.crypto.TlsIdentity;
import rsabench.crypto.UnsupportedException;
import rsabench.plan.Effort;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Selection;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/** Public-key work spread over many symmetric messages: a plain channel, and real TLS. */
final class HybridSuite implements Suite {
  static final String CHANNEL = "Channel.encrypt";
  static final String HANDSHAKE = "TlsHandshake.handshake";
  static final String RECORD = "TlsRecord.encrypt";
  static final String REKEY_EVERY = "rekeyEvery";

  private static final List<String> EXCHANGES =
      List.of("X25519", "ML-KEM-768", "X25519+ML-KEM-768");
  private static final String CERTIFICATE = "ECDSA-P256";

  /**
   * The channel warms itself in its set-up. A TLS handshake runs far more code than a signature.
   */
  private static final Effort SELF_WARMING = new Effort(8, null);

  private static final Effort LONG_WARM_UP = new Effort(120, null);

  @Override
  public String name() {
    return "hybrid";
  }

  @Override
  public String summary() {
    return "A channel that rekeys every N messages, and a TLS 1.3 handshake and record";
  }

  @Override
  public String question() {
    return "What a key exchange costs once it is spread over messages";
  }

  @Override
  public Plan plan(Selection selection) {
    Planner planner = new Planner(selection);
    List<String> messageBytes = Params.messageBytes(selection, 1, "1024");
    planner.add(
        Params.benchmark(CHANNEL),
        Mode.SAMPLE_TIME,
        Map.of(
            Params.ALGORITHM,
            Params.algorithms(selection, List.of("2048"), EXCHANGES).stream()
                .filter(name -> !isCertificateOnly(name))
                .map(HybridSuite::exchange)
                .toList(),
            REKEY_EVERY,
            selection.numbers(REKEY_EVERY, 1, 1_000_000, List.of("1", "10", "100", "1000")),
            Params.MESSAGE_BYTES,
            messageBytes),
        id -> {
          String algorithm = Params.text(id, Params.ALGORITHM);
          HybridChannel.servedBy(Params.provider(id), HybridChannel.exchanges(algorithm));
          return RsaCases.onAlgorithm(id, algorithm, true)
              .startingWith(Duration.ofMillis(1500))
              .taking(SELF_WARMING);
        });
    planner.add(
        Params.benchmark(HANDSHAKE),
        Mode.SAMPLE_TIME,
        Map.of(
            Params.ALGORITHM,
            Params.algorithms(
                    selection, List.of("1024", "2048", "3072", "4096"), List.of(CERTIFICATE))
                .stream()
                .flatMap(name -> Schemes.SIGNATURES.of(name).stream())
                .map(scheme -> scheme.keys().name())
                .distinct()
                .toList()),
        id -> tls(id, Params.text(id, Params.ALGORITHM)).taking(LONG_WARM_UP));
    planner.add(
        Params.benchmark(RECORD),
        Mode.SAMPLE_TIME,
        Map.of(Params.MESSAGE_BYTES, messageBytes),
        id -> {
          if (Params.number(id, Params.MESSAGE_BYTES) > TlsConnection.LONGEST_MESSAGE) {
            throw new UnsupportedException(
                "A TLS record holds at most " + TlsConnection.LONGEST_MESSAGE + " bytes.");
          }
          return tls(id, CERTIFICATE);
        });
    return planner.plan();
  }

  @Override
  public boolean covers(CaseId id) {
    return (id.benchmark().equals(Params.benchmark(CHANNEL)) && Params.hasNumbers(id, REKEY_EVERY))
        || Stream.of(HANDSHAKE, RECORD).map(Params::benchmark).anyMatch(id.benchmark()::equals);
  }

  @Override
  public Findings report(List<CaseResult> results, List<Baseline> baselines) {
    return new HybridReport(new Results(results)).findings();
  }

  private static boolean isCertificateOnly(String name) {
    return Schemes.EXCHANGES.of(name).isEmpty() && !Schemes.SIGNATURES.of(name).isEmpty();
  }

  /** The name in its usual letter case. */
  private static String exchange(String name) {
    return Arrays.stream(name.split("\\+", -1))
        .map(part -> SchemeSuite.known(Schemes.EXCHANGES, part).get(0).keys().name())
        .collect(Collectors.joining("+"));
  }

  private static PlannedCase tls(CaseId id, String certificate) throws GeneralSecurityException {
    TlsIdentity.servedBy(Params.provider(id), Schemes.using(certificate).keys());
    return RsaCases.onAlgorithm(id, certificate, true).startingWith(Duration.ofMillis(700));
  }
}
