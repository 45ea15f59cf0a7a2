package rsabench.measure.load;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rsabench.measure.plan.Grouping;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.run.ForkCapacity;
import rsabench.measure.run.Run;
import rsabench.measure.run.SuspendWatch;
import rsabench.measure.run.YardstickTimer;

/**
 * Loads the cases of a plan, a group at a time.
 *
 * @param rate the one to try; without it, rising shares of each case's most
 * @param step how long each rate is offered
 */
public record LoadRun(Plan plan, int threads, @Nullable Double rate, Duration step, long seed) {
  /** The command, which a load run records in place of a suite and of a profile. */
  public static final String NAME = "load";

  public static final int MOST_THREADS = 256;

  /** The share of the most that a report suggests planning for, as the adviser does. */
  public static final double PLANNED_SHARE = 0.7;

  public static final List<Double> SHARES = List.of(0.25, 0.5, PLANNED_SHARE, 0.85, 0.95);

  public Duration expectedTime() {
    return LoadGroup.expectedTime(step, shares().size()).multipliedBy(plan.cases().size());
  }

  /** Saves after each group. */
  public void measure(
      Run run,
      LoadTarget.Launcher launcher,
      ForkCapacity capacity,
      Supplier<YardstickTimer> yardsticks) {
    // Its forks have a larger heap than a benchmark's.
    int alive = Math.max(1, capacity.alive() / 2);
    run.progress().begin(expectedTime());
    for (List<PlannedCase> cases :
        Grouping.groups(plan.map(each -> each.inGroup(NAME)).cases(), alive)) {
      LoadGroup group =
          SuspendWatch.unbroken(
              run.progress(),
              () ->
                  new LoadGroup(this, run.progress(), yardsticks.get(), capacity.cores())
                      .measure(cases, launcher));
      run.commit(group.failures(), () -> group.addTo(run.checkpoints().get(0)));
    }
  }

  List<Double> shares() {
    return rate == null ? SHARES : List.of(1.0);
  }
}
