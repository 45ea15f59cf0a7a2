package rsabench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import rsabench.plan.Plan;
import rsabench.plan.Profile;
import rsabench.results.Request;
import rsabench.suites.Suites;
import rsabench.support.Jar;

@Tag(Jar.EACH_JDK)
class ClassArchiveIT {
  @Test
  void manyForksShareArchivedClassesAndRecordNoScratchPath() {
    Plan plan =
        Suites.plan(new Request(List.of("rsa"), Map.of(), "Pss.verify", "standard", 1, false));
    Subject subject = new Subject(Path.of(Jar.JAVA), List.of(Jar.FILE), List.of(), List.of());
    try (Session session = Session.open()) {
      JmhHost host = SuiteRun.prepared(session.launcher(subject), plan, Profile.STANDARD);
      ForkJob job = ForkJob.of(host, plan.cases().get(0), 1, 1, 0, null);

      assertThat(Turns.run(List.of(job), 1, new Random(1), new SilentProgress()))
          .singleElement()
          .isInstanceOfSatisfying(
              ForkOutcome.Measured.class,
              fork ->
                  assertThat(fork.measurement().setting("jvmArgs").orElseThrow())
                      .contains("-XX:SharedArchiveFile=classes.jsa"));
    }
  }
}
