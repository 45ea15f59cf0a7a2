package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.support.FakeProcesses;
import rsabench.support.InProcessLauncher;
import rsabench.support.Jar;
import rsabench.support.Json;
import rsabench.support.Outcome;

/** What the packaged jar adds to its suites: meters, a user's provider and skips. */
class SuitesIT {
  private static final String OWN = "rsabench.trial.OwnProvider";

  @TempDir Path folder;

  @Test
  void usersOwnProviderIsCheckedThenTimedAndSkippedWhereItHasNothing() throws Exception {
    Path jar = folder.resolve("own.jar");
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(
            System.out,
            System.err,
            "cf",
            jar.toString(),
            "-C",
            Path.of("target", "test-classes").toString(),
            "rsabench/trial");
    String options = "--provider " + OWN + " --only sign|encrypt --bits 1024 --profile quick";

    assertThat(
            Jar.run(folder, (Object[]) (options + " --provider-jar own.jar").split(" "))
                .succeeded()
                .words())
        .contains("PSS sign on Own 4.2 takes", "has no RSA/ECB/OAEPPadding");

    FakeProcesses here = new FakeProcesses();
    here.launchers = jvm -> new InProcessLauncher();
    System.setProperty("wrong", "true");
    try {
      Outcome wrong =
          Cli.on(
              here,
              options + " --format json --provider-jar",
              jar,
              "--out",
              folder.resolve("wrong"));
      assertThat(wrong.code()).isEqualTo(1);
      assertThat(wrong.out()).contains("another provider rejects its signature");
      assertThat(wrong.cases()).isEmpty();
    } finally {
      System.clearProperty("wrong");
    }
  }

  @Test
  @Tag(Jar.EACH_JDK)
  void eachJdkRunsItsOwnForksInOneGroupAndMetersThemWithoutGuessingEnergy() throws Exception {
    String here = System.getProperty("java.home");
    Outcome run =
        Jar.start(
                folder,
                List.of("-Drsabench.powercap=absent"),
                "--java",
                here + "," + Jar.JAVA,
                "--only=Oaep.encrypt",
                "--bits=2048",
                "--provider=JDK",
                "--profile=quick",
                "--resources",
                "--out=run")
            .finish()
            .succeeded();

    assertThat(run.words()).contains("On JDK ", " against JDK ");
    assertThat(Json.read(folder.resolve("run/jmh.json")).items())
        .hasSize(2)
        .allSatisfy(
            each ->
                assertThat(each.get("params").text("java")).startsWith(each.text("jdkVersion")));
    assertThat(Json.read(folder.resolve("run/run.json")).get("groups").items()).hasSize(1);
    assertThat(run.out()).contains("Peak memory", "not measured");
    Json metrics = Cli.cases(folder.resolve("run")).get(0).get("secondary");
    // At least the ciphertext, and nothing like a whole iteration's worth.
    assertThat(metrics.get("resources.allocated").number("score")).isBetween(256.0, 100_000.0);
    assertThat(metrics.get("resources.cpu").number("score")).isPositive();
    assertThat(metrics.get("resources.energy").number("score")).isNull();
    Cli.run("--java", "absent").assertRefused("The Java at absent cannot start");
  }
}
