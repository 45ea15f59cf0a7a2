package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.support.Jar;
import rsabench.support.Outcome;

/** The gate end to end, on slowdowns far beyond any machine's noise. */
class GateIT {
  @TempDir Path folder;

  @Test
  void slowerCandidateFailsAndTheFoldersSaySoAgain() throws Exception {
    Outcome live =
        compare("--only coldStart --baseline-jvm-arg=-Dfirst=10000 --out gate --junit junit.xml");

    assertThat(live.code()).as(live.err()).isEqualTo(1);
    assertThat(live.cases().get(0).text("verdict")).isEqualTo("slower");
    assertThat(live.err()).contains("Expect about");
    assertThat(live.out()).contains("-Dfirst=10000");
    assertThat(folder.resolve("junit.xml")).content().contains("<failure");
    assertThat(
            Cli.run(
                    "compare",
                    folder.resolve("gate/baseline"),
                    folder.resolve("gate/candidate"),
                    "--format=json")
                .out())
        .isEqualTo(live.out());
  }

  @Test
  void dryRunReadsTheScheduleFromTheAnnotationsAndWritesNothing() throws Exception {
    assertThat(compare("--only Kinds --dry-run").succeeded().cases())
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

  /** Our jar on both sides, with the tests' benchmarks beside its own. */
  private Outcome compare(String options) throws Exception {
    Path classes = Path.of("target", "test-classes").toAbsolutePath();
    List<Object> line = new ArrayList<>(List.of("compare", Jar.FILE, Jar.FILE, "--format=json"));
    line.addAll(List.of("--baseline-classpath", classes, "--candidate-classpath", classes));
    line.addAll(List.of(options.split(" ")));
    return Jar.run(folder, line.toArray());
  }
}
