package rsabench.analysis.report;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.results.Parameter.Common.JAVA;
import static rsabench.results.Parameter.Common.KEY;
import static rsabench.results.Parameter.Common.PROVIDER;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Cell;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Tone;
import rsabench.results.Catalog;
import rsabench.results.Mode;

/** What changes from one JDK to another, where a run measured its cases on both. */
public record JdkComparison(CaseSet cases, String from, String to) {
  /** As the gate's usual threshold. */
  private static final double NOTABLE = 1.05;

  private static final int MOST_CHARTED = 40;

  private enum Finding {
    SLOWER("slower", Tone.BAD),
    FASTER("faster", Tone.GOOD),
    CLOSE("within 5%", Tone.NEUTRAL),
    UNDECIDED("undecided", Tone.UNSURE);

    private final String label;
    private final Tone tone;

    Finding(String label, Tone tone) {
      this.label = label;
      this.tone = tone;
    }

    static Finding of(Interval ratio) {
      if (ratio.low() > NOTABLE) {
        return SLOWER;
      }
      if (ratio.high() < 1 / NOTABLE) {
        return FASTER;
      }
      return ratio.low() > 1 / NOTABLE && ratio.high() < NOTABLE ? CLOSE : UNDECIDED;
    }
  }

  private record Row(CaseResult before, CaseResult after, Statistic statistic, Interval ratio) {
    Finding finding() {
      return Finding.of(ratio);
    }

    String name() {
      return Catalog.BUNDLED.title(after.id()).orElse(after.id().shortName())
          + after.id().params().entrySet().stream()
              .filter(
                  param ->
                      Stream.of(JAVA, PROVIDER, KEY)
                          .noneMatch(each -> each.label().equals(param.getKey())))
              .filter(
                  param -> !List.of("messageBytes=32", "padding=none").contains(param.toString()))
              .map(
                  param ->
                      ", "
                          + (param.getValue().matches("\\d+")
                              ? param.getValue() + " " + param.getKey()
                              : param.getValue()))
              .collect(Collectors.joining())
          + (after.provider().isEmpty() ? "" : " on " + after.provider());
    }
  }

  public Section section() {
    List<Row> rows =
        cases.where(JAVA, to).stream()
            .flatMap(
                after ->
                    cases
                        .find(after.id().with(JAVA.label(), from))
                        .map(before -> row(before, after))
                        .stream())
            .toList();
    return Section.of(
        "From JDK " + from + " to " + to,
        List.of(new Note(opening(rows) + only(to, from) + only(from, to))),
        chart(rows),
        table(rows));
  }

  private static Row row(CaseResult before, CaseResult after) {
    Statistic statistic = after.id().mode() == Mode.SAMPLE_TIME ? MEDIAN : MEAN;
    return new Row(before, after, statistic, after.over(before, statistic));
  }

  private String opening(List<Row> rows) {
    if (rows.isEmpty()) {
      return "No case was measured on both JDKs.";
    }
    List<Row> ordered =
        rows.stream().sorted(Comparator.comparingDouble(row -> row.ratio.value())).toList();
    Row best =
        ordered.stream().filter(row -> row.finding() == Finding.FASTER).findFirst().orElse(null);
    Row worst =
        ordered.stream()
            .filter(row -> row.finding() == Finding.SLOWER)
            .reduce((a, b) -> b)
            .orElse(null);
    String counts =
        Stream.of(Finding.values())
            .map(
                finding ->
                    Map.entry(
                        finding, rows.stream().filter(row -> row.finding() == finding).count()))
            .filter(count -> count.getValue() > 0)
            .map(
                count ->
                    count.getValue()
                        + (count.getValue() == 1 ? " is " : " are ")
                        + count.getKey().label)
            .collect(Collectors.joining(", "));
    return "Of "
        + Numbers.counted(rows.size(), "case")
        + " on JDK "
        + to
        + " against JDK "
        + from
        + ", "
        + counts
        + "."
        + extreme("loss", worst)
        + extreme("gain", best);
  }

  private String only(String jdk, String other) {
    long count =
        cases.where(JAVA, jdk).stream()
            .filter(each -> cases.find(each.id().with(JAVA.label(), other)).isEmpty())
            .count();
    return count == 0
        ? ""
        : " JDK " + jdk + " alone has results for " + Numbers.counted(count, "case") + ".";
  }

  private static String extreme(String kind, @Nullable Row row) {
    return row == null
        ? ""
        : " The largest "
            + kind
            + " is in "
            + row.name()
            + ", which takes "
            + TableBuilder.cell(row.ratio).text()
            + " times as long.";
  }

  private List<Table> table(List<Row> rows) {
    return TableBuilder.of(
            "Time per call. A case is slower or faster only if its whole 95% interval is beyond 5%",
            rows)
        .text("Case", Row::name)
        .text("JDK " + from, row -> row.before.phrase(row.statistic))
        .text("JDK " + to, row -> row.after.phrase(row.statistic))
        .interval("Times as long", Row::ratio)
        .cells("Finding", "", row -> Cell.verdict(row.finding().label, row.finding().tone))
        .buildIfAny();
  }

  private List<Figure> chart(List<Row> all) {
    List<Row> rows =
        all.stream()
            .sorted(Comparator.comparingDouble(row -> -Math.abs(Math.log(row.ratio.value()))))
            .limit(MOST_CHARTED)
            .sorted(Comparator.comparingDouble(row -> -row.ratio.value()))
            .toList();
    ChartBuilder chart =
        ChartBuilder.named(
            Figure.Kind.CHANGES,
            "",
            rows.stream().map(row -> row.name().replace(" bits on", ",")).toList(),
            "Change in time per call (%)");
    for (List<Row> same : Lists.grouped(rows, Row::finding)) {
      chart
          .series(
              same.get(0).finding().label,
              same,
              rows::indexOf,
              row -> row.ratio.minus(Interval.exact(1)).times(100))
          .inTone(same.get(0).finding().tone);
    }
    return chart.build(
        "JDK " + to + " against " + from,
        (rows.size() < all.size() ? "The " + MOST_CHARTED + " largest changes. " : "")
            + "Below zero is faster."
            + ChartBuilder.WHISKERS);
  }
}
