package rsabench.study.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.cli.Cli;
import rsabench.measure.process.Git;
import rsabench.support.Jar;
import rsabench.support.Json;
import rsabench.support.Outcome;

class LoadIT {
  @TempDir Path folder;

  @Test
  @Tag(Jar.EACH_JDK)
  void impossibleRateEndsAndIsStoredAsNotSustained() throws Exception {
    Outcome run =
        Jar.run(
                folder,
                "load",
                "--algorithm",
                "PS384",
                "--threads",
                "2",
                "--rate",
                "1e9",
                "--duration",
                "1s",
                "--format",
                "json",
                "--out",
                "run")
            .succeeded();

    assertThat(run.json().text("answer"))
        .contains("not sustained by PS384 with 2048 bits on SunRsaSign");
    assertThat(run.cases().get(0).get("steps").items().get(0).number("completed"))
        .isBetween(1.0, 1e6);
    assertThat(Cli.cases(folder.resolve("run"))).isEqualTo(run.cases());
    assertThat(Json.read(folder.resolve("run/run.json")).text("revision"))
        .isEqualTo(Git.origin(null).revision());
  }
}
