package rsabench.analysis.history;

import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.judge.Verdict;
import rsabench.analysis.judge.VerdictRule;
import rsabench.results.CaseId;

/** The changes in every case of a series of runs. */
public final class History {
  public static final double DEFAULT_THRESHOLD = 0.02;

  /** So many steps that may all be at one run are taken to be there. */
  private static final int MANY = 3;

  final Timeline timeline;
  final HistoryOptions options;
  final MachineKinds kinds;

  /** The runs from which a slower kind of machine may be a change to every case. */
  final List<Integer> takeovers;

  final List<Trend> trends;

  /** Newest first. */
  final List<StepOrDrift> changes;

  /** The first run that the gate judges, if it is one. */
  final OptionalInt since;

  public History(List<Path> inputs, HistoryOptions options) {
    this.timeline = Timeline.read(inputs, options);
    this.options = options;
    this.since =
        options.since() == null
            ? OptionalInt.empty()
            : OptionalInt.of(timeline.order().indexOf(options.since()));
    if (since.isPresent() && !timeline.damaged().isEmpty()) {
      throw refusal("history/damaged-run", timeline.damaged().get(0));
    }
    List<Series> series = Series.of(timeline.runs());
    if (series.isEmpty()) {
      throw options.metric() == null
          ? refusal("history/no-case")
          : refusal("history/no-metric", options.metric().name());
    }
    long judged = series.stream().filter(each -> each.runs().size() >= Trend.FEWEST_RUNS).count();
    double falseAlarms = VerdictRule.FALSE_ALARMS / (double) Math.max(1, judged);
    double[][] logs =
        series.stream().map(each -> each.inEachOf(timeline.runs().size())).toArray(double[][]::new);
    kinds = MachineKinds.of(logs, MachineList.of(timeline.order(), options.machines()));
    takeovers = kinds.takeovers(logs);
    trends =
        series.stream()
            .map(each -> Trend.of(each, kinds, falseAlarms, options.thresholds().of(each.id())))
            .toList();
    changes = aligned(trends.stream().flatMap(trend -> trend.changes().stream()).toList());
    changes.sort(StepOrDrift.OLDEST_FIRST.reversed());
  }

  /** Whether the gate fails: a case got slower, or the last run failed in it or lacks it. */
  public boolean fails() {
    return since.isPresent()
        && (!changes(Verdict.SLOWER).isEmpty()
            || !last().failed().isEmpty()
            || (!options.allowMissing() && !missing().isEmpty()));
  }

  /** Whether it cannot tell, and yet must not pass. */
  public boolean isAlarmed() {
    return since.isPresent()
        && (takeovers.stream().anyMatch(run -> run >= since.getAsInt())
            || current().anyMatch(trend -> VerdictRule.isAlarming(Math.exp(trend.lateRise())))
            || changes(Verdict.INCONCLUSIVE).stream()
                .anyMatch(each -> VerdictRule.isAlarming(each.ratio().value())));
  }

  /** Of those from the gate's first run on. One that a later change has undone still counts. */
  List<StepOrDrift> changes(Verdict verdict) {
    // Finding a change has allowed for the number of cases already.
    VerdictRule rule = VerdictRule.once(options.thresholds().usual(), 1);
    return changes.stream()
        .filter(
            change ->
                since.isPresent()
                    && rule.at(options.thresholds().of(change.id()))
                            .decide(List.of(change.since(since.getAsInt())))
                            .verdict()
                        == verdict)
        .toList();
  }

  /** Each case's latest trend, if it reaches the gate's runs. */
  Stream<Trend> current() {
    return Lists.grouped(trends, trend -> trend.series().id()).stream()
        .map(own -> own.get(own.size() - 1))
        .filter(trend -> trend.series().lastRun() >= since.orElse(0) - 1);
  }

  /** The cases that have been away for longer than ever before. */
  List<CaseId> missing() {
    List<CaseId> missing = new ArrayList<>();
    for (Series series : current().map(Trend::series).toList()) {
      List<Integer> runs = series.runs();
      int longest =
          IntStream.range(1, runs.size()).map(i -> runs.get(i) - runs.get(i - 1)).max().orElse(1);
      if (timeline.runs().size() - series.lastRun() > longest
          && !last().failed().contains(series.id())) {
        missing.add(series.id());
      }
    }
    return missing;
  }

  /** The cases whose series starts again, at a batch size or unit that does not compare. */
  List<CaseId> restarted() {
    return Lists.grouped(trends, trend -> trend.series().id()).stream()
        .filter(
            own ->
                own.size() > 1 && own.get(own.size() - 1).series().runs().get(0) >= since.orElse(0))
        .map(own -> own.get(0).series().id())
        .toList();
  }

  /** The runs at which most cases stepped together, as they would on another machine. */
  List<Integer> commonSteps() {
    return Lists.grouped(changes.stream().filter(each -> !each.isDrift()).toList(), StepOrDrift::at)
        .stream()
        .filter(same -> same.size() > Math.max(1, run(same.get(0).at()).points().size() / 2))
        .map(same -> same.get(0).at())
        .toList();
  }

  Snapshot run(int index) {
    return timeline.runs().get(index);
  }

  /** A run's day, or its name where all the runs are of one day. */
  String when(int run) {
    return run(0).day().equals(last().day()) ? run(run).name() : run(run).day();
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
    if (run(change.before()).processor().seemsToDifferFrom(run(change.after()).processor())) {
      phrases.add(say("history/other-speed"));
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
