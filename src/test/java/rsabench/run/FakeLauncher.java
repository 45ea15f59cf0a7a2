package rsabench.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import rsabench.results.CaseId;
import rsabench.results.CaseStatus;
import rsabench.support.Runs;

/** Forks that measure nothing, and note every step that they are asked to take. */
final class FakeLauncher implements ForkLauncher {
  final List<String> steps = Collections.synchronizedList(new ArrayList<>());
  private final Predicate<String> fails;

  /** A step is such as {@code turn 2048}. */
  FakeLauncher(Predicate<String> fails) {
    this.fails = fails;
  }

  @Override
  public LiveFork start(ForkJob job) throws ForkFailure {
    CaseId id = job.planned().id();
    step("start", id);
    return new LiveFork() {
      @Override
      public void takeTurn() throws ForkFailure {
        step("turn", id);
      }

      @Override
      public ForkOutcome.Measured finish() throws ForkFailure {
        step("finish", id);
        return new ForkOutcome.Measured(
            Runs.measurement(id, 1, (c, fork, turn) -> 1 + turn),
            Map.of(CaseStatus.SERVED_BY, "Fake 1"));
      }
    };
  }

  private void step(String kind, CaseId id) throws ForkFailure {
    String step = kind + " " + Runs.bits(id);
    steps.add(step);
    if (fails.test(step)) {
      throw new ForkFailure("broke at " + step);
    }
  }
}
