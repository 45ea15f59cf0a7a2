package rsabench.measure.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;
import rsabench.measure.plan.Pace;
import rsabench.measure.process.ForkFailure;
import rsabench.results.store.RunFolder;
import rsabench.support.FakeLauncher;
import rsabench.support.FakeProcesses;
import rsabench.support.Outcome;
import rsabench.support.Runs;

/** Which cases share a JVM, and what a run does with them, on fake forks. */
class SharedJvmsTest {
  private final FakeProcesses fake = new FakeProcesses();
  private final List<List<String>> jvms = new CopyOnWriteArrayList<>();
  private FakeLauncher.Step inSharedJvm = step -> {};

  @TempDir Path folder;

  @BeforeEach
  void noteEachJvm() {
    fake.launchers =
        jvm ->
            new ForkLauncher() {
              @Override
              public LiveFork start(ForkJob job) throws ForkFailure {
                jvms.add(List.of(name(job)));
                return new FakeLauncher(step -> {}).start(job);
              }

              @Override
              public List<LiveFork> start(List<ForkJob> mates) throws ForkFailure {
                jvms.add(mates.stream().map(SharedJvmsTest::name).toList());
                return new FakeLauncher(inSharedJvm).start(mates);
              }
            };
  }

  @Test
  void sizesShareAJvmAndEachCaseStillHasThreeForks() {
    Outcome run = run("--only Pss|Oaep --format=json").succeeded();

    assertThat(jvms).hasSize(24).containsOnly(sizesOn("SunRsaSign"), sizesOn("BC"));
    assertThat(run.cases()).hasSize(32).allMatch(each -> each.number("forks") == 3);
    assertThat(run.err()).containsSubsequence("Pss.sign", "Provisional", "PSS sign", "Oaep");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--resources", "--param messageBytes=1000000"})
  void caseThatNeedsItsJvmToItselfGetsIt(String option) {
    run("--only Pss.sign " + option).succeeded();
    assertThat(jvms).hasSize(24).allMatch(mates -> mates.size() == 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"start 3072", "turn 3072", "finish 3072"})
  void failureOfASharedJvmCostsNoCase(String step) {
    inSharedJvm = FakeLauncher.failing(step);

    Outcome run = run("--only Pss.sign --provider BC --format=json").succeeded();

    assertThat(jvms).extracting(List::size).containsExactly(4, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1);
    assertThat(run.cases()).hasSize(4).allMatch(each -> each.number("forks") == 3);
  }

  @ParameterizedTest
  @CsvSource({"1,''", "4,--resources", "7,--resources"})
  void sizesOfAProviderStayTogetherWhenMemoryIsShort(int room, String option) {
    fake.capacity = new ForkCapacity(room, 4);

    run(("--only Pss.sign " + option).strip()).succeeded();

    assertThat(new RunFolder(folder.resolve("out")).read().run().groups())
        .hasSize(6)
        .allMatch(group -> group.size() == 4)
        .allMatch(
            group -> group.stream().map(id -> id.params().get("provider")).distinct().count() == 1);
  }

  @Test
  void expectedTimeFollowsThePaceOfTheMachine() {
    double usual = expectedSeconds();
    Pace pace = Pace.USUAL;
    fake.pace = new Pace(2, pace.start().multipliedBy(2), pace.sharedStart().multipliedBy(2));

    // The turns themselves last as long on any machine.
    assertThat(expectedSeconds() / usual).isBetween(1.5, 1.9);
  }

  @Test
  void algorithmsTakeTheirJoseNames() {
    assertThat(
            Cli.on(fake, "run --algorithm RS256,ES256 --provider JDK --only sign --dry-run")
                .words())
        .contains("algorithm=RSA-2048", "padding=PKCS1", "algorithm=ECDSA-P256")
        .doesNotContain("padding=PSS", "Ed25519");
  }

  private double expectedSeconds() {
    return Cli.on(fake, "run --dry-run --format=json").json().number("expectedSeconds");
  }

  private Outcome run(String options) {
    return Cli.on(fake, "run " + options, "--out", folder.resolve("out"));
  }

  private static List<String> sizesOn(String provider) {
    return Stream.of(1024, 2048, 3072, 4096).map(bits -> provider + " " + bits).toList();
  }

  private static String name(ForkJob job) {
    return job.planned().id().params().get("provider") + " " + Runs.bits(job.planned().id());
  }
}
