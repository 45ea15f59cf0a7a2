package rsabench.measure.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import rsabench.analysis.stats.Sample;
import rsabench.measure.jmh.JmhHost;
import rsabench.measure.plan.Grouping;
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
 * Lets each fork, warmed as in a run, take turns with one that has a JVM of its own. Prints the
 * ratio of their times over all rounds and over the first quarter, and that of their means.
 * Arguments: a suite, a regex on benchmarks, the seconds for which the other fork warms up (0 for
 * its usual warm-up), and providers.
 */
public final class WarmUpTrial {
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
      for (List<PlannedCase> group :
          Grouping.groups(plan.map(PlannedCase::sharingJvm).cases(), capacity.alive() / 2)) {
        long seed = random.nextLong();
        List<List<ForkJob>> jvms = new ArrayList<>();
        List<PlannedCase> cases = new ArrayList<>();
        for (List<PlannedCase> mates : Grouping.jvms(group)) {
          jvms.add(mates.stream().map(each -> job(launcher, each, seed)).toList());
          cases.addAll(mates);
        }
        cases.forEach(each -> jvms.add(List.of(job(launcher, alone(each, longWarmUp), seed))));
        Forks forks = new Forks(jvms);
        Forks.warm(List.of(forks), capacity, new SilentProgress());
        List<ForkOutcome> outcomes =
            TurnScheduler.measure(forks, 1, random, Runs.yardstick(), new SilentProgress());
        for (int i = 0; i < cases.size(); i++) {
          List<Iteration> usual = turns(outcomes.get(i));
          List<Iteration> alone = turns(outcomes.get(cases.size() + i));
          System.out.println(
              cases.get(i).id().describe()
                  + "\t"
                  + ratio(usual, alone, usual.size())
                  + "\t"
                  + ratio(usual, alone, (usual.size() + 3) / 4)
                  + "\t"
                  + mean(usual) / mean(alone));
        }
      }
    }
  }

  private static PlannedCase alone(PlannedCase usual, Duration warmUp) {
    if (warmUp.isZero()) {
      return usual.inOwnJvm();
    }
    return usual
        .inOwnJvm()
        .withWarmUp(
            usual.id().mode() == Mode.SINGLE_SHOT
                ? new WarmUp.ByShots((int) warmUp.dividedBy(usual.call()))
                : new WarmUp.ByClock((int) warmUp.dividedBy(WarmUp.ByClock.ITERATION)));
  }

  /** With one seed, so that single shots do the same work on both sides. */
  private static ForkJob job(ForkLauncher launcher, PlannedCase planned, long seed) {
    ForkJob job = ForkJob.of(launcher, planned, planned.turns(Profile.QUICK), seed, 0, null);
    return planned.hasKnownKeys() ? job.withKeyShare(0, 1) : job;
  }

  private static double mean(List<Iteration> turns) {
    return turns.stream().mapToDouble(turn -> sample(turn).mean()).average().orElseThrow();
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
    return sample(turn).median();
  }

  private static Sample sample(Iteration turn) {
    double[] values = new double[turn.size()];
    long[] counts = new long[turn.size()];
    turn.copyTo(values, counts, 0);
    return Sample.weighted(values, counts);
  }
}
