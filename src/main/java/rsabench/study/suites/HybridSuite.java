package rsabench.study.suites;

import static rsabench.catalog.Benchmark.CHANNEL;
import static rsabench.catalog.Benchmark.TLS_HANDSHAKE;
import static rsabench.catalog.Benchmark.TLS_RECORD;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.REKEY_EVERY;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Benchmark;
import rsabench.catalog.SkipReason;
import rsabench.crypto.channel.HybridChannel;
import rsabench.crypto.channel.TlsConnection;
import rsabench.crypto.channel.TlsIdentity;
import rsabench.crypto.provider.UnsupportedException;
import rsabench.crypto.scheme.Schemes;
import rsabench.measure.plan.PlannedCase;
import rsabench.results.CaseId;

/** Public-key work spread over many symmetric messages: a plain channel, and real TLS. */
final class HybridSuite extends Suite {
  private static final List<String> EXCHANGES =
      List.of("X25519", "ML-KEM-768", "X25519+ML-KEM-768");
  private static final String CERTIFICATE = "ECDSA-P256";

  HybridSuite() {
    super(
        "hybrid",
        "A channel that rekeys every N messages, and a TLS 1.3 handshake and record",
        "What a key exchange costs once it is spread over messages");
  }

  @Override
  void addCases(Planner planner) {
    planner.messageBytes(1, "1024").numbers(REKEY_EVERY, 1, 1_000_000, "1", "10", "100", "1000");
    List<String> exchanges =
        planner
            .algorithms(List.of("2048"), EXCHANGES)
            .filter(name -> !isCertificateOnly(name))
            .map(HybridSuite::exchange)
            .toList();
    planner.set(ALGORITHM, exchanges).add(CHANNEL, HybridSuite::channel);
    List<String> certificates =
        planner
            .algorithms(List.of("1024", "2048", "3072", "4096"), List.of(CERTIFICATE))
            .flatMap(name -> Schemes.SIGNATURES.of(name).stream())
            .map(scheme -> scheme.keys().name())
            .distinct()
            .toList();
    planner.set(ALGORITHM, certificates).add(TLS_HANDSHAKE, id -> tls(id, ALGORITHM.of(id)));
    planner.add(TLS_RECORD, HybridSuite::tlsRecord);
  }

  @Override
  public boolean covers(CaseId id) {
    return (CHANNEL.matches(id) && REKEY_EVERY.isNumber(id))
        || Benchmark.isAny(List.of(TLS_HANDSHAKE, TLS_RECORD), id);
  }

  @Override
  ReportPart report(CaseSet cases, List<RatioReference> references) {
    return new HybridReport(cases.of(CHANNEL), cases.of(TLS_HANDSHAKE), cases.of(TLS_RECORD))
        .build();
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

  private static PlannedCase channel(CaseId id) throws GeneralSecurityException {
    HybridChannel.servedBy(Providers.of(id), HybridChannel.exchanges(ALGORITHM.of(id)));
    return RsaCases.onAlgorithm(id, ALGORITHM.of(id), true).withMoreSetUp(Duration.ofMillis(1500));
  }

  private static PlannedCase tlsRecord(CaseId id) throws GeneralSecurityException {
    if (MESSAGE_BYTES.number(id) > TlsConnection.LONGEST_MESSAGE) {
      throw new UnsupportedException(
          SkipReason.MESSAGE_TOO_LONG_FOR_TLS, TlsConnection.LONGEST_MESSAGE);
    }
    return tls(id, CERTIFICATE);
  }

  private static PlannedCase tls(CaseId id, String certificate) throws GeneralSecurityException {
    TlsIdentity.servedBy(Providers.of(id), Schemes.using(certificate).keys());
    return RsaCases.onAlgorithm(id, certificate, true).withMoreSetUp(Duration.ofMillis(700));
  }
}
