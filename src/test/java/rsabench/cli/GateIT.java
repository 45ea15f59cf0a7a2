package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.support.Jar;
import rsabench.support.Outcome;

/** The gate end to end, on slowdowns far beyond any machine's noise. */
class GateIT {
  @TempDir Path folder;

  @Test
  void signingWithoutTheOptimisingCompilerIsSlowerAndTheFoldersSaySoAgain() throws Exception {
    Outcome live =
        Jar.run(
            folder,
            "compare",
            "--only",
            "Pss.sign",
            "--bits",
            "2048",
            "--provider",
            "JDK",
            "--candidate-jvm-arg=-XX:TieredStopAtLevel=1",
            "--warm-up=300ms",
            "--out",
            "gate",
            "--junit",
            "junit.xml",
            "--format",
            "json");
    assertThat(live.code()).as(live.err()).isEqualTo(1);
    assertThat(live.cases().get(0).text("verdict")).isEqualTo("slower");
    assertThat(live.err()).contains("Expect about");
    assertThat(live.out()).contains("SunRsaSign ", "TieredStopAtLevel");
    assertThat(folder.resolve("junit.xml")).content().contains("<failure");
    assertThat(
            Jar.run(folder, "compare", "gate/baseline", "gate/candidate", "--format", "json").out())
        .isEqualTo(live.out());
  }

  @Test
  void dryRunReadsTheScheduleFromTheAnnotationsAndWritesNothing() throws Exception {
    Path jar = trialJar();
    assertThat(
            Jar.run(folder, "compare", jar, jar, "--only", "Kinds", "--dry-run", "--format", "json")
                .succeeded()
                .cases())
        .filteredOn(each -> each.text("schedule").equals("whole forks"))
        .extracting(each -> each.text("benchmark").replace("rsabench.trial.Kinds.", ""))
        .containsExactlyInAnyOrder("mixed", "blocks", "memoise", "growingTable", "coldStart");
    assertThat(folder.resolve("results")).doesNotExist();
  }

  @Test
  void sideThatCannotRunIsRefusedBeforeAnyMeasuring() throws Exception {
    Jar.run(folder, "compare", "--candidate-jvm-arg=-XX:+NoSuchFlag")
        .assertRefused("The candidate cannot start", "NoSuchFlag");
    Jar.run(folder, "compare", "--baseline-java", "no-such-java")
        .assertRefused("The baseline cannot start", "no-such-java");
    Path plain = folder.resolve("plain.jar");
    new JarOutputStream(Files.newOutputStream(plain), new Manifest()).close();
    Jar.run(folder, "compare", plain, plain).assertRefused("plain.jar", "not a JMH jar");
    assertThat(folder.resolve("results")).doesNotExist();
  }

  /** Our jar, with the tests' benchmarks in place of its own. */
  private Path trialJar() throws IOException {
    Path jar = Files.copy(Jar.FILE, folder.resolve("trial.jar"));
    String classes = Path.of("target", "test-classes").toString();
    int code =
        ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(
                System.out,
                System.err,
                "uf",
                jar.toString(),
                "-C",
                classes,
                "rsabench/trial",
                "-C",
                classes,
                "META-INF/BenchmarkList");
    assertThat(code).isZero();
    return jar;
  }
}
