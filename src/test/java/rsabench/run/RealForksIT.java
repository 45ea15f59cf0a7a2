package rsabench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import rsabench.plan.PlannedCase;
import rsabench.results.CaseId;
import rsabench.results.Mode;
import rsabench.trial.Adjustable;

class RealForksIT {
  @Test
  void forksThatThrowHangOrDieAreNamedAndTheRestFinish() {
    List<ForkOutcome> outcomes = run(List.of(), "set-up", "throw", "hang", "die", "none");

    assertThat(cause(outcomes.get(0))).contains("bad set-up");
    assertThat(cause(outcomes.get(1))).contains("bad call");
    assertThat(cause(outcomes.get(2))).contains("hung", "--timeout");
    assertThat(cause(outcomes.get(3))).contains("42");
    assertThat(((ForkOutcome.Measured) outcomes.get(4)).measurement().primary().iterations())
        .hasSize(4);
  }

  @Test
  void jvmThatCannotStartGivesItsOwnReason() {
    assertThat(cause(run(List.of("-XX:+NoSuchFlag"), "none").get(0))).contains("NoSuchFlag");
  }

  @Test
  void warmUpThatOutlastsTheTimeoutIsNoHang() {
    CaseId id = new CaseId(Adjustable.class.getName() + ".work", Mode.SAMPLE_TIME, 1, Map.of());
    PlannedCase slow =
        new PlannedCase(id, Duration.ZERO, Duration.ZERO, Duration.ZERO).warmedBy(100);
    try (Session session = Session.open()) {
      Subject here = Subject.current();
      ForkJob job =
          new ForkJob(
              session.launcher(new Subject(here.java(), here.classPath(), List.of(), List.of())),
              slow,
              1,
              1,
              Duration.ofSeconds(8));

      assertThat(Turns.run(List.of(job), 1, new Random(1), new SilentProgress()))
          .singleElement()
          .isInstanceOf(ForkOutcome.Measured.class);
    }
  }

  private static List<ForkOutcome> run(List<String> jvmArgs, String... faults) {
    try (Session session = Session.open()) {
      Subject here = Subject.current();
      ForkLauncher launcher =
          session.launcher(new Subject(here.java(), here.classPath(), List.of(), jvmArgs));
      return Turns.run(
          Arrays.stream(faults).map(fault -> job(launcher, fault)).toList(),
          1,
          new Random(1),
          new SilentProgress());
    }
  }

  private static ForkJob job(ForkLauncher launcher, String fault) {
    CaseId id =
        new CaseId(Faulty.class.getName() + ".shot", Mode.SINGLE_SHOT, 1, Map.of("fault", fault));
    return new ForkJob(
        launcher,
        new PlannedCase(id, Duration.ZERO, Duration.ZERO, Duration.ZERO),
        4,
        1,
        Duration.ofSeconds(fault.equals("hang") ? 8 : 60));
  }

  private static String cause(ForkOutcome outcome) {
    return ((ForkOutcome.Failed) outcome).cause();
  }
}
