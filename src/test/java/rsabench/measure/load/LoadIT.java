package rsabench.measure.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import rsabench.bench.LoadCalls;
import rsabench.measure.plan.Selection;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.Session;
import rsabench.results.CaseId;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.LoadStep;
import rsabench.study.load.LoadCases;
import rsabench.support.Jar;

/** The link to a real load fork of the packaged jar. */
class LoadIT {
  @Test
  @Tag(Jar.EACH_JDK)
  void answersEachTaskAndEndsAnImpossibleRateAsNotSustained() throws ForkFailure {
    CaseId id =
        LoadCases.plan(new Selection(Map.of("algorithm", List.of("PS384")), null), null)
            .ids()
            .get(0);
    JvmSpec jvm =
        new JvmSpec(Path.of(Jar.JAVA), List.of(Jar.FILE), List.of(), List.of(), Map.of(), Map.of());
    Duration brief = Duration.ofMillis(200);

    try (Session session = Session.open();
        LoadTarget fork =
            new LoadProcess(
                session, jvm, new LoadTask.SetUp(LoadCalls.class, id, 2), Duration.ofMinutes(1))) {
      assertThat(fork.notes().get(CaseStatus.SERVED_BY)).startsWith("SunRsaSign");
      assertThat(fork.alone(brief).value(0)).isPositive();
      assertThat(fork.flatOut(brief)).isPositive();
      LoadStep step = fork.offer(1e9, Duration.ofSeconds(1), 1);
      assertThat(step.verdict()).isEqualTo(LoadStep.Verdict.NOT_SUSTAINED);
      assertThat(step.completed()).isBetween(1L, 1_000_000L);
    }
  }
}
