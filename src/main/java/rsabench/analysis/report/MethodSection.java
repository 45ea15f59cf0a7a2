package rsabench.analysis.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Statistic;
import rsabench.output.document.Cell;
import rsabench.output.document.Column;
import rsabench.output.document.Note;
import rsabench.output.document.Section;
import rsabench.results.Mode;

/** Explains a report's figures. It speaks only of what the report holds. */
final class MethodSection {
  private MethodSection() {}

  static Section of(CaseSet cases, List<Section> shown) {
    List<Column> columns =
        shown.stream()
            .flatMap(section -> section.tables().stream())
            .flatMap(table -> table.columns().stream())
            .toList();
    Predicate<Predicate<CaseResult>> any = test -> cases.stream().anyMatch(test);
    boolean jmh = any.test(each -> each.measurement().isFromJmh());
    return Section.of(
        "How to read the figures",
        Note.of(
            sentence(
                any.test(
                    each ->
                        each.id().mode() == Mode.SAMPLE_TIME
                            && !Double.isNaN(each.summary().median())),
                "Where single calls were timed, a ratio compares their medians. Any other compares"
                    + " means."),
            sentence(
                any.test(each -> Double.isFinite(each.interval(Statistic.MEAN).low())),
                "Brackets hold a 95% confidence interval (Student's t). The interval of a time or a"
                    + " rate holds for this measurement alone: the machine may be faster or slower"
                    + " during the next."),
            sentence(
                jmh && any.test(each -> each.forks().size() > 1),
                "A case is one benchmark with one set of parameters. A fork is a fresh process that"
                    + " measures one case, and an interval rests on how much the forks differ."),
            sentence(
                any.test(each -> each.forks().stream().anyMatch(fork -> fork.group() != null)),
                "The forks took turns: only one measured at a time, for a few milliseconds. A ratio"
                    + " is taken within each round of turns, so that changes in the machine's speed"
                    + " cancel out. It can therefore differ a little from one time divided by the"
                    + " other."),
            sentence(
                any.test(each -> !each.measurement().isFromJmh() && each.id().threads() > 1),
                "The threads are the processes that -multi started, and a rate is that of all of"
                    + " them together."),
            sentence(
                columns.stream().anyMatch(column -> column.heading().equals("IQR")),
                "SD is the standard deviation. IQR is the interquartile range, which spans the"
                    + " middle half of the values."),
            sentence(
                columns.stream().anyMatch(column -> column.heading().equals("p99")),
                "p99 is the time that 99 calls in 100 stay below, and needs 100 calls or more."),
            sentence(
                columns.stream().anyMatch(column -> column.cells().contains(Cell.UNKNOWN)),
                "n/a marks what the data cannot tell.")));
  }

  private static Optional<String> sentence(boolean applies, String text) {
    return applies ? Optional.of(text) : Optional.empty();
  }
}
