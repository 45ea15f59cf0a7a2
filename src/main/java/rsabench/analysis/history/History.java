package rsabench.analysis.history;

import static rsabench.results.BadInputException.refusal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;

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
      throw refusal("history/damaged-run", timeline.damaged().get(0));
    }
    List<Series> series = Series.of(timeline.runs());
    if (series.isEmpty()) {
      throw refusal("history/no-case");
    }
    long judged = series.stream().filter(each -> each.runs().size() >= Trend.FEWEST_RUNS).count();
    double falseAlarms = FALSE_ALARMS / (double) Math.max(1, judged);
    trends = series.stream().map(each -> Trend.of(each, falseAlarms, threshold)).toList();
    changes = aligned(trends.stream().flatMap(trend -> trend.changes().stream()).toList());
    changes.sort(StepOrDrift.OLDEST_FIRST.reversed());
  }

  /** Whether the gate fails: a case got slower, or the last run could not measure it. */
  public boolean fails() {
    return !slowdowns().isEmpty() || (since.isPresent() && !last().failed().isEmpty());
  }

  /** Those from the gate's first run on. One that a later change has undone still counts. */
  List<StepOrDrift> slowdowns() {
    double least = Math.log1p(threshold);
    return changes.stream()
        .filter(change -> since.isPresent() && change.logSince(since.getAsInt()) >= least)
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
    Map<String, String> before = run(change.before()).circumstances(change.id());
    Map<String, String> after = run(change.after()).circumstances(change.id());
    List<String> phrases = new ArrayList<>();
    for (Map.Entry<String, String> was : before.entrySet()) {
      String now = after.getOrDefault(was.getKey(), "");
      if (!was.getValue().isEmpty() && !now.isEmpty() && !was.getValue().equals(now)) {
        phrases.add(was.getKey() + ": " + was.getValue() + " to " + now);
      }
    }
    return phrases;
  }

  /** Noise can move a step by a run or two, which would split one event into several. */
  private List<StepOrDrift> aligned(List<StepOrDrift> found) {
    List<StepOrDrift> left = new ArrayList<>(found);
    List<StepOrDrift> aligned = new ArrayList<>();
    while (!left.isEmpty()) {
      List<Integer> places = left.stream().map(StepOrDrift::at).distinct().toList();
      int run = Collections.max(places, Comparator.comparingLong(at -> votes(left, at)));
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

  /** A step that was found at the run counts twice as much as one that only may be there. */
  private static long votes(List<StepOrDrift> changes, int run) {
    return changes.stream()
        .filter(each -> each.mayBeAt(run))
        .mapToLong(each -> each.at() == run ? 2 : 1)
        .sum();
  }
}
