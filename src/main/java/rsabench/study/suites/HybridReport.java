package rsabench.study.suites;

import static java.util.stream.Collectors.joining;
import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.catalog.Param.REKEY_EVERY;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
            Note.of(channel.first().map(this::spread), handshakes.first().map(this::handshake)),
            cost(),
            charts(),
            channel.isEmpty() ? tls : List.of()),
        tail(),
        Section.of("TLS 1.3", channel.isEmpty() ? List.of() : tls),
        Suite.whatIsTimed("suites/hybrid-timed-channel", "suites/hybrid-timed-tls"));
  }

  private String spread(CaseResult any) {
    List<CaseResult> line = channel.like(any, REKEY_EVERY).all();
    String costs =
        Stream.of(line.get(0), line.get(line.size() - 1))
            .distinct()
            .map(r -> r.phrase(MEAN) + " when a key serves " + Numbers.exact(r.number(REKEY_EVERY)))
            .collect(joining(", and "));
    return say("suites/hybrid-message", any.get(ALGORITHM), any.provider(), costs);
  }

  private String handshake(CaseResult any) {
    String times =
        handshakes.like(any, ALGORITHM).stream()
            .map(each -> each.phrase(MEDIAN) + " with " + each.get(ALGORITHM))
            .collect(joining(", "));
    return say("suites/hybrid-handshake", any.provider(), times);
  }

  private List<Table> cost() {
    Param[] labels = {ALGORITHM, PROVIDER, MESSAGE_BYTES};
    String title = "Mean time of a message, where N messages share one key";
    TableBuilder<CaseResult> table = TableBuilder.labelled(title, channel.distinct(labels), labels);
    for (String every : channel.values(REKEY_EVERY)) {
      CaseSet column = channel.where(REKEY_EVERY, every);
      table.time("N = " + every, MEAN, row -> column.like(row, REKEY_EVERY).first());
    }
    return table.buildKnown();
  }

  private List<Figure> charts() {
    List<Figure> charts = new ArrayList<>();
    for (CaseResult model : channel.distinct(PROVIDER, MESSAGE_BYTES)) {
      ChartBuilder chart =
          ChartBuilder.times(
              channel.like(model, ALGORITHM, REKEY_EVERY).all(),
              MEAN,
              result -> result.get(ALGORITHM),
              "Messages for each key",
              result -> result.number(REKEY_EVERY));
      String caption = say("suites/hybrid-chart", model.get(MESSAGE_BYTES));
      charts.addAll(chart.build("Cost of a message on " + model.provider(), caption));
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
    List<Note> why = table.isEmpty() ? List.of() : List.of(new Note(say("suites/hybrid-tail")));
    return Section.of("The slow messages that a new key causes", why, table);
  }

  private List<Table> handshakeTable() {
    String title = "A full handshake, by the server's certificate";
    List<CaseResult> rows = handshakes.distinct(PROVIDER, ALGORITHM);
    return TableBuilder.labelled(title, rows, PROVIDER, ALGORITHM)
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
