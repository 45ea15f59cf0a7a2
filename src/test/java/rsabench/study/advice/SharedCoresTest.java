package rsabench.study.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.cli.Cli;
import rsabench.support.FakeProcesses;
import rsabench.support.Json;
import rsabench.support.Outcome;

/** Advice that is no surer than its measurements. */
class SharedCoresTest {
  private static final Path RSA = Path.of("src/test/resources/two-days/calm");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"2, false", "5, true"})
  void signingAndDecryptingShareTheCores(int cores, boolean fits) {
    Json advice =
        advise(
            RSA,
            "--until 2027 --bits 2048 --signs-per-second 850 --decrypts-per-second 1000 --cores "
                + cores);

    assertThat(advice.get("options").items())
        .isNotEmpty()
        .allMatch(each -> each.get("fits").value().equals(fits));
    assertThat(advice.text("answer")).containsPattern("which together need 3\\.[23]");
  }

  @Test
  void p99OfSixteenThreadsSaysNothingOfOneCore() {
    Path wide = Path.of("src/test/resources/faults/advise/wide-load");
    Json advice =
        advise(wide, "--until 2027 --current RS256-2048 --signs-per-second 650 --p99 2ms");

    assertThat(advice.text("answer")).doesNotContain("Keep").contains("on 1 core is over --p99");
    assertThat(advice.get("options").items().get(0).get("sign").get("p99Measured").value())
        .isEqualTo(false);
  }

  @Test
  void whatAPolicyAdvisesIsInTheAnswer() {
    assertThat(advise(RSA, "--policy anssi --until 2040").text("answer"))
        .contains("but advises post-quantum schemes for use beyond the start of 2030");
  }

  @Test
  void loadOnABusyMachineWarnsAndItsLatenciesAreNotUsed() {
    FakeProcesses fake = new FakeProcesses();
    AtomicInteger calls = new AtomicInteger();
    fake.yardstick = () -> calls.incrementAndGet() % 5 == 0 ? 3_000_000 : 500_000;
    Path out = folder.resolve("load");

    Outcome load =
        Cli.on(fake, "load --algorithm RS256 --provider JDK --threads 1 --format json --out", out);
    Json option =
        advise(out, "--until 2027 --current RS256-2048 --signs-per-second 10")
            .get("options")
            .items()
            .get(0);

    assertThat(load.succeeded().warningKinds()).contains("busy");
    assertThat(option.get("sign").get("p99Measured").value()).isEqualTo(false);
    // Half of the measured time was lost to other work.
    assertThat(option.number("busyCores"))
        .isCloseTo(10 * option.get("sign").number("mean") / 2, within(1e-6));
  }

  private static Json advise(Path run, String options) {
    return Cli.line("advise --format json " + options, "--from", run).succeeded().json();
  }
}
