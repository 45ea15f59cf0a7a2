package rsabench.crypto.provider;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.support.Jar;
import rsabench.support.Json;
import rsabench.support.Outcome;

/** A signed jar whose packages are those of the bundled Bouncy Castle. The build fetches it. */
@Tag(Jar.THIRD_PARTY)
class FipsProviderIT {
  private static final String FIPS = "org.bouncycastle.jcajce.provider.BouncyCastleFipsProvider";

  @TempDir Path folder;

  @Test
  @Tag(Jar.EACH_JDK)
  void takesTurnsWithTheBundledOneAndIsSkippedWhereApprovedModeRefuses() throws Exception {
    Outcome run =
        Jar.start(
                folder,
                List.of("-Dorg.bouncycastle.fips.approved_only=true"),
                "--provider-jar",
                Path.of("target", "providers", "bc-fips.jar").toAbsolutePath(),
                "--provider",
                FIPS + ",BC",
                "--only",
                "Pss.sign",
                "--bits",
                "1024,2048",
                "--profile",
                "quick",
                "--format",
                "json",
                "--out",
                "run")
            .finish()
            .succeeded();

    assertThat(run.cases())
        .extracting(
            each ->
                each.get("params").text("bits")
                    + " "
                    + each.text("servedBy").replaceFirst("^BC .*", "BC"))
        .containsExactlyInAnyOrder("1024 BC", "2048 BC", "2048 BCFIPS 2.1.3");
    assertThat(run.json().get("notMeasured").items())
        .singleElement()
        .satisfies(
            each ->
                assertThat(each.text("status") + ": " + each.text("reason"))
                    .startsWith("skipped: BCFIPS refuses it")
                    .contains("1024"));
    assertThat(Json.read(folder.resolve("run/run.json")).get("groups").items()).hasSize(1);
  }
}
