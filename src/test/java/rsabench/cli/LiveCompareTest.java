package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.measure.jmh.DeclaredBenchmark;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.LiveFork;
import rsabench.results.Iteration;
import rsabench.results.Metric;
import rsabench.results.Mode;
import rsabench.support.FakeLauncher;
import rsabench.support.FakeProcesses;
import rsabench.support.Json;
import rsabench.support.Outcome;

/** What a live comparison makes of what its forks do. GateIT shows that real forks do so. */
class LiveCompareTest {
  private final FakeProcesses fake = new FakeProcesses();

  @TempDir Path folder;

  @Test
  void memberOfAGroupIsJudgedInWholeForks() throws IOException {
    fake.declared = List.of(FakeProcesses.declared("a.B.mixed", List.of("read", "write")));
    fake.launchers =
        jvm ->
            changing(
                fork ->
                    new ForkOutcome.Measured(
                        fork.measurement()
                            .withSecondary(
                                Map.of(
                                    "read",
                                    metric(1),
                                    "write",
                                    metric(jvm.addedArgs().isEmpty() ? 1 : 2))),
                        Map.of()));

    assertThat(compareJars().cases())
        .allMatch(each -> each.text("schedule").equals("whole forks"))
        .filteredOn(each -> each.text("verdict").equals("slower"))
        .extracting(each -> each.text("benchmark"))
        .containsExactly("a.B.mixed:write");
  }

  @Test
  void parameterWithoutADefaultIsAskedFor() throws IOException {
    Map<String, List<String>> params = Map.of("size", List.of());
    fake.declared =
        List.of(
            FakeProcesses.declared("a.B.other", List.of()),
            new DeclaredBenchmark(
                "a.B.c", Mode.AVERAGE_TIME, 1, List.of(), false, null, null, 1, null, params));

    compareJars().assertRefused("a.B.c has no default value", "--param size=");
  }

  @Test
  void otherJdkIsAskedForAlgorithmsThatThisOneLacks() {
    String line =
        "compare --suite signatures --provider JDK --only Signatures.sign --param"
            + " algorithm=ML-DSA-44";
    Outcome plan =
        Cli.on(fake, line, "--dry-run --format=json --candidate-java", JvmSpec.current().java());

    assertThat(plan.succeeded().json().number("expectedSeconds")).isPositive();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--format md", "--strict", "--threshold 3% --budget 1m"})
  void optionsThatNameNothingToCompareMeasureNothing(String options) {
    Cli.on(fake, "compare " + options).assertRefused("a baseline and a candidate");
  }

  @Test
  void benchmarkThatStartsThreadsGetsWholeForks() throws IOException {
    fake.declared = List.of(FakeProcesses.declared("a.B.queue", List.of()));
    fake.launchers = jvm -> noting(Map.of("ownThreads", "true"));

    assertWholeForks(compareJars(), "starts threads");
  }

  @Test
  void benchmarkThatHoldsALockGetsWholeForks() throws IOException {
    fake.declared = List.of(FakeProcesses.declared("a.B.lock", List.of()));
    AtomicInteger alive = new AtomicInteger();
    fake.onStep =
        step -> {
          if (step.startsWith("start") && !alive.compareAndSet(0, 1)) {
            throw new ForkFailure("already locked");
          }
          alive.addAndGet(step.startsWith("finish") ? -1 : 0);
        };

    assertWholeForks(compareJars(), "a lock");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void randomWorkIsWarnedOfOnlyWhereTheSidesDidNotDoTheSame(boolean same) {
    fake.launchers = jvm -> noting(Map.of("work", same ? "1" : jvm.addedArgs().toString()));

    Outcome live = compare("--only keygen --bits 1024 --provider JDK");

    assertThat(live.warningKinds().contains("different-work")).isEqualTo(!same);
  }

  @Test
  void caseThatOnlyTheBaselineSkipsIsListedAndFailsNothing() {
    fake.launchers =
        jvm ->
            new FakeLauncher(
                step -> {
                  if (jvm.addedArgs().isEmpty() && step.equals("start 1024")) {
                    throw ForkFailure.skipped("Not here.");
                  }
                });

    Outcome live = compare("--only Pss.sign --bits 1024,2048 --provider JDK").succeeded();

    assertThat(live.cases()).hasSize(1);
    assertThat(live.json().get("notMeasured").items())
        .extracting(each -> each.text("reason"))
        .contains("Not here.");
  }

  @Test
  void jarThatWouldIgnoreTheDigestIsRefused() throws IOException {
    compare("--digest SHA-384", emptyJar(), emptyJar()).assertRefused("too old for --digest");
  }

  private static void assertWholeForks(Outcome live, String reason) {
    Json only = live.succeeded().cases().get(0);
    assertThat(only.text("schedule")).isEqualTo("whole forks");
    assertThat(only.text("scheduleReason")).contains(reason);
  }

  private static Metric metric(double micros) {
    return Metric.ofFork("us/op", List.of(Iteration.of(micros), Iteration.of(micros)));
  }

  private static ForkLauncher noting(Map<String, String> notes) {
    return changing(fork -> new ForkOutcome.Measured(fork.measurement(), notes));
  }

  private static ForkLauncher changing(
      Function<ForkOutcome.Measured, ForkOutcome.Measured> change) {
    return job -> {
      LiveFork fork = new FakeLauncher(step -> {}).start(job);
      return new LiveFork() {
        @Override
        public void takeTurn() throws ForkFailure {
          fork.takeTurn();
        }

        @Override
        public ForkOutcome.Measured finish() throws ForkFailure {
          return change.apply(fork.finish());
        }
      };
    };
  }

  private Outcome compareJars() throws IOException {
    return compare("--threshold 5%", emptyJar(), emptyJar());
  }

  private Outcome compare(String options, Path... jars) {
    return Cli.on(
        fake,
        "compare --format json --candidate-jvm-arg=-Dchanged " + options + " --out",
        folder.resolve("out"),
        List.of(jars));
  }

  private Path emptyJar() throws IOException {
    Path jar = Files.createTempFile(folder, "side", ".jar");
    new ZipOutputStream(Files.newOutputStream(jar)).close();
    return jar;
  }
}
