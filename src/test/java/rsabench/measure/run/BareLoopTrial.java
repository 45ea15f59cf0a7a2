package rsabench.measure.run;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.stats.Estimate;
import rsabench.analysis.stats.Interval;
import rsabench.analysis.stats.Sample;
import rsabench.measure.jmh.JmhHost;
import rsabench.measure.plan.Grouping;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Profile;
import rsabench.measure.process.ChildProcess;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.JvmSpec;
import rsabench.results.Iteration;
import rsabench.results.run.Request;
import rsabench.study.suites.Suites;
import rsabench.support.SilentProgress;

/**
 * Alternates the turns of a run with a plain loop that never pauses, and prints how the mean and
 * the SD of each case compare. Arguments: sign or verify, and the number of groups.
 */
public final class BareLoopTrial {
  private static final List<String> SIZES = List.of("1024", "2048", "3072", "4096");
  private static final int ROUNDS_IN_A_BLOCK = 20;
  private static final Duration TIMEOUT = Duration.ofMinutes(1);

  /** For each block and size: our calls, and the loop's. */
  private final List<List<Sample>> ours = new ArrayList<>();

  private final List<List<double[]>> bare = new ArrayList<>();

  private long loopPid;

  private BareLoopTrial() {}

  public static void main(String[] args) throws Exception {
    Map<String, List<String>> params = Map.of("provider", List.of("SunRsaSign"));
    Plan plan =
        Suites.plan(new Request(List.of("rsa"), params, "Pss." + args[0], "standard", 0, false))
            .map(PlannedCase::sharingJvm);
    BareLoopTrial trial = new BareLoopTrial();
    Supplier<YardstickTimer> yardsticks = YardstickTimer.warmed();
    List<String> heap = List.of("-Xms64m", "-Xmx64m", "-XX:+AlwaysPreTouch");
    try (Session session = Session.open();
        ChildProcess loop =
            ChildProcess.start(JvmSpec.current().command(heap, PlainLoop.class, args[0]))) {
      loop.readLine(TIMEOUT);
      trial.loopPid = ProcessHandle.current().children().findFirst().orElseThrow().pid();
      JmhHost host = JmhHost.open(session, JvmSpec.current(), List.of());
      host.prepare(plan, Profile.THOROUGH);
      for (int group = 0; group < Integer.parseInt(args[1]); group++) {
        trial.measure(host, plan, yardsticks, loop);
      }
    }
    trial.print(args[0]);
  }

  private void measure(
      JmhHost host, Plan plan, Supplier<YardstickTimer> yardsticks, ChildProcess loop) {
    List<ForkJob> jobs = new ArrayList<>();
    for (PlannedCase each : Grouping.jvms(plan.cases()).get(0)) {
      jobs.add(ForkJob.of(host, each, each.turns(Profile.STANDARD), 0, 0, null));
    }
    Forks forks = new Forks(List.of(jobs));
    Forks.warm(List.of(forks), new ForkCapacity(1, 1), new SilentProgress());
    Progress afterEachBlock =
        new SilentProgress() {
          private int turns;

          @Override
          public void advance(Duration work) {
            if (turns == 0) {
              // On the core of the turns, which would otherwise fall idle during the loop's block.
              join(loopPid);
            }
            if (++turns % (ROUNDS_IN_A_BLOCK * SIZES.size()) == 0) {
              bare.add(block(loop));
            }
          }
        };
    List<ForkOutcome> outcomes =
        TurnScheduler.measure(forks, 1, new Random(), yardsticks.get(), afterEachBlock);
    for (int from = 0; from < jobs.get(0).turns(); from += ROUNDS_IN_A_BLOCK) {
      List<Sample> block = new ArrayList<>();
      for (ForkOutcome outcome : outcomes) {
        List<Iteration> turns =
            ((ForkOutcome.Measured) outcome).measurement().primary().iterations();
        block.add(Summary.pooled(turns.subList(from, from + ROUNDS_IN_A_BLOCK)));
      }
      ours.add(block);
    }
  }

  private static void join(long pid) {
    String mask = "$(taskset -p $$ | sed 's/.* //')";
    String threads = "$(grep -lx java /proc/" + pid + "/task/*/comm | cut -d/ -f5)";
    String script = "for each in " + threads + "; do taskset -p " + mask + " $each; done";
    try (ChildProcess taskset = ChildProcess.start(List.of("sh", "-c", script))) {
      taskset.finish(TIMEOUT);
    } catch (IOException | TimeoutException e) {
      throw new IllegalStateException(e);
    }
  }

  private static List<double[]> block(ChildProcess loop) {
    try {
      loop.writeEmptyLine();
      List<double[]> sizes = new ArrayList<>();
      for (int i = 0; i < SIZES.size(); i++) {
        String[] fields = loop.readLine(TIMEOUT).split(" ");
        sizes.add(Arrays.stream(fields).mapToDouble(Double::parseDouble).toArray());
      }
      return sizes;
    } catch (IOException | TimeoutException e) {
      throw new IllegalStateException(e);
    }
  }

  private void print(String operation) {
    double[] all = new double[ours.size()];
    for (int size = 0; size < SIZES.size(); size++) {
      double[] means = new double[ours.size()];
      double[] spreads = new double[ours.size()];
      for (int block = 0; block < means.length; block++) {
        Sample own = ours.get(block).get(size);
        double[] plain = bare.get(block).get(size);
        means[block] = Math.log(own.mean() / plain[0]);
        spreads[block] = Math.log(own.sd() / plain[1]);
        all[block] += means[block] / SIZES.size();
      }
      System.out.printf(
          "| %s, %s bits | %s | %s |%n", operation, SIZES.get(size), cell(means), cell(spreads));
    }
    System.out.printf("| %s, all sizes | %s | |%n", operation, cell(all));
  }

  private static String cell(double[] logs) {
    Interval ratio = Estimate.meanOf(logs).interval(0.95).exp();
    return String.format(
        Locale.ROOT, "%.3f (%.3f to %.3f)", ratio.value(), ratio.low(), ratio.high());
  }
}
