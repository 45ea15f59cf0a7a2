package rsabench.analysis.history;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Sides;

/** The changes in every case of a series of runs. */
public final class History {
  public static final double DEFAULT_THRESHOLD = 0.02;

  /** The chance of any false change in a whole history. */
  private static final double FALSE_ALARMS = 0.05;

  /** So many steps that may all be at one run are taken to be there. */
  private static final int MANY = 3;

  final Timeline timeline;
  final double threshold;
  final List<Trend> trends;

  /** Newest first. */
  final List<StepOrDrift> changes;

  /** The first run that the gate judges, if it is one. */
  final OptionalInt since;

  public History(
      List<Path> inputs, Predicate<CaseId> wanted, double threshold, @Nullable String since) {
    this.timeline = Timeline.read(inputs, wanted);
    this.threshold = threshold;
    this.since = since == null ? OptionalInt.empty() : OptionalInt.of(timeline.indexOf(since));
    if (since != null && !timeline.damaged().isEmpty()) {
      throw new BadInputException(
          "A run that cannot be read could hide a slowdown, so fix or remove it. "
              + timeline.damaged().get(0));
    }
    List<Series> series = Series.of(timeline.runs());
    if (series.isEmpty()) {
      throw new BadInputException(
          "No measured benchmark is among those chosen. Leave out --only to see their names.");
    }
    long judged = series.stream().filter(each -> each.runs().size() >= Trend.FEWEST_RUNS).count();
    trends =
        series.stream()
            .map(each -> Trend.of(each, FALSE_ALARMS / (double) Math.max(1, judged), threshold))
            .toList();
    changes =
        aligned(trends.stream().flatMap(trend -> trend.changes().stream()).toList()).stream()
            .sorted(
                Comparator.comparingInt(
                        (StepOrDrift each) -> each.isDrift() ? each.after() : each.at())
                    .thenComparingDouble(each -> Math.abs(each.log().value()))
                    .reversed())
            .toList();
  }

  /** Whether the gate fails: a case got slower, or the last run could not measure it. */
  public boolean fails() {
    return !slowdowns().isEmpty() || (since.isPresent() && !last().failed().isEmpty());
  }

  /** Those from the gate's first run on. One that a later change has undone still counts. */
  List<StepOrDrift> slowdowns() {
    return changes.stream()
        .filter(
            change ->
                since.isPresent() && change.logSince(since.getAsInt()) >= Math.log1p(threshold))
        .toList();
  }

  Snapshot run(int index) {
    return timeline.runs().get(index);
  }

  Snapshot last() {
    return run(timeline.runs().size() - 1);
  }

  /** What else differs between the runs either side of a change, each as a phrase. */
  List<String> circumstances(StepOrDrift change) {
    Sides<Snapshot> runs = new Sides<>(run(change.before()), run(change.after()));
    Map<String, Sides<String>> facts = new LinkedHashMap<>();
    facts.put(
        "Revision",
        runs.map(
            run ->
                Objects.requireNonNullElse(run.origin().revision(), "")
                    .replaceFirst("(.{10}).*", "$1")));
    facts.put(
        "Provider", runs.map(run -> requireNonNull(run.points().get(change.id())).provider()));
    runs.baseline()
        .facts()
        .keySet()
        .forEach(
            fact -> facts.put(fact.label(), runs.map(run -> run.facts().getOrDefault(fact, ""))));
    return facts.entrySet().stream()
        .filter(
            fact ->
                !fact.getValue().areEqual() && fact.getValue().stream().noneMatch(String::isEmpty))
        .map(
            fact ->
                fact.getKey()
                    + ": "
                    + fact.getValue().baseline()
                    + " to "
                    + fact.getValue().candidate())
        .toList();
  }

  /** Noise can move a step by a run or two, which would split one event into several. */
  private List<StepOrDrift> aligned(List<StepOrDrift> found) {
    List<StepOrDrift> left = new ArrayList<>(found);
    List<StepOrDrift> aligned = new ArrayList<>();
    while (!left.isEmpty()) {
      int run =
          left.stream()
              .map(StepOrDrift::at)
              .distinct()
              .max(
                  Comparator.comparingLong(
                      at ->
                          left.stream()
                              .filter(each -> each.mayBeAt(at))
                              .mapToLong(each -> each.at() == at ? 2 : 1)
                              .sum()))
              .orElseThrow();
      List<StepOrDrift> together =
          left.stream()
              .filter(each -> each.mayBeAt(run) && run(run).points().containsKey(each.id()))
              .toList();
      if (together.size() < MANY) {
        break;
      }
      left.removeAll(Set.copyOf(together));
      together.forEach(each -> aligned.add(each.movedTo(run)));
    }
    aligned.addAll(left);
    return aligned;
  }
}
