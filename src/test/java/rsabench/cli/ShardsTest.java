package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Profile;
import rsabench.results.run.Origin;
import rsabench.results.run.Request;
import rsabench.results.run.Shard;
import rsabench.study.suites.Suites;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Runs;

class ShardsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 7})
  void shardsCoverEachCaseOnceAndKeepABenchmarkTogether(int count) {
    List<List<Json>> shards =
        IntStream.rangeClosed(1, count)
            .mapToObj(k -> dryRun("--shard", k + "/" + count).cases())
            .toList();

    assertThat(shards.stream().flatMap(List::stream))
        .containsExactlyInAnyOrderElementsOf(dryRun().cases());
    assertThat(
            shards.stream()
                .flatMap(own -> own.stream().map(each -> each.text("benchmark")).distinct()))
        .hasSize(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0/3", "4/3", "2", "a/b", "1/9999"})
  void impossibleShardIsRefused(String shard) {
    Cli.run("run", "--shard", shard, "--dry-run").assertRefused("--shard takes K/N");
  }

  @Test
  void folderOfShardsIsOneRunWhoseRatiosAcrossThemAreMarked() {
    IntStream.rangeClosed(1, 3).forEach(k -> save("artifact-" + k + "/run", k + "/3", null));
    Outcome report = Cli.report(folder);

    assertThat(Cli.cases(folder)).hasSameSizeAs(Suites.plan(request()).cases());
    assertThat(report.words())
        .containsPattern("\\(across machines\\) times as long as a signature")
        .containsOnlyOnce("across machines");
    assertThat(report.err()).contains("different machines");
    assertThat(Cli.report(folder.resolve("artifact-2/run")).err()).contains("only shard 2/3");
    Cli.run("compare", folder, folder).succeeded();
  }

  @Test
  void missingDoubledAndForeignShardsAreNamed() {
    save("a", "1/3", null);
    save("b", "3/3", null);
    Cli.run("report", folder).assertRefused("shard 2/3 is missing");
    save("c", "3/3", null);
    Cli.run("compare", folder, folder).assertRefused("shard 3/3 is there more than once");
    save("d", "2/3", "other");
    Cli.run("report", folder).assertRefused("d does not belong", "label or git revision");
  }

  private void save(String name, String shard, String label) {
    Plan all = Suites.plan(request());
    Request request =
        request().with(Shard.parse(shard)).partOf(all.ids()).from(new Origin(label, null));
    Runs.save(
        folder.resolve(name),
        request,
        all.part(request.shard(), Profile.STANDARD).ids(),
        3,
        (id, fork, turn) -> 100 + fork,
        Map.of());
  }

  private static Request request() {
    return new Request(List.of("cold"), Map.of(), null, "standard", 1, false);
  }

  private static Outcome dryRun(String... more) {
    return Cli.run(
            Stream.concat(Stream.of("run", "--dry-run", "--format", "json"), Stream.of(more))
                .toArray())
        .succeeded();
  }

  @Test
  void caseThatOnlyAnotherJdkMayRunCanBeSharded() {
    assertThat(
            Cli.run(
                    "run",
                    "--java",
                    System.getProperty("java.home"),
                    "--bits",
                    "256",
                    "--only",
                    "Pss",
                    "--shard",
                    "1/2",
                    "--dry-run")
                .succeeded()
                .out())
        .contains("Dry run");
  }
}
