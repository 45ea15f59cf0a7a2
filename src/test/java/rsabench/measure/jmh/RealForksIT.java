package rsabench.measure.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.catalog.Benchmark;
import rsabench.fork.TurnProfiler;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.plan.WholeFork;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.Faulty;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.Session;
import rsabench.measure.run.TurnScheduler;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.MetricChoice;
import rsabench.results.Mode;
import rsabench.support.Jar;
import rsabench.support.Runs;
import rsabench.support.SilentProgress;
import rsabench.trial.Kinds;

/** The link to real JMH forks. What a run makes of their outcomes is tested on fakes. */
class RealForksIT {
  private static final Duration PATIENT = Duration.ofMinutes(1);
  private static final Duration IMPATIENT = Duration.ofSeconds(6);

  @TempDir static Path folder;
  private static Session session;
  private static ForkLauncher host;

  @BeforeAll
  static void openHost() {
    session = Session.open();
    host = host("-Dnotes=" + folder);
  }

  @AfterAll
  static void closeHost() {
    session.close();
  }

  @Test
  void forksThatThrowHangOrDieAreNamedAndLeaveNoProcessWhileTheRestFinish() throws Exception {
    List<ForkOutcome> outcomes =
        run(
            Stream.of("set-up", "throw", "hang", "die", "none")
                .map(fault -> faulty(host, fault))
                .toList());

    assertThat(cause(outcomes.get(0))).contains("bad set-up");
    assertThat(cause(outcomes.get(1))).contains("bad call");
    assertThat(cause(outcomes.get(2))).contains("hung", "--timeout");
    assertThat(cause(outcomes.get(3))).contains("42");
    assertThat(measured(outcomes.get(4)).measurement().primary().iterations()).hasSize(4);
    List<String> started = Files.readAllLines(folder.resolve("pids"));
    assertThat(started).hasSize(2);
    for (String pid : started) {
      // One that is dead but not yet reaped has no command.
      Jar.await(
          () ->
              ProcessHandle.of(Long.parseLong(pid))
                  .flatMap(each -> each.info().command())
                  .isEmpty());
    }
  }

  @Test
  void noTwoForksEverMeasureAtTheSameTime() throws IOException {
    run(List.of(faulty(host, "log"), faulty(host, "log"), faulty(host, "log")));

    List<String> log = Files.readAllLines(folder.resolve("shots"));
    assertThat(log).hasSize(3 * 4 * 2);
    for (int i = 0; i < log.size(); i += 2) {
      assertThat(log.get(i + 1)).isEqualTo(log.get(i).replace("begin", "end"));
    }
    assertThat(log.subList(0, 6)).as("the first round").doesNotHaveDuplicates();
  }

  @Test
  void jvmThatCannotStartGivesItsOwnReason() {
    assertThat(cause(run(List.of(faulty(host("-XX:+NoSuchFlag"), "none"))).get(0)))
        .contains("NoSuchFlag");
  }

  @Test
  void warmUpThatOutlastsTheTimeoutIsNoHangAndABenchmarksOwnThreadIsNoted() {
    PlannedCase slow =
        planned(Kinds.class.getName() + ".queue", Mode.SAMPLE_TIME, 1, Map.of())
            .withWarmUp(new WarmUp.ByClock(65));

    assertThat(
            measured(run(List.of(new ForkJob(host, slow, 1, 1, "", IMPATIENT, List.of()))).get(0))
                .notes())
        .containsKey(TurnProfiler.OWN_THREADS_NOTE);
  }

  @Test
  void wholeForkGivesEachMemberOfItsGroupAndAProfilersMetric() {
    List<String> metrics = List.of("read", "write", MetricChoice.ALLOCATION);
    PlannedCase group =
        planned(Kinds.class.getName() + ".mixed", Mode.AVERAGE_TIME, 2, Map.of())
            .withWarmUp(WarmUp.NONE)
            .asWhole(new WholeFork(Duration.ofMillis(100), PATIENT, List.of("gc"), metrics));

    Measurement fork =
        measured(run(List.of(new ForkJob(host, group, 2, 1, "", PATIENT, List.of()))).get(0))
            .measurement();

    assertThat(fork.secondary())
        .containsOnlyKeys(metrics)
        .allSatisfy((name, metric) -> assertThat(metric.iterations()).hasSize(2));
    // It sleeps for 10 ms.
    assertThat(fork.secondary().get("write").unit()).isEqualTo("s/op");
    assertThat(fork.secondary().get("write").iterations().get(0).value(0)).isGreaterThan(0.009);
  }

  @Test
  void forksWithOneSeedGenerateTheSameKeys() {
    PlannedCase keys =
        planned(
            Benchmark.RSA_KEYGEN.fullName(),
            Mode.SINGLE_SHOT,
            1,
            Map.of("bits", "512", "provider", "SunRsaSign"));

    List<String> work =
        run(
                Stream.of(1, 1, 2)
                    .map(seed -> new ForkJob(host, keys, 2, seed, "", PATIENT, List.of()))
                    .toList())
            .stream()
            .map(outcome -> measured(outcome).notes().get("work"))
            .toList();

    assertThat(work.get(0)).isNotNull().isEqualTo(work.get(1)).isNotEqualTo(work.get(2));
  }

  private static ForkLauncher host(String flag) {
    JvmSpec here = JvmSpec.current();
    List<String> flags = List.of("-XX:TieredStopAtLevel=1", flag);
    return JmhHost.open(
        session,
        new JvmSpec(here.java(), here.classPath(), List.of(), flags, Map.of(), Map.of()),
        List.of());
  }

  private static List<ForkOutcome> run(List<ForkJob> jobs) {
    return TurnScheduler.run(
        jobs, jobs.size(), new Random(1), Runs.yardstick(), new SilentProgress());
  }

  private static ForkJob faulty(ForkLauncher launcher, String fault) {
    PlannedCase shots =
        planned(Faulty.class.getName() + ".shot", Mode.SINGLE_SHOT, 1, Map.of("fault", fault));
    return new ForkJob(
        launcher, shots, 4, 1, "", fault.equals("hang") ? IMPATIENT : PATIENT, List.of());
  }

  private static PlannedCase planned(
      String benchmark, Mode mode, int threads, Map<String, String> params) {
    return new PlannedCase(
        new CaseId(benchmark, mode, threads, params), Duration.ofMillis(20), Duration.ZERO);
  }

  private static ForkOutcome.Measured measured(ForkOutcome outcome) {
    assertThat(outcome).isInstanceOf(ForkOutcome.Measured.class);
    return (ForkOutcome.Measured) outcome;
  }

  private static String cause(ForkOutcome outcome) {
    return ((ForkOutcome.Stopped) outcome).reason();
  }
}
