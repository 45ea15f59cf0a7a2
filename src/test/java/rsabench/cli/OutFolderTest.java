package rsabench.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.output.folder.ReportFolder;
import rsabench.output.render.ReportFiles;
import rsabench.support.Entry;
import rsabench.support.Outcome;

/** What {@code --out} replaces, removes and leaves alone. */
class OutFolderTest {
  private static final String MANIFEST = ".rsa-bench.sha256";
  private static final String MINE = "# My notes\n\n## Monday\n\nIt was slow.\n";
  private static final String RUN = "src/test/resources/version-1/finished";
  private static final String PAIR = "src/test/resources/version-1/pair";

  /** A table of the comparison of {@link #PAIR}, which no other report has. */
  private static final String TABLE =
      "latex/tables/how-many-times-as-long-the-candidate-takes-as-the-baseline-with-a-97-5-interval.tex";

  /** As {@code compare} of the first release wrote it for {@link #PAIR}. */
  private static final Path RELEASED = Path.of("src/test/resources/released-report");

  @TempDir Path temp;
  private Path out;

  @BeforeEach
  void makeFolder() throws IOException {
    out = Files.createDirectory(temp.resolve("out"));
  }

  @ParameterizedTest
  @CsvSource({
    "report " + RUN + ", report.md",
    "report " + RUN + ", summary.csv",
    "report " + RUN + ", latex",
    "report " + RUN + ", latex/methods.tex",
    "report " + RUN + ", " + MANIFEST + "/notes.md",
    "compare " + PAIR + ", report.html",
    "history " + RUN + " results/reference/rsa, report.txt",
    "advise --from results/reference/rsa, tables.tex",
    "reproduce ayub-2019 --from results/reference/papers, claims.csv",
    "reproduce ayub-2019, claims.csv",
    "reproduce ayub-2019, latex/references.bib",
    "advise, report.json",
    "run, report.md",
    "run, charts",
    "run, charts/plot.png",
    "run, jmh.json",
    "run, jmh.json.part",
    "run, run.json",
    "load, load.json",
    "load, summary.csv",
    "compare --candidate-jvm-arg=-Xss2m, report.md",
    "compare --candidate-jvm-arg=-Xss2m, latex/tables/cases.tex",
    "compare --candidate-jvm-arg=-Xss2m, candidate/jmh.json"
  })
  void usersFileIsNamedAndNothingIsWritten(String command, String name) throws IOException {
    Path file = mine(name);

    assertRefused(command, name.startsWith(MANIFEST) ? out.resolve(MANIFEST) : file);
  }

  @Test
  void resumeIsRefusedBeforeMeasuring() throws IOException {
    PathUtils.copyDirectory(Path.of("src/test/resources/version-1/unfinished"), out);
    Path notes = mine("report.md");

    Cli.run("run", "--resume", out).assertRefused(notes.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"report.md", TABLE})
  void editedFileIsTheUsers(String name) throws IOException {
    run("compare " + PAIR).succeeded();
    Path file = Files.writeString(out.resolve(name), "% checked\n", APPEND);

    assertRefused("compare " + PAIR, file);
    assertRefused("run", file);
  }

  @Test
  void usersChartIsNotReplaced() throws IOException {
    Cli.run("compare", PAIR, "--out", temp.resolve("first")).succeeded();
    Path charts = temp.resolve("first/charts");
    assumeTrue(Files.exists(charts), "This machine has no fonts");
    String name = contents(charts).keySet().stream().skip(1).findFirst().orElseThrow();

    assertRefused("compare " + PAIR, mine("charts/" + name));
  }

