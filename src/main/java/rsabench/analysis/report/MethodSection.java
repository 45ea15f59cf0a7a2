package rsabench.analysis.report;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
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
    List<Column> columns = new ArrayList<>();
    shown.forEach(section -> section.tables().forEach(table -> columns.addAll(table.columns())));
    Predicate<Predicate<CaseResult>> any = test -> cases.stream().anyMatch(test);
    List<String> said = new ArrayList<>();
    if (any.test(c -> c.id().mode() == Mode.SAMPLE_TIME && !Double.isNaN(c.summary().median()))) {
      said.add(say("methods/medians"));
    }
    if (any.test(c -> Double.isFinite(c.interval(Statistic.MEAN).low()))) {
      said.add(say("methods/intervals"));
    }
    if (any.test(c -> c.measurement().isFromJmh()) && any.test(c -> c.forks().size() > 1)) {
      said.add(say("methods/forks"));
    }
    if (any.test(c -> c.forks().stream().anyMatch(fork -> fork.group() != null))) {
      said.add(say("methods/turns"));
    }
    if (any.test(c -> !c.measurement().isFromJmh() && c.id().threads() > 1)) {
      said.add(say("methods/processes"));
    }
    if (columns.stream().anyMatch(column -> column.term() == Column.Term.IQR)) {
      said.add(say("methods/iqr"));
    }
    if (columns.stream().anyMatch(column -> column.term() == Column.Term.P99)) {
      said.add(say("methods/p99"));
    }
    if (columns.stream().anyMatch(column -> column.cells().contains(Cell.UNKNOWN))) {
      said.add(say("methods/unknown"));
    }
    return Section.of("How to read the figures", Note.joining(said));
  }
}
