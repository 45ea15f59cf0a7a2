package rsabench.study.suites;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.catalog.Param.REKEY_EVERY;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Param;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;

/** The answer of the {@code hybrid} suite. */
record HybridReport(CaseSet channel, CaseSet handshakes, CaseSet records) {
  ReportPart build() {
    List<Table> tls = Stream.of(handshakeTable(), recordTable()).flatMap(List::stream).toList();
    return ReportPart.of(
        Section.of(
            Suite.ANSWER,
            Note.of(spread(), handshake()),
            cost(),
            charts(),
            channel.isEmpty() ? tls : List.of()),
        tail(),
        Section.of("TLS 1.3", channel.isEmpty() ? List.of() : tls),
        Suite.whatIsTimed(
            "The channel: one message sealed and opened with AES-256-GCM, and with every Nth"
                + " message both sides also exchange a new key and derive it with HKDF. RSA uses"
                + " OAEP. HKDF is Bouncy Castle's for every provider. Messages come at least 80 µs"
                + " apart, so that JMH times every one. The channel is a subject to measure, not a"
                + " protocol to use.",
            "TLS: both ends in one thread, through SSLEngine in memory, with the provider's own"
                + " choice of group and cipher suite. A handshake is a full one, and the client"
                + " trusts the server's certificate directly, so no chain is verified."));
  }

  private Optional<String> spread() {
    return channel
        .first()
        .map(any -> channel.like(any, REKEY_EVERY).all())
        .map(
            line ->
                "With "
                    + line.get(0).get(ALGORITHM)
                    + " on "
                    + line.get(0).provider()
                    + ", a message costs "
                    + Stream.of(line.get(0), line.get(line.size() - 1))
                        .distinct()
                        .map(
                            each ->
                                each.phrase(MEAN)
                                    + " when a key serves "
                                    + Numbers.exact(each.number(REKEY_EVERY)))
                        .collect(Collectors.joining(", and "))
                    + ".");
  }

  private Optional<String> handshake() {
    return handshakes
        .first()
        .map(
            any ->
                "A TLS 1.3 handshake on "
                    + any.provider()
                    + " takes "
                    + handshakes.like(any, ALGORITHM).stream()
                        .map(each -> each.phrase(MEDIAN) + " with " + each.get(ALGORITHM))
                        .collect(Collectors.joining(", "))
                    + ".");
  }

  private List<Table> cost() {
    Param[] labels = {ALGORITHM, PROVIDER, MESSAGE_BYTES};
    return TableBuilder.labelled(
            "Mean time of a message, where N messages share one key",
            channel.distinct(labels),
            labels)
        .each(
            channel.values(REKEY_EVERY),
            (table, every) ->
                table.time(
                    "N = " + every,
                    MEAN,
                    row -> channel.where(REKEY_EVERY, every).like(row, REKEY_EVERY).first()))
        .buildKnown();
  }

  private List<Figure> charts() {
    List<Figure> charts = new ArrayList<>();
    for (CaseResult model : channel.distinct(PROVIDER, MESSAGE_BYTES)) {
      charts.addAll(
          ChartBuilder.times(
                  channel.like(model, ALGORITHM, REKEY_EVERY).all(),
                  MEAN,
                  result -> result.get(ALGORITHM),
                  "Messages for each key",
                  result -> result.number(REKEY_EVERY))
              .build(
                  "Cost of a message on " + model.provider(),
                  "The mean over both ends, for " + model.get(MESSAGE_BYTES) + " bytes."));
    }
    return charts;
  }

  private Section tail() {
    List<Table> table =
        TableBuilder.labelled(
                "Time of single messages", channel.all(), ALGORITHM, PROVIDER, MESSAGE_BYTES)
            .count("N", "", row -> row.number(REKEY_EVERY))
            .time("Median", MEDIAN, Optional::of)
            .percentile(95, Optional::of)
            .percentile(99, Optional::of)
            .percentile(99.9, Optional::of)
            .buildKnown();
    Note why =
        new Note(
            "One message in N waits for a key exchange, so the percentiles from 100 - 100/N up show"
                + " it while the median does not.");
    return Section.of(
        "The slow messages that a new key causes",
        table.isEmpty() ? List.of() : List.of(why),
        table);
  }

  private List<Table> handshakeTable() {
    return TableBuilder.labelled(
            "A full handshake, by the server's certificate",
            handshakes.distinct(PROVIDER, ALGORITHM),
            PROVIDER,
            ALGORITHM)
        .time("Median", MEDIAN, Optional::of)
        .measured("Handshakes", "per s", row -> 1 / row.value(MEAN))
        .ratio(
            "Times as long as RSA-2048",
            MEDIAN,
            Optional::of,
            row -> handshakes.like(row, ALGORITHM).where(ALGORITHM, "RSA-2048").first())
        .buildKnown();
  }

  private List<Table> recordTable() {
    return TableBuilder.labelled("One record", records.all(), PROVIDER)
        .text("bytes", row -> row.get(MESSAGE_BYTES))
        .time("Median", MEDIAN, Optional::of)
        .buildKnown();
  }
}
