package rsabench.measure.jmh;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import rsabench.fork.ResourceProfiler;
import rsabench.fork.RestProfiler;
import rsabench.fork.TurnProfiler;
import rsabench.measure.plan.ForkSettings;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.run.ForkJob;

/** A job as JMH's command line has it. */
final class JmhOptions {
  private JmhOptions() {}

  static List<String> of(ForkJob job, Path ticket) {
    PlannedCase planned = job.planned();
    WarmUp warmUp = planned.warmUp();
    List<String> args = new ArrayList<>();
    add(args, "-bm", planned.id().mode().label());
    add(args, "-t", planned.id().threads());
    add(args, "-wf", 0);
    add(args, "-wi", planned.warmUpIterations());
    add(args, "-i", job.turns());
    add(args, "-r", time(planned.iteration()));
    // In turns JMH's timeout would count the wait for a turn. Ours does not.
    add(args, "-to", planned.whole().map(whole -> time(whole.interruptAfter())).orElse("10000m"));
    add(args, "-foe", true);
    add(args, "-prof", TurnProfiler.class.getName() + ":" + ticket);
    if (warmUp instanceof WarmUp.ByCount byCount) {
      // An iteration ends with a whole batch, so a burst has its calls however busy the machine is.
      add(args, "-w", "1ms");
      add(args, "-wbs", byCount.callsInABurst(planned.call()));
      add(args, "-prof", RestProfiler.class.getName());
    } else {
      Duration iteration =
          warmUp instanceof WarmUp.Declared declared
              ? declared.iteration()
              : WarmUp.ByClock.ITERATION;
      add(args, "-w", time(iteration));
    }
    planned.whole().ifPresent(whole -> whole.profilers().forEach(name -> add(args, "-prof", name)));
    if (planned.settings().has(ForkSettings.Trait.METERED)) {
      add(args, "-prof", ResourceProfiler.class.getName());
    }
    return args;
  }

  /** JMH shows a time in the unit that it was given. */
  private static String time(Duration time) {
    return time.toNanos() % 1_000_000 == 0 ? time.toMillis() + "ms" : time.toNanos() / 1000 + "us";
  }

  private static void add(List<String> args, String option, Object value) {
    args.addAll(List.of(option, value.toString()));
  }
}
