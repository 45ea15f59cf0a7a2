package rsabench.study.papers;

import static rsabench.analysis.cases.Statistic.MEAN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Contrast;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Estimate;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Cell;
import rsabench.results.CaseId;
import rsabench.results.Iteration;
import rsabench.results.run.CaseStatus;

/** A run's cases by their identity. What it lacks is unknown, or in a cell the reason why. */
record PaperResults(
    CaseSet cases, Map<CaseId, CaseStatus> statuses, @Nullable UnaryOperator<Statistic> divided) {
  static final double MILLIS = 1e3;
  static final double MICROS = 1e6;

  PaperResults(CaseSet cases, List<CaseStatus> statuses) {
    this(cases.matching(CaseResult::isTime), new HashMap<>(), null);
    statuses.forEach(status -> this.statuses.put(status.id(), status));
  }

  /** With ratios as a reader gets them from a table: by dividing the statistic that it shows. */
  PaperResults byDividing(UnaryOperator<Statistic> shown) {
    return new PaperResults(cases, statuses, shown);
  }

  Optional<CaseResult> find(CaseId id) {
    return cases.find(id);
  }

  Optional<String> note(CaseId id, String name) {
    return Optional.ofNullable(statuses.get(id)).map(status -> status.notes().get(name));
  }

  double value(CaseId id, ToDoubleFunction<CaseResult> figure) {
    return find(id).map(figure::applyAsDouble).orElse(Double.NaN);
  }

  /** A field of the case's summary, in seconds. */
  double seconds(CaseId id, ToDoubleFunction<Summary> field) {
    return value(id, result -> result.seconds(field));
  }

  /** In seconds. */
  Interval time(CaseId id, Statistic statistic) {
    return find(id).map(result -> result.interval(statistic)).orElse(Interval.UNKNOWN);
  }

  /** In seconds, with the jackknife's interval over its forks, or over stretches of its keys. */
  Interval sd(CaseId id) {
    CaseResult result = find(id).orElse(null);
    if (result == null || result.evidence().parts().size() < 2) {
      return Interval.UNKNOWN;
    }
    List<List<List<Iteration>>> parts = Lists.stretches(result.evidence().parts());
    double[] logs = new double[parts.size()];
    for (int i = 0; i < logs.length; i++) {
      List<List<List<Iteration>>> others = new ArrayList<>(parts);
      others.remove(i);
      logs[i] =
          Math.log(
              Summary.pooled(others.stream().flatMap(List::stream).flatMap(List::stream).toList())
                  .sd());
    }
    Estimate log =
        Estimate.meanOf(logs).times(logs.length - 1.0).at(Math.log(seconds(id, Summary::sd)));
    return log.interval(CaseResult.CONFIDENCE).exp();
  }

  /** In milliseconds. A paper's protocol has one fork, and so no interval. */
  void addMeans(
      ChartBuilder chart, String suffix, Protocol published, IntFunction<StudyCase> study) {
    for (Protocol protocol : published.andOurs()) {
      IntFunction<Interval> mean = i -> time(study.apply(i).id(protocol), MEAN).times(MILLIS);
      chart.series(
          protocol.source() + suffix,
          protocol == published ? i -> Interval.bare(mean.apply(i).value()) : mean);
    }
  }

  /** Of the medians. */
  Interval ratio(CaseId over, CaseId under) {
    return ratio(over, under, Statistic.MEDIAN);
  }

  Interval ratio(CaseId over, CaseId under, Statistic statistic) {
    if (divided == null) {
      return Contrast.timesAsLong(find(over), find(under), statistic);
    }
    Statistic shown = divided.apply(statistic);
    return Interval.exact(time(over, shown).value() / time(under, shown).value());
  }

  /** A figure that rests on a case, or why the case is missing. */
  Cell cell(CaseId id, double figure) {
    if (find(id).isPresent()) {
      return Cell.measured(figure);
    }
    CaseStatus status = statuses.get(id);

    String reason =
        status != null && status.state() == CaseStatus.State.SKIPPED ? status.reason() : null;
    return reason == null ? Cell.NOT_MEASURED : Cell.printed(reason);
  }

  Cell millis(CaseId id, ToDoubleFunction<Summary> field) {
    return cell(id, seconds(id, field) * MILLIS);
  }

  Cell micros(CaseId id, ToDoubleFunction<Summary> field) {
    return cell(id, seconds(id, field) * MICROS);
  }

  Cell count(CaseId id) {
    return find(id).map(result -> Cell.count(result.summary().n())).orElse(Cell.NOT_MEASURED);
  }

  static Cell cell(Interval interval) {
    return interval.low() == interval.high()
        ? Cell.measured(interval.value())
        : TableBuilder.cell(interval);
  }
}
