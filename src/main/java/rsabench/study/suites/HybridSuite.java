package rsabench.study.suites;

import static java.util.stream.Collectors.joining;
import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Benchmark.CHANNEL;
import static rsabench.catalog.Benchmark.TLS_HANDSHAKE;
import static rsabench.catalog.Benchmark.TLS_RECORD;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.catalog.Param.REKEY_EVERY;
import static rsabench.text.Sentences.say;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Param;
import rsabench.catalog.SkipReason;
import rsabench.crypto.channel.HybridChannel;
import rsabench.crypto.channel.TlsConnection;
import rsabench.crypto.channel.TlsIdentity;
import rsabench.crypto.provider.UnsupportedException;
import rsabench.crypto.scheme.Schemes;
import rsabench.measure.plan.PlannedCase;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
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
    CaseSet channel = cases.of(CHANNEL);
    CaseSet handshakes = cases.of(TLS_HANDSHAKE);
    List<Table> tls = Lists.concat(handshakeTable(handshakes), recordTable(cases.of(TLS_RECORD)));
    List<String> opening = new ArrayList<>();
    channel.first().ifPresent(any -> opening.add(spread(channel.like(any, REKEY_EVERY).all())));
    handshakes.first().ifPresent(any -> opening.add(handshake(handshakes.like(any, ALGORITHM))));
    List<Table> costs = Lists.concat(cost(channel), channel.isEmpty() ? tls : List.of());
    return ReportPart.of(
        Section.of(ANSWER, Note.joining(opening), costs, charts(channel)),
        tail(channel),
        Section.of("TLS 1.3", channel.isEmpty() ? List.of() : tls),
        whatIsTimed("suites/hybrid-timed-channel", "suites/hybrid-timed-tls"));
  }

  private static boolean isCertificateOnly(String name) {
    return Schemes.EXCHANGES.of(name).isEmpty() && !Schemes.SIGNATURES.of(name).isEmpty();
  }

  /** The name in its usual letter case. */
  private static String exchange(String name) {
    return Arrays.stream(name.split("\\+", -1))
        .map(part -> SchemeSuite.known(Schemes.EXCHANGES, part).get(0).keys().name())
        .collect(joining("+"));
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

  private static String spread(List<CaseResult> line) {
    String costs =
        Stream.of(line.get(0), line.get(line.size() - 1))
            .distinct()
            .map(r -> r.phrase(MEAN) + " when a key serves " + Numbers.exact(r.number(REKEY_EVERY)))
            .collect(joining(", and "));
    return say("suites/hybrid-message", line.get(0).get(ALGORITHM), line.get(0).provider(), costs);
  }

  private static String handshake(CaseSet handshakes) {
    String times =
        handshakes.stream()
            .map(each -> each.phrase(MEDIAN) + " with " + each.get(ALGORITHM))
            .collect(joining(", "));
    return say("suites/hybrid-handshake", handshakes.any().provider(), times);
  }

  private static List<Table> cost(CaseSet channel) {
    Param[] labels = {ALGORITHM, PROVIDER, MESSAGE_BYTES};
    String title = "Mean time of a message, where N messages share one key";
    TableBuilder<CaseResult> table = TableBuilder.labelled(title, channel.distinct(labels), labels);
    for (String every : channel.values(REKEY_EVERY)) {
      table.time("N = " + every, MEAN, channel.counterpart(REKEY_EVERY, every));
    }
    return table.buildKnown();
  }

  private static List<Figure> charts(CaseSet channel) {
    List<Figure> charts = new ArrayList<>();
    for (CaseResult model : channel.distinct(PROVIDER, MESSAGE_BYTES)) {
      List<CaseResult> shown = channel.like(model, ALGORITHM, REKEY_EVERY).all();
      String axis = "Messages for each key";
      ChartBuilder chart =
          ChartBuilder.times(shown, MEAN, r -> r.get(ALGORITHM), axis, r -> r.number(REKEY_EVERY));
      String caption = say("suites/hybrid-chart", model.get(MESSAGE_BYTES));
      charts.addAll(
          chart.inHues(SchemeHues::of).build("Cost of a message on " + model.provider(), caption));
    }
    return charts;
  }

  private static Section tail(CaseSet channel) {
    List<Table> table =
        TableBuilder.labelled(
                "Time of single messages", channel.all(), ALGORITHM, PROVIDER, MESSAGE_BYTES)
            .count("N", "", row -> row.number(REKEY_EVERY))
            .time("Median", MEDIAN, Optional::of)
            .percentile(95, Optional::of)
            .percentile(99, Optional::of)
            .percentile(99.9, Optional::of)
            .buildKnown();
    List<Note> why = table.isEmpty() ? List.of() : List.of(new Note(say("suites/hybrid-tail")));
    return Section.of("The slow messages that a new key causes", why, table);
  }

  private static List<Table> handshakeTable(CaseSet handshakes) {
    String title = "A full handshake, by the server's certificate";
    List<CaseResult> rows = handshakes.distinct(PROVIDER, ALGORITHM);
    TableBuilder.Finder<CaseResult> rsa = handshakes.counterpart(ALGORITHM, "RSA-2048");
    return TableBuilder.labelled(title, rows, PROVIDER, ALGORITHM)
        .time("Median", MEDIAN, Optional::of)
        .measured("Handshakes", "per s", row -> 1 / row.value(MEAN))
        .ratio("Times as long as RSA-2048", MEDIAN, Optional::of, rsa)
        .buildKnown();
  }

  private static List<Table> recordTable(CaseSet records) {
    return TableBuilder.labelled("One record", records.all(), PROVIDER)
        .text("bytes", row -> row.get(MESSAGE_BYTES))
        .time("Median", MEDIAN, Optional::of)
        .buildKnown();
  }
}
