package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.support.Entry;

/** What a team needs to live with the gate. */
class TeamOptionsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "--threshold 5%; slower slower",
        "--threshold B.c0=30%; slower same",
        "--threshold B=30% --threshold c1$=5%; slower same",
        "--threshold c0=30% --threshold 5%; slower slower",
        "--exclude c0; slower",
        "--only ^a.B --exclude c0 --threshold 30%; same"
      })
  void thresholdsAndExclusionsAlsoComeFromAFile(String options, String verdicts)
      throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("gate.options"), "# Ours\r\n" + options.replace(" --", "\r\n--"));
    for (Object given : List.of(options, List.of("@" + file))) {
      assertThat(Cli.line("compare --format json", sides(2, 1.2), given).cases())
          .extracting(each -> each.text("verdict"))
          .containsExactly(verdicts.split(" "));
    }
  }

  @Test
  void firstLineSaysWhetherItPassesAndNamesEachSlowerCase() throws IOException {
    assertThat(Cli.line("compare", sides(2, 1.2)).out().lines().findFirst().orElseThrow())
        .startsWith("Failed")
        .contains("B.c0 takes 1.20 times", "B.c1 takes 1.20 times");
    assertThat(Cli.line("compare", sides(1, 1.05)).out()).startsWith("Passed, but undecided");
    assertThat(Cli.line("compare --strict", sides(1, 1.05)).out())
        .startsWith("Failed as undecided");
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 1.05, 2})
  void markdownOfAThousandCasesFitsAComment(double ratio) throws IOException {
    String comment = Cli.line("compare --format md", sides(1000, ratio)).out();

    assertThat(comment).hasSizeLessThan(65_536).endsWith("</details>\n");
    assertThat(comment.substring(0, comment.indexOf("<details>")).contains("| B.c"))
        .isEqualTo(ratio == 2);
  }

  @Test
  void resultWhoseNameStartsWithAnAtSignIsStillAnInput() throws IOException {
    // Only a relative path can start so.
    Path own = Files.copy(sides(1, 1).get(0), Path.of("@" + folder.getFileName() + ".json"));
    try {
      assertThat(Cli.line("report --format json", own).cases()).hasSize(1);
    } finally {
      Files.delete(own);
    }
  }

  private List<Path> sides(int cases, double ratio) throws IOException {
    List<Path> files = new ArrayList<>();
    for (double time : List.of(1.0, ratio)) {
      Entry[] entries = new Entry[cases];
      Arrays.setAll(entries, i -> Entry.timed("a.B.c" + i, time, 1.002 * time, 0.998 * time));
      files.add(Entry.write(folder.resolve(files.size() + ".json"), entries));
    }
    return files;
  }
}
