package rsabench.measure.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.Faulty;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.Session;
import rsabench.measure.run.TurnScheduler;
import rsabench.results.CaseId;
import rsabench.results.Mode;
import rsabench.support.Jar;
import rsabench.support.Runs;
import rsabench.support.SilentProgress;
import rsabench.trial.Adjustable;

class RealForksIT {
  @Test
  void forksThatThrowHangOrDieAreNamedAndTheRestFinish(@TempDir Path folder) throws Exception {
    Path pids = folder.resolve("pids");
    List<ForkOutcome> outcomes =
        run(List.of("-Dpids=" + pids), "set-up", "throw", "hang", "die", "none");

    assertThat(cause(outcomes.get(0))).contains("bad set-up");
    assertThat(cause(outcomes.get(1))).contains("bad call");
    assertThat(cause(outcomes.get(2))).contains("hung", "--timeout");
    assertThat(cause(outcomes.get(3))).contains("42");
    assertThat(((ForkOutcome.Measured) outcomes.get(4)).measurement().primary().iterations())
        .hasSize(4);
    assertThat(Files.readAllLines(pids)).as("processes that the forks started").hasSize(2);
    for (String pid : Files.readAllLines(pids)) {
      // One that is dead but not yet reaped has no command.
      Jar.await(
          () ->
              ProcessHandle.of(Long.parseLong(pid))
                  .flatMap(each -> each.info().command())
                  .isEmpty());
    }
  }

  @Test
  void jvmThatCannotStartGivesItsOwnReason() {
    assertThat(cause(run(List.of("-XX:+NoSuchFlag"), "none").get(0))).contains("NoSuchFlag");
  }

  @Test
  void warmUpThatOutlastsTheTimeoutIsNoHang() {
    CaseId id = new CaseId(Adjustable.class.getName() + ".work", Mode.SAMPLE_TIME, 1, Map.of());
    PlannedCase slow =
        new PlannedCase(id, Duration.ZERO, Duration.ZERO).withWarmUp(new WarmUp.ByClock(100));
    try (Session session = Session.open()) {
      JvmSpec here = JvmSpec.current();
      ForkJob job =
          new ForkJob(
              JmhHost.open(
                  session,
                  new JvmSpec(
                      here.java(), here.classPath(), List.of(), List.of(), Map.of(), Map.of())),
              slow,
              1,
              1,
              "",
              Duration.ofSeconds(8));

      assertThat(
              TurnScheduler.run(
                  List.of(job), 1, new Random(1), Runs.yardstick(), new SilentProgress()))
          .singleElement()
          .isInstanceOf(ForkOutcome.Measured.class);
    }
  }

  private static List<ForkOutcome> run(List<String> jvmArgs, String... faults) {
    try (Session session = Session.open()) {
      JvmSpec here = JvmSpec.current();
      ForkLauncher launcher =
          JmhHost.open(
              session,
              new JvmSpec(here.java(), here.classPath(), List.of(), jvmArgs, Map.of(), Map.of()));
      return TurnScheduler.run(
          Arrays.stream(faults).map(fault -> job(launcher, fault)).toList(),
          1,
          new Random(1),
          Runs.yardstick(),
          new SilentProgress());
    }
  }

  private static ForkJob job(ForkLauncher launcher, String fault) {
    CaseId id =
        new CaseId(Faulty.class.getName() + ".shot", Mode.SINGLE_SHOT, 1, Map.of("fault", fault));
    return new ForkJob(
        launcher,
        new PlannedCase(id, Duration.ZERO, Duration.ZERO),
        4,
        1,
        "",
        Duration.ofSeconds(fault.equals("hang") ? 8 : 60));
  }

  private static String cause(ForkOutcome outcome) {
    return ((ForkOutcome.Stopped) outcome).reason();
  }
}
