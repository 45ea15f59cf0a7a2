package rsabench.measure.run;

import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.PROVIDER;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import rsabench.analysis.stats.Sample;
import rsabench.measure.jmh.JmhHost;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Profile;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.JvmSpec;
import rsabench.results.Iteration;
import rsabench.results.run.Request;
import rsabench.study.suites.Suites;
import rsabench.support.Runs;
import rsabench.support.SilentProgress;

/**
 * Lets the known keys of a standard run take turns with many random ones, and prints a table of
 * their times. Arguments: the sizes, and the number of random keys.
 */
public final class KnownKeysTrial {
  private KnownKeysTrial() {}

  public static void main(String[] args) {
    Map<String, List<String>> bits = Map.of("bits", List.of(args[0].split(",")));
    Plan plan = Suites.plan(new Request(List.of("rsa"), bits, "keygen", "standard", 0, false));
    Random random = new Random();
    System.out.println(
        "| Case | Known keys | Their mean over that of random keys | The same for the median | The"
            + " same for the SD | Standard error of the random mean |");
    System.out.println("|:--|--:|--:|--:|--:|--:|");
    try (Session session = Session.open()) {
      JmhHost host = JmhHost.open(session, JvmSpec.current(), List.of());
      for (PlannedCase planned : plan.cases()) {
        int keys = planned.turns(Profile.STANDARD) * Profile.STANDARD.forks();
        List<ForkJob> jobs =
            List.of(
                ForkJob.of(host, planned, keys, 0, 0, null).withKeyShare(0, 1),
                ForkJob.of(host, planned, Integer.parseInt(args[1]), random.nextLong(), 0, null));
        List<ForkOutcome> outcomes =
            TurnScheduler.run(jobs, 1, random, Runs.yardstick(), new SilentProgress());
        Sample known = times(outcomes.get(0));
        Sample all = times(outcomes.get(1));
        System.out.printf(
            Locale.ROOT,
            "| %s, %s bits | %d | %.3f | %.2f | %.2f | %.1f%% |%n",
            PROVIDER.of(planned.id()),
            BITS.of(planned.id()),
            keys,
            known.mean() / all.mean(),
            known.median() / all.median(),
            known.sd() / all.sd(),
            100 * all.sd() / all.mean() / Math.sqrt(all.count()));
      }
    }
  }

  private static Sample times(ForkOutcome outcome) {
    List<Iteration> shots = ((ForkOutcome.Measured) outcome).measurement().primary().iterations();
    return Sample.of(shots.stream().mapToDouble(shot -> shot.value(0)).toArray());
  }
}
