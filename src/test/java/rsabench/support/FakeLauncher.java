package rsabench.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.LiveFork;
import rsabench.results.CaseId;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.run.CaseStatus;

/** Forks that make their times up, and note every step that they are asked to take. */
public final class FakeLauncher implements ForkLauncher {
  public final List<String> steps = Collections.synchronizedList(new ArrayList<>());
  private final Step onStep;
  private final Supplier<Runs.Timing> timings;

  /** Hears of a step such as {@code turn 2048}, and may fail it. */
  public interface Step {
    void take(String step) throws ForkFailure;
  }

  public FakeLauncher(Step onStep) {
    this(onStep, () -> (id, fork, turn) -> 1 + turn);
  }

  /** Fails that one step. */
  public static Step failing(String failing) {
    return step -> {
      if (step.equals(failing)) {
        throw new ForkFailure("broke at " + step);
      }
    };
  }

  /** Each fork asks for a timing as it starts, and reads it in each of its turns. */
  public FakeLauncher(Step onStep, Supplier<Runs.Timing> timings) {
    this.onStep = onStep;
    this.timings = timings;
  }

  @Override
  public LiveFork start(ForkJob job) throws ForkFailure {
    CaseId id = job.planned().id();
    step("start", id);
    Runs.Timing timing = timings.get();
    List<Iteration> turns = new ArrayList<>();
    return new LiveFork() {
      @Override
      public void takeTurn() throws ForkFailure {
        step("turn", id);
        turns.add(Iteration.of(timing.of(id, 0, turns.size())));
      }

      @Override
      public ForkOutcome.Measured finish() throws ForkFailure {
        step("finish", id);
        return new ForkOutcome.Measured(
            new Measurement(id, 1, Map.of(), Metric.ofFork("us/op", turns), Map.of()),
            Map.of(CaseStatus.SERVED_BY, "Fake 1"));
      }
    };
  }

  private void step(String kind, CaseId id) throws ForkFailure {
    String step = kind + " " + id.params().getOrDefault("bits", id.describe());
    steps.add(step);
    onStep.take(step);
  }
}
