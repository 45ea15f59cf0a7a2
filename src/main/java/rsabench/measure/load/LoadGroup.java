package rsabench.measure.load;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.run.Checkpoint;
import rsabench.measure.run.Progress;
import rsabench.measure.run.YardstickTimer;
import rsabench.output.document.Numbers;
import rsabench.results.CaseId;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.run.LoadResult;
import rsabench.results.run.LoadStep;

/** Cases whose JVMs are loaded in turns, so that they meet the same machine. */
final class LoadGroup {
  private static final Duration WARM_UP = Duration.ofSeconds(6);
  private static final Duration SPELL = Duration.ofSeconds(1);
  private static final Duration START = WARM_UP.plus(SPELL.multipliedBy(4));
  private static final Duration SHORT_SPELL = Duration.ofMillis(100);
  private static final int FIRST_SPELLS = 6;
  private static final int SHORT_SPELLS = 20;

  private static final int YARDSTICK_TURNS = 10;

  private final LoadRun load;
  private final Progress progress;
  private final Random order;
  private final YardstickTimer yardstick;
  private final int cores;
  private final List<Live> live = new ArrayList<>();
  private final Map<CaseId, ForkOutcome> failures = new LinkedHashMap<>();

  /** A case's JVM, and what it has measured so far. */
  private record Live(
      CaseId id,
      LoadTarget target,
      List<Iteration> alone,
      List<Double> flatOut,
      List<LoadStep> steps) {}

  private interface Turn {
    void take(Live live) throws ForkFailure;
  }

  LoadGroup(LoadRun load, Progress progress, YardstickTimer yardstick, int cores) {
    this.yardstick = yardstick;
    this.cores = cores;
    this.load = load;
    this.progress = progress;
    order = new Random(load.seed());
  }

  /** For one case. */
  static Duration expectedTime(Duration step, int steps) {
    return START
        .plus(SPELL.multipliedBy(FIRST_SPELLS))
        .plus(SHORT_SPELL.multipliedBy(SHORT_SPELLS))
        .plus(step.plus(SPELL).multipliedBy(steps));
  }

  LoadGroup measure(List<PlannedCase> cases, LoadTarget.Launcher launcher) {
    progress.group("warming up");
    cases.forEach(planned -> start(planned, launcher));
    progress.group("finding the most calls a second");
    for (int i = 0; i < SHORT_SPELLS; i++) {
      round(SHORT_SPELL, each -> each.alone.add(each.target.alone(SHORT_SPELL)));
    }
    Turn flatOut = each -> each.flatOut.add(each.target.flatOut(SPELL));
    for (int i = 0; i < FIRST_SPELLS; i++) {
      round(SPELL, flatOut);
    }
    Map<CaseId, Double> most = new HashMap<>();
    live.forEach(each -> most.put(each.id, result(each).maxPerSecond()));
    Double fixed = load.rate();
    for (double share : load.shares()) {
      progress.group(
          fixed == null
              ? "offering " + Numbers.percent(share) + " of the highest rate"
              : "offering " + Numbers.exact(fixed) + " calls a second");
      round(
          load.step(),
          each -> {
            double rate = fixed == null ? share * requireNonNull(most.get(each.id)) : fixed;
            each.steps.add(each.target.offer(rate, load.step(), order.nextLong()));
          });
      // The machine's speed drifts, so the most is taken over the whole run.
      round(SPELL, flatOut);
    }
    live.forEach(each -> each.target.close());
    yardstick.tellIfBusy(progress);
    return this;
  }

  List<ForkOutcome> failures() {
    return List.copyOf(failures.values());
  }

  void addTo(Checkpoint checkpoint) {
    Map<CaseId, ForkOutcome> outcomes = new LinkedHashMap<>(failures);
    for (Live each : live) {
      checkpoint.add(result(each));
      Metric calls = Metric.ofFork("us/op", each.alone);
      Measurement alone =
          new Measurement(each.id, 1, Map.of("tool", "RSA Bench load"), calls, Map.of());
      outcomes.put(each.id, new ForkOutcome.Measured(alone, each.target.notes()));
    }
    checkpoint.add(outcomes, id -> 1, yardstick.reading());
  }

  private LoadResult result(Live each) {
    return new LoadResult(each.id, load.threads(), each.flatOut, each.steps);
  }

  private void start(PlannedCase planned, LoadTarget.Launcher launcher) {
    try {
      LoadTarget target = launcher.start(planned);
      // On one thread first, which leaves the compiler a core.
      target.alone(WARM_UP);
      target.offer(target.flatOut(SPELL) / 2, SPELL.multipliedBy(2), load.seed());
      live.add(
          new Live(planned.id(), target, new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
    } catch (ForkFailure failure) {
      fail(planned.id(), failure);
    }
    progress.advance(START);
  }

  /** A turn for each case, in a new order. One that fails leaves. */
  private void round(Duration length, Turn turn) {
    yardstick.takeTurns(YARDSTICK_TURNS, Math.min(cores, load.threads()));
    List<Live> due = new ArrayList<>(live);
    Collections.shuffle(due, order);
    for (Live each : due) {
      try {
        turn.take(each);
      } catch (ForkFailure failure) {
        live.remove(each);
        fail(each.id, failure);
      }
      progress.advance(length);
    }
  }

  private void fail(CaseId id, ForkFailure failure) {
    progress.notice(failure.outcome().notice("", id));
    failures.put(id, failure.outcome());
  }
}
