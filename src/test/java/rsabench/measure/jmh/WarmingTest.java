package rsabench.measure.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.TurnScheduler;
import rsabench.results.run.Request;
import rsabench.study.papers.Papers;
import rsabench.study.suites.Suites;
import rsabench.support.FakeLauncher;
import rsabench.support.Runs;
import rsabench.support.SilentProgress;

class WarmingTest {
  private final AtomicInteger warming = new AtomicInteger();
  private final AtomicInteger mostAtOnce = new AtomicInteger();

  @Test
  void forksWarmByCountAsManyAtOnceAsThereIsRoomFor() {
    assertThat(run(plan("rsa", "Pss.sign", false), 3, 30_000)).hasSize(8);
    assertThat(mostAtOnce).hasValue(3);
  }

  @Test
  void otherForksWarmUpAlone() {
    run(plan("rsa", "Pss.sign", false).map(PlannedCase::onOtherJvm), 3, 20);
    assertThat(mostAtOnce).hasValue(1);
  }

  @ParameterizedTest
  @CsvSource({
    "Pss.verify bits=2048, 51, 200",
    "Pss.sign bits=2048, 105, 8",
    "Pss.sign bits=4096, 256, 1",
    "KeyGeneration.keygen bits=2048, 8, 1",
    "KeyGeneration.keygen bits=4096, 1, 1"
  })
  void warmUpByCountFitsTheCall(String name, String bursts, String calls) {
    PlannedCase planned =
        plan("rsa", ".", false).cases().stream()
            .filter(each -> each.id().describe().startsWith(name))
            .findFirst()
            .orElseThrow();

    assertThat(JmhOptions.of(ForkJob.of(null, planned, 1, 0, 0, null), Path.of("ticket")))
        .containsSequence("-wi", bursts)
        .containsSequence("-wbs", calls)
        .containsSequence("-prof", "rsabench.fork.RestProfiler");
  }

  @Test
  void tunedMeteredAndColdForksNeverWarmByCount() {
    assertThat(plan("rsa", "Pss", false).cases())
        .map(each -> each.onOtherJvm().warmUp())
        .containsOnly(new WarmUp.ByClock(20));
    for (Plan plan :
        List.of(
            plan("rsa", ".", true),
            plan("cold", ".", false),
            Papers.plan(List.of("naderi-2026", "sulaiman-2026")))) {
      assertThat(plan.cases()).isNotEmpty().noneMatch(each -> each.warmsByCount());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "-Dname=-Xint, true",
    "-Xmx1g, true",
    "-Xint, false",
    "-XX:TieredStopAtLevel=1, false",
    "-javaagent:a.jar, false"
  })
  void tunedJvmWarmsByTheClock(String flag, boolean byCount) {
    Request request = new Request(List.of("rsa"), Map.of(), null, "quick", 1, false);

    assertThat(
            Suites.plan(request)
                .fitted(
                    false,
                    new JvmSpec(
                            Path.of("java"),
                            List.of(),
                            List.of(flag),
                            List.of(),
                            Map.of(),
                            Map.of())
                        .isStock())
                .cases())
        .hasSize(40)
        .allMatch(each -> each.warmsByCount() == byCount);
  }

  @Test
  void usersOwnProviderWarmsByTheClock() {
    Request request =
        new Request(
            List.of("rsa"),
            Map.of("provider", List.of("rsabench.trial.OwnProvider")),
            "sign",
            "quick",
            1,
            false);

    assertThat(Suites.plan(request).cases()).hasSize(4).noneMatch(each -> each.warmsByCount());
  }

  /** Each fork lingers in its start until there are as many as may be, or the time is up. */
  private List<ForkOutcome> run(Plan plan, int together, long lingerMillis) {
    CountDownLatch full = new CountDownLatch(together);
    FakeLauncher.Step lingering =
        step -> {
          if (step.startsWith("start")) {
            mostAtOnce.accumulateAndGet(warming.incrementAndGet(), Math::max);
            full.countDown();
            try {
              full.await(lingerMillis, TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
              throw new IllegalStateException(e);
            }
            warming.decrementAndGet();
          }
        };
    FakeLauncher launcher = new FakeLauncher(lingering);
    return TurnScheduler.run(
        plan.cases().stream().map(each -> ForkJob.of(launcher, each, 1, 0, 0, null)).toList(),
        together,
        new Random(1),
        Runs.yardstick(),
        new SilentProgress());
  }

  private static Plan plan(String suite, String only, boolean resources) {
    Request request = new Request(List.of(suite), Map.of(), only, "quick", 1, resources);
    return Suites.plan(request).fitted(resources, true);
  }
}