  @Test
  void secondReportRemovesOnlyWhatIsOursAndStale() throws IOException {
    run("reproduce ayub-2019 --from results/reference/papers").succeeded();
    PathUtils.copyDirectory(Path.of(RUN), out);
    Map<String, String> measured = contents(Path.of(RUN));
    Path edited = mine("latex/references.bib");
    List<Path> added = List.of(mine("charts/plot.png"), mine("latex/tables/mine.tex"));
    assertThat(out.resolve("claims.csv")).exists();

    Cli.report(out, "--out", out);

    assertThat(edited).hasContent(MINE);
    assertThat(added).allSatisfy(file -> assertThat(file).hasContent(MINE));
    assertThat(contents(out)).containsAllEntriesOf(measured);
    Cli.report(out, "--out", temp.resolve("fresh"));
    List<String> expected = new ArrayList<>(contents(temp.resolve("fresh")).keySet());
    expected.addAll(measured.keySet());
    expected.addAll(
        List.of("latex/references.bib", "charts", "charts/plot.png", "latex/tables/mine.tex"));
    assertThat(contents(out).keySet()).hasSameElementsAs(expected);
  }

  @Test
  void folderOfTheFirstReleaseIsOurs() throws IOException {
    PathUtils.copyDirectory(RELEASED, out);

    assertOnlyTheNextReportRemains();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "report " + RUN,
        "history " + RUN + " results/reference/rsa",
        "advise --from results/reference/rsa",
        "reproduce ayub-2019 --from results/reference/papers"
      })
  void copyWithoutHiddenFilesIsOurs(String command) throws IOException {
    run(command).succeeded();
    Files.delete(out.resolve(MANIFEST));

    assertOnlyTheNextReportRemains();
  }

  @ParameterizedTest
  @ValueSource(strings = {"rsa", "signatures", "papers"})
  void reportOfAReferenceRunIsOurs(String name) throws IOException {
    PathUtils.copyDirectory(Path.of("results/reference", name), out);
    for (String measured : List.of("run.json", "jmh.json", "jmh.json.gz")) {
      Files.deleteIfExists(out.resolve(measured));
    }

    assertOnlyTheNextReportRemains();
  }

  @ParameterizedTest
  @ValueSource(strings = {"report.md", "report.txt"})
  void noteAddedToAReportOfTheFirstReleaseIsKept(String name) throws IOException {
    PathUtils.copyDirectory(RELEASED, out);

    assertRefused(
        "report " + RUN, Files.writeString(out.resolve(name), "\nAsk Maria why.\n", APPEND));
  }

  @Test
  void editThatKeepsTheFormOfAReleasedFileIsNotLost() throws IOException {
    PathUtils.copyDirectory(RELEASED, out);
    String edited = Files.readString(out.resolve(TABLE)).replace("\\caption{", "\\caption{Mine: ");
    Files.writeString(out.resolve(TABLE), edited);

    String said = run("report " + RUN).succeeded().err();

    Path kept = Path.of(said.replaceFirst("(?s).*kept in (.*), which you may.*", "$1"));
    assertThat(kept.resolve(TABLE)).content().isEqualTo(edited).contains("Mine: ");
    assertThat(run("report " + RUN).succeeded().err()).doesNotContain("kept in");
  }

  @Test
  void usersFilesInAFolderOfTheFirstReleaseStay() throws IOException {
    PathUtils.copyDirectory(RELEASED, out);
    Path chart = mine("charts/plot.svg");
    Path copy = Files.copy(out.resolve(TABLE), out.resolve("latex/tables/v1.tex"));

    run("report " + RUN).succeeded();

    assertThat(chart).hasContent(MINE);
    assertThat(copy).exists();
    assertThat(out.resolve(TABLE)).doesNotExist();
  }

  @Test
  void manifestCannotLeadToOtherFiles() throws IOException {
    run("compare " + PAIR).succeeded();
    String line = Files.readAllLines(out.resolve(MANIFEST)).get(0);
    List<String> names = List.of("../outside.txt", temp.resolve("absolute.txt") + "", "jmh.json");
    for (String name : names) {
      Files.copy(out.resolve("report.txt"), out.resolve(name));
      Files.writeString(out.resolve(MANIFEST), line.replace("report.txt", name) + "\n", APPEND);
    }

    run("compare " + PAIR).succeeded();

    assertThat(line).endsWith("report.txt");
    assertThat(names).allSatisfy(name -> assertThat(out.resolve(name)).isNotEmptyFile());
  }

  @ParameterizedTest
  @ValueSource(strings = {"report.md", "latex", "latex/tables", MANIFEST})
  void nothingIsWrittenThroughALink(String name) throws IOException {
    run("compare " + PAIR).succeeded();
    link(out.resolve(name), Files.move(out.resolve(name), temp.resolve("moved")));

    assertRefused("report " + RUN, out.resolve(name));
  }

  @Test
  void nothingIsRemovedThroughALink() throws IOException {
    ReportFolder.open(out).replace(Map.of("charts/a.png", file -> file.write(1)));
    Path moved = Files.move(out.resolve("charts"), temp.resolve("moved"));
    link(out.resolve("charts"), moved);

    ReportFolder.open(out).replace(Map.of("report.md", file -> file.write(1)));

    assertThat(moved.resolve("a.png")).exists();
  }

  @Test
  void folderItselfMayBeALink() throws IOException {
    Path link = link(temp.resolve("latest"), out);
    Cli.run("compare", PAIR, "--out", link).succeeded();

    Cli.report(RUN, "--out", link);

    assertThat(out.resolve("latex/methods.tex")).exists();
    assertThat(out.resolve(TABLE)).doesNotExist();
  }

  @Test
  void failureWhileWritingLeavesTheEarlierReportWhole() throws IOException {
    run("compare " + PAIR).succeeded();
    Map<String, String> before = contents(out);
    Map<String, ReportFiles.Content> files = new LinkedHashMap<>();
    files.put("report.md", file -> file.write(1));
    files.put(
        "report.html",
        file -> {
          throw new IOException("No space left on device");
        });

    assertThatIOException().isThrownBy(() -> ReportFolder.open(out).replace(files));

    assertThat(contents(out)).isEqualTo(before);
  }

  @Test
  void junitReplacesOnlyAnEmptyFileOrItsOwn() throws IOException {
    Path file = mine("pom.xml");
    Cli.run("compare", PAIR, "--junit", file).assertRefused(file.toString(), "--junit");
    assertThat(file).hasContent(MINE);

    Files.writeString(file, "");
    Cli.run("compare", PAIR, "--junit", file).succeeded();
    Cli.run("compare", PAIR, "--junit", file).succeeded();

    assertThat(file).content().contains("<testcase");
  }

  private void assertOnlyTheNextReportRemains() throws IOException {
    Path input = Entry.write(temp.resolve("in.json"), Entry.timed("a.B.c", 1, 2));

    Cli.report(input, "--out", out);

    Cli.report(input, "--out", temp.resolve("fresh"));
    assertThat(contents(out).keySet())
        .filteredOn(name -> !name.contains(".rsa-bench-replaced"))
        .containsExactlyInAnyOrderElementsOf(contents(temp.resolve("fresh")).keySet());
    assertThat(out.resolve(MANIFEST)).hasSameBinaryContentAs(temp.resolve("fresh/" + MANIFEST));
  }

  private void assertRefused(String command, Path named) throws IOException {
    Map<String, String> before = contents(temp);

    run(command).assertRefused(named + " ");

    assertThat(contents(temp)).isEqualTo(before);
  }

  private Outcome run(String command) {
    List<Object> line = new ArrayList<>(List.of(command.split(" ")));
    line.addAll(List.of("--out", out));
    return Cli.run(line.toArray());
  }

  private Path mine(String name) throws IOException {
    Path file = out.resolve(name);
    PathUtils.createParentDirectories(file);
    return Files.writeString(file, MINE);
  }

  private static Path link(Path link, Path target) {
    try {
      return Files.createSymbolicLink(link, target);
    } catch (IOException | UnsupportedOperationException e) {
      return abort("This user cannot make symbolic links");
    }
  }

  /** Every file and folder by its name, with a file's bytes. */
  private static Map<String, String> contents(Path folder) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> walk = Files.walk(folder)) {
      for (Path file : walk.toList()) {
        contents.put(
            folder.relativize(file).toString().replace('\\', '/'),
            Files.isRegularFile(file) ? Files.readString(file, ISO_8859_1) : "");
      }
    }
    return contents;
  }
}
