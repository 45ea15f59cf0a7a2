package rsabench.measure.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rsabench.analysis.stats.Sample;
import rsabench.measure.jmh.JmhHost;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Profile;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.JvmSpec;
import rsabench.results.Iteration;
import rsabench.results.Mode;
import rsabench.results.run.Request;
import rsabench.study.suites.Suites;
import rsabench.support.Runs;
import rsabench.support.SilentProgress;

/**
 * Lets each fork, warmed as in a run, take turns with one that warmed alone for much longer, with
 * no added flag. Prints the ratio of their times over all rounds, and over the first quarter.
 * Arguments: a suite, a regex on benchmarks, the seconds of the long warm-up, and providers.
 */
public final class WarmUpTrial {
  private static final int MOST_SHOTS = 60;

  private WarmUpTrial() {}

  public static void main(String[] args) {
    Map<String, List<String>> providers = Map.of("provider", List.of(args[3].split(",")));
    Plan plan =
        Suites.plan(new Request(List.of(args[0]), providers, args[1], "standard", 0, false));
    Duration longWarmUp = Duration.ofSeconds(Long.parseLong(args[2]));
    ForkCapacity capacity = new Machine().capacity(List.of());
    Random random = new Random();
    try (Session session = Session.open()) {
      JmhHost launcher = JmhHost.open(session, JvmSpec.current(), List.of());
      launcher.prepare(plan, Profile.THOROUGH);
      for (List<PlannedCase> group : Plan.groups(plan.cases(), capacity.alive() / 2)) {
        long seed = random.nextLong();
        List<ForkJob> jobs = new ArrayList<>();
        group.forEach(usual -> jobs.addAll(pair(launcher, usual, longWarmUp, seed)));
        List<ForkOutcome> outcomes =
            TurnScheduler.run(
                jobs, capacity.warming(), random, Runs.yardstick(), new SilentProgress());
        for (int i = 0; i < group.size(); i++) {
          List<Iteration> usual = turns(outcomes.get(2 * i));
          List<Iteration> patient = turns(outcomes.get(2 * i + 1));
          System.out.println(
              group.get(i).id().describe()
                  + "\t"
                  + ratio(usual, patient, usual.size())
                  + "\t"
                  + ratio(usual, patient, (usual.size() + 3) / 4));
        }
      }
    }
  }

  /** With one seed, so that single shots do the same work on both sides. */
  private static List<ForkJob> pair(
      ForkLauncher launcher, PlannedCase usual, Duration longWarmUp, long seed) {
    boolean shots = usual.id().mode() == Mode.SINGLE_SHOT;
    int iterations = (int) longWarmUp.dividedBy(shots ? usual.call() : WarmUp.ByClock.ITERATION);
    int turns = Math.max(usual.turns(Profile.STANDARD), Math.min(MOST_SHOTS, iterations));
    return Stream.of(
            ForkJob.of(launcher, usual, turns, seed, 0, null),
            ForkJob.of(
                launcher,
                usual.withWarmUp(
                    shots ? new WarmUp.ByShots(iterations) : new WarmUp.ByClock(iterations)),
                turns,
                seed,
                0,
                null))
        .map(job -> usual.hasKnownKeys() ? job.withKeyShare(0, 1) : job)
        .toList();
  }

  private static double ratio(List<Iteration> usual, List<Iteration> patient, int rounds) {
    return Sample.of(
            IntStream.range(0, rounds)
                .mapToDouble(round -> median(usual.get(round)) / median(patient.get(round)))
                .toArray())
        .median();
  }

  private static List<Iteration> turns(ForkOutcome outcome) {
    if (outcome instanceof ForkOutcome.Measured measured) {
      return measured.measurement().primary().iterations();
    }
    throw new IllegalStateException(outcome.toString());
  }

  private static double median(Iteration turn) {
    double[] values = new double[turn.size()];
    long[] counts = new long[turn.size()];
    turn.copyTo(values, counts, 0);
    return Sample.weighted(values, counts).median();
  }
}
