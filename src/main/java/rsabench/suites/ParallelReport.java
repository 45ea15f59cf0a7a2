package rsabench.suites;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.analysis.Baseline;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Curves;
import rsabench.analysis.Findings;
import rsabench.analysis.Lists;
import rsabench.analysis.Readings;
import rsabench.analysis.Statistic;
import rsabench.analysis.Survey;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Figure;
import rsabench.document.Note;
import rsabench.document.Numbers;
import rsabench.document.Section;
import rsabench.stats.Amdahl;
import rsabench.stats.Interval;

/** The answer of the {@code parallel} suite. */
record ParallelReport(Results results) {
  private static final String WORKERS = ParallelSuite.WORKERS;

  Findings findings(List<Baseline> baselines) {
    List<CaseResult> rows =
        Lists.grouped(results.all(), ParallelReport::line).stream().flatMap(List::stream).toList();
    Readings<CaseResult> readings = new Readings<>(rows);
    List<Block> answer = new ArrayList<>(List.of(new Note(opening())));
    Readings.table(
            "Speed-up over one thread, with a 95% interval",
            readings.text("Work", ParallelReport::line),
            readings.count("Threads", "", ParallelReport::workers),
            readings.time("Median", Statistic.MEDIAN, Optional::of),
            readings.ratio("Speed-up", Statistic.MEDIAN, this::serial, Optional::of),
            Column.numbers(
                "Efficiency", "", rows, row -> Cell.measured(speedUp(row).value() / workers(row))),
            Column.numbers(
                "Share of the control's",
                "",
                rows,
                row -> Cell.measured(speedUp(row).value() / control(row))),
            readings.text("Remark", ParallelReport::remark))
        .ifPresent(answer::add);
    answer.addAll(
        chart(
            "One operation on several threads",
            way -> way.compareTo(ParallelSuite.Way.KEYGEN) < 0));
    answer.addAll(
        chart(
            "Key generation and a shared key",
            way -> way.compareTo(ParallelSuite.Way.KEYGEN) >= 0));
    List<Section> sections = new ArrayList<>(List.of(new Section(Suite.ANSWER, answer)));
    List<List<CaseResult>> lines = Lists.grouped(rows, ParallelReport::line);
    Readings.table(
            "Amdahl's law, fitted to the rows that are not oversubscribed",
            Column.text("Work", lines, line -> line(line.get(0))),
            Column.numbers(
                "Serial fraction", "", lines, line -> Cell.measured(serialFraction(line))))
        .ifPresent(
            table ->
                sections.add(
                    Section.of(
                        "Serial fraction",
                        table,
                        new Note(
                            "0 is perfectly parallel, and over 1 means that threads make it slower."
                                + " The control's own value is what the machine adds."))));
    sections.add(
        Suite.whatIsTimed(
            List.of(
                "The same work at each number of threads, from handing it out to having the result."
                    + " The control is 16 separate exponentiations, and takes turns with the CRT"
                    + " and split-exponent cases. An oversubscribed row has more threads than the"
                    + " run had usable cores.",
                "A split exponent gives each thread an equal share of the exponent's value, and"
                    + " multiplies the powers. With modPow a share takes as long as the whole."
                    + " Repeated multiplication does get faster, but is shown to the power of 2048"
                    + " because it could never finish a real private exponent.",
                "The prime search finds the same keys at every number of threads. "
                    + MultiPrimeSuite.whyInsecure())));
    return Survey.statistics(results.all(), baselines, "Remark", ParallelReport::remark)
        .after(sections);
  }

  private String opening() {
    List<CaseResult> fitting =
        results
            .matching(
                result ->
                    workers(result) > 1
                        && !isOversubscribed(result)
                        && weakness(result).isEmpty()
                        && serial(result).isPresent())
            .all();
    int most = fitting.stream().mapToInt(ParallelReport::workers).max().orElse(0);
    return fitting.isEmpty()
        ? "No speed-up can be stated: that takes one thread, and more threads that each have a"
            + " core."
        : "Speed-up on "
            + most
            + " threads: "
            + fitting.stream()
                .filter(result -> workers(result) == most)
                .map(
                    result ->
                        Cell.measured(speedUp(result).value()).text() + " for " + line(result))
                .collect(Collectors.joining("; "))
            + ".";
  }

  private List<Figure> chart(String title, Predicate<ParallelSuite.Way> shown) {
    Results own =
        results.matching(
            result ->
                way(result) != ParallelSuite.Way.CONTROL
                    && shown.test(way(result))
                    && serial(result).isPresent());
    List<CaseResult> cases =
        results
            .matching(
                result -> way(result) == ParallelSuite.Way.CONTROL || own.all().contains(result))
            .all();
    String cores =
        results
            .all()
            .get(0)
            .usableCores()
            .map(
                count ->
                    " Beyond " + Numbers.exact(count) + " threads the machine is oversubscribed.")
            .orElse("");
    return own.all().isEmpty()
        ? List.of()
        : new Curves(
                title,
                "Speed-up over one thread." + cores,
                "Threads",
                ParallelReport::line,
                ParallelReport::workers)
            .againstIdeal(cases, "Speed-up", this::speedUp);
  }

  private double serialFraction(List<CaseResult> line) {
    return Amdahl.serialFraction(
        line.stream()
            .filter(result -> !isOversubscribed(result))
            .collect(
                Collectors.toMap(
                    ParallelReport::workers,
                    result -> speedUp(result).value(),
                    (first, again) -> first)));
  }

  private Optional<CaseResult> serial(CaseResult result) {
    return results
        .matching(other -> way(other) == way(result))
        .like(result, WORKERS)
        .where(WORKERS, "1")
        .first();
  }

  private Interval speedUp(CaseResult result) {
    return serial(result).map(one -> one.over(result, Statistic.MEDIAN)).orElse(Interval.UNKNOWN);
  }

  private double control(CaseResult result) {
    return results
        .matching(other -> way(other) == ParallelSuite.Way.CONTROL)
        .like(result)
        .first()
        .map(control -> speedUp(control).value())
        .orElse(Double.NaN);
  }

  private static String line(CaseResult result) {
    Map<String, String> params = result.id().params();
    return way(result).title
        + Stream.of(Params.BITS, MultiPrimeSuite.PRIMES, Params.PROVIDER)
            .filter(params::containsKey)
            .map(name -> ", " + params.get(name) + (name.equals(Params.PROVIDER) ? "" : " " + name))
            .collect(Collectors.joining())
        + (weakness(result).isEmpty() ? "" : " (insecure)");
  }

  private static String remark(CaseResult result) {
    return Stream.of(isOversubscribed(result) ? "oversubscribed" : "", weakness(result))
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("; "));
  }

  private static String weakness(CaseResult result) {
    return way(result) == ParallelSuite.Way.CRT ? MultiPrimeSuite.weakness(result.id()) : "";
  }

  private static boolean isOversubscribed(CaseResult result) {
    return workers(result) > Math.max(1, result.usableCores().orElse(Double.POSITIVE_INFINITY));
  }

  private static int workers(CaseResult result) {
    return Params.number(result.id(), WORKERS);
  }

  private static ParallelSuite.Way way(CaseResult result) {
    return ParallelSuite.Way.of(result.id()).orElseThrow();
  }
}
