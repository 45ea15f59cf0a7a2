package rsabench.analysis.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;

/** The dates that a user gives, which need not be written as the runs' names are. */
class UsersDatesTest {
  private static final Path RUNS = Path.of("src/test/resources/faults/history/two-runners-missed");

  @ParameterizedTest
  @ValueSource(strings = {"$2/$3/$1,$4", "$3.$2.$1,$4", "$4,$1-$2-$3"})
  void listOfMachinesMayBeSavedBySomeOtherCountrysSpreadsheet(String row, @TempDir Path folder)
      throws IOException {
    Path clean = Path.of(RUNS + ".machines.csv");
    String saved = Files.readString(clean).replaceAll("(\\d{4})-(\\d\\d)-(\\d\\d),(.*)", row);

    assertThat(saved).isNotEqualTo(Files.readString(clean));
    assertThat(machines(Files.writeString(folder.resolve("saved.csv"), saved)))
        .isEqualTo(machines(clean));
  }

  @Test
  void listWhoseColumnsBothNameRunsIsRefusedForThatReason(@TempDir Path folder) throws IOException {
    Path list = Files.writeString(folder.resolve("both.csv"), "2031-03-15,2031-03-16\n");

    Cli.run("history", RUNS, "--machines", list).assertRefused("either column");
  }

  @Test
  void sinceThatCouldBeEitherOfTwoDaysIsRefused() {
    Cli.run("history", RUNS, "--since", "03/04/2031").assertRefused("either way round");
    assertThat(Cli.run("history", RUNS, "--since", "03/15/2031").code()).isEqualTo(1);
  }

  private static Object machines(Path list) {
    return Cli.run("history", RUNS, "--machines", list, "--format=json")
        .succeeded()
        .json()
        .get("machines")
        .value();
  }
}
