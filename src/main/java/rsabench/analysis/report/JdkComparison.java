package rsabench.analysis.report;

import static rsabench.results.Parameter.Common.JAVA;
import static rsabench.results.Parameter.Common.KEY;
import static rsabench.results.Parameter.Common.PROVIDER;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Contrast;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.judge.Verdict;
import rsabench.analysis.judge.VerdictRule;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.Catalog;

/** What changes from one JDK to another, where a run measured its cases on both. */
public record JdkComparison(CaseSet cases, String from, String to) {
  private static final int MOST_CHARTED = 40;

  private record Row(
      CaseResult before, CaseResult after, Statistic statistic, Interval ratio, Verdict finding) {
    /** A chart has little room, so there "2048 bits on P" is "2048, P". */
    String name(boolean brief) {
      Map<String, String> params = new LinkedHashMap<>(after.id().params());
      Stream.of(JAVA, PROVIDER, KEY).forEach(param -> params.remove(param.label()));
      params.remove("messageBytes", "32");
      params.remove("padding", "none");
      String name = Catalog.BUNDLED.title(after.id()).orElse(after.id().shortName());
      String unit = "";
      for (Map.Entry<String, String> param : params.entrySet()) {
        name += unit + ", " + param.getValue();
        unit = param.getValue().matches("\\d+") ? " " + param.getKey() : "";
      }
      if (after.provider().isEmpty()) {
        return name + unit;
      }
      return name + (brief && unit.equals(" bits") ? ", " : unit + " on ") + after.provider();
    }
  }

  public Section section() {
    List<Row> rows = new ArrayList<>();
    List<CaseResult> later = cases.where(JAVA, to).all();
    VerdictRule rule = VerdictRule.once(VerdictRule.USUAL_THRESHOLD, later.size());
    for (CaseResult after : later) {
      cases
          .find(after.id().with(JAVA.label(), from))
          .ifPresent(old -> rows.add(row(old, after, rule)));
    }
    List<String> opening = Lists.concat(findings(rows), alone(to, from), alone(from, to));
    return Section.of(
        "From JDK " + from + " to " + to, Note.joining(opening), chart(rows), table(rows));
  }

  private static Row row(CaseResult before, CaseResult after, VerdictRule rule) {
    Statistic statistic = Statistic.of(List.of(before, after));
    Ratio ratio = Contrast.timeRatio(after, before, statistic);
    Verdict verdict = rule.decide(List.of(ratio)).verdict();
    return new Row(before, after, statistic, rule.interval(ratio), verdict);
  }

  private List<String> findings(List<Row> rows) {
    if (rows.isEmpty()) {
      return List.of("No case was measured on both JDKs.");
    }
    List<Row> ordered =
        rows.stream().sorted(Comparator.comparingDouble(row -> row.ratio.value())).toList();
    StringJoiner counts = new StringJoiner(", ");
    List<String> largest = new ArrayList<>();
    for (Verdict finding : Verdict.values()) {
      List<Row> same = ordered.stream().filter(row -> row.finding() == finding).toList();
      if (same.isEmpty()) {
        continue;
      }
      counts.add(same.size() + " " + finding.label());
      boolean loss = finding == Verdict.SLOWER;
      if (loss || finding == Verdict.FASTER) {
        Row row = same.get(loss ? same.size() - 1 : 0);
        largest.add(
            say("report/jdk-largest", loss, row.name(false), TableBuilder.cell(row.ratio).text()));
      }
    }
    String all = say("report/jdk-findings", Numbers.counted(rows.size(), "case"), to, from, counts);
    return Lists.concat(List.of(all), largest);
  }

  private List<String> alone(String jdk, String other) {
    long count =
        cases.where(JAVA, jdk).stream()
            .filter(each -> cases.find(each.id().with(JAVA.label(), other)).isEmpty())
            .count();
    return count == 0
        ? List.of()
        : List.of(say("report/jdk-alone", jdk, Numbers.counted(count, "case")));
  }

  private List<Table> table(List<Row> rows) {
    return TableBuilder.of(say("report/jdk-table-title"), rows)
        .text("Case", row -> row.name(false))
        .text("JDK " + from, row -> row.before.phrase(row.statistic))
        .text("JDK " + to, row -> row.after.phrase(row.statistic))
        .interval("Times as long", Row::ratio)
        .cells("Finding", "", row -> row.finding().cell())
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
        ChartBuilder.changes(
            rows,
            row -> row.name(true),
            "Change in time per call (%)",
            Row::ratio,
            row -> row.finding().cell());
    boolean whiskers = rows.stream().anyMatch(row -> Double.isFinite(row.ratio.low()));
    return chart.build(
        "JDK " + to + " against " + from,
        say("report/jdk-caption", rows.size() < all.size() ? MOST_CHARTED : null, whiskers));
  }
}
