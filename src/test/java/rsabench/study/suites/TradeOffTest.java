package rsabench.study.suites;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import rsabench.cli.Cli;

class TradeOffTest {
  /** Two cases of a real run, whose medians landed at different speeds of the machine. */
  private static final Path TWO_SPEEDS = Path.of("src/test/resources/cases/two-speeds");

  @Test
  void openingSaysWhyItsRatioIsNotTheQuotientOfItsTimesOnlyWhereThatShows() {
    assertThat(Cli.report(TWO_SPEEDS, "--format", "md").out())
        .contains("| 2048 | 1.14 | 1.00 |", "| 3072 | 3.70 | 2.97 |", "gives other ratios");
    assertThat(Cli.report(Path.of("src/test/resources/two-days/calm"), "--format", "md").out())
        .contains("| 3072 | 3.75 | 3.11 |")
        .doesNotContain("gives other ratios");
  }
}
