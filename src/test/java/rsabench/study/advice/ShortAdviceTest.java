package rsabench.study.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;
import rsabench.support.FakeProcesses;
import rsabench.support.Json;
import rsabench.support.Runs;

/** Advice that fits a screen, and that measures only what it needs. */
class ShortAdviceTest {
  private static final String RSA = "results/reference/rsa";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--current PS256-2048 --cores 1 --for jwt --signs-per-second 60000",
        "--signs-per-second 9000 --decrypts-per-second 9000 --cores 2",
        "--policy cnsa2 --until 2032",
        "--p99 1us"
      })
  void opensWithOneShortSentenceAndFitsAScreen(String question) {
    List<String> lines =
        Cli.line("advise --from", RSA, question).succeeded().out().lines().toList();

    assertThat(lines).hasSizeLessThanOrEqualTo(70);
    assertThat(lines.get(0).split(" ", -1)).hasSizeLessThanOrEqualTo(25);
    assertThat(lines.get(0)).endsWith(".").doesNotContain(". ");
  }

  @Test
  void machinesAndTheCostOfVerifyingComeWithASigningRateAlone() {
    Json best =
        Cli.line(
                "advise --until 2027 --min-security 128 --current PS256-2048 --cores 4"
                    + " --signs-per-second 2000 --format json --from",
                Runs.cubic(folder))
            .succeeded()
            .json()
            .get("options")
            .items()
            .get(1);

    assertThat(best.text("algorithm")).isEqualTo("RSA-3072");
    // 2,000 calls of 3.375 ms on cores that are 70% busy.
    assertThat(best.number("instances")).isEqualTo(3);
    assertThat(best.number("verifyAgainstCurrent")).isCloseTo(3.375, within(1e-6));
  }

  @Test
  void strengthThatNoUsualSizeHasBringsInALargerOne() {
    assertThat(
            Cli.line(
                    "advise --until 2027 --family rsa --provider JDK --min-security 192 --dry-run"
                        + " --format json")
                .succeeded()
                .cases())
        .extracting(each -> each.get("params").map().get("algorithm"))
        .contains("RSA-7680")
        .doesNotContain("RSA-4096");
    Cli.line("advise --min-security 3072").assertRefused("not a key size");
  }

  @Test
  void onlyTheShortlistIsMeasuredFurther() {
    Path out = folder.resolve("advice");
    List<Json> options =
        Cli.on(
                new FakeProcesses(),
                "advise --until 2027 --provider JDK,BC --current RS256-2048 --signs-per-second 10"
                    + " --format json --out",
                out)
            .succeeded()
            .json()
            .get("options")
            .items();

    assertThat(options.subList(0, 2))
        .allMatch(each -> each.number("verifySeconds") != null && each.map().containsKey("keygen"));
    assertThat(options).anyMatch(each -> each.number("verifySeconds") == null);
    assertThat(Cli.report(out).out())
        .contains("other options were clearly better")
        .doesNotContain("pending");
  }
}
