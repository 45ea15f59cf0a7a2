package rsabench.analysis.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.analysis.cases.Lists;
import rsabench.cli.Cli;
import rsabench.measure.process.ChildProcess;
import rsabench.measure.process.Git;
import rsabench.support.Entry;
import rsabench.support.Fonts;
import rsabench.support.Json;
import rsabench.support.Outcome;

/** Series as people really keep them. */
class KeptSeriesTest {
  private static final Path FAULTS = Path.of("src/test/resources/faults/history");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "day-first, 01.09.2026, 1, 01.09.2026, 1.30",
    "day-first, 2026-09-01, 1, 01.09.2026, 1.30",
    "prefix-changed, 2026-09-01, 1, jmh-2026-09-01, 1.30",
    "since-commit, c0ffee1, 1, 2031-05-07-c0ffee1, 1.5",
    "since-commit, a94c56b, 0, 2031-05-07-c0ffee1, 1.5",
    "scattered, night-21, 1, night-21, 2.45",
    "case-gone, night-8, 1, , ",
    "batch, night-5, 0, , ",
    "two-runners-false, 2031-03-10, 0, , ",
    "two-runners-missed, 2031-03-10, 1, 2031-03-21, 1.10",
    "repeated-case, run-3, 0, , "
  })
  void eachHasItsRightResult(String name, String since, int code, String at, Double ratio) {
    Path machines = FAULTS.resolve(name + ".machines.csv");
    for (List<Object> more :
        Files.exists(machines)
            ? List.of(List.of(), List.<Object>of("--machines", machines))
            : List.of(List.of())) {
      Outcome outcome =
          Cli.line("history --format=json --since " + since, FAULTS.resolve(name), more);

      assertThat(outcome.code()).as(outcome.err()).isEqualTo(code);
      List<Json> changes = outcome.json().get("changes").items();
      assertThat(changes).hasSize(at == null ? 0 : 1);
      if (at != null) {
        assertThat(changes.get(0).text("at")).startsWith(at);
        assertThat(changes.get(0).number("ratio")).isCloseTo(ratio, within(0.03));
      }
    }
  }

  @Test
  void missingCaseMayBeAllowedAndAChangedBatchIsNamed() {
    Cli.line("history --since night-8 --allow-missing", FAULTS.resolve("case-gone")).succeeded();
    assertThat(Cli.line("history --format=json", FAULTS.resolve("batch")).warningKinds())
        .contains("series-restarted");
  }

  @Test
  void seriesOfTheActionLinksEachChangeToItsCommitAndChart() throws IOException {
    Fonts.require();
    Outcome outcome =
        Cli.line(
            "history --format=json", FAULTS.resolve("data.js"), "--out", folder.resolve("page"));

    Json change = outcome.succeeded().json().get("changes").items().get(0);
    assertThat(change.text("benchmark")).isEqualTo("demo.Oven.heat");
    assertThat(change.text("commitUrl")).startsWith("https://example.org/demo/commit/a46d675");
    assertThat(change.number("ratio")).isCloseTo(1.5, within(0.02));
    org.jsoup.nodes.Document page = Jsoup.parse(folder.resolve("page/report.html").toFile());
    assertThat(page.select("td a[href^=https]").text()).isEqualTo("a46d675");
    assertThat(page.select(page.select("td a[href^=#]").attr("href")).text()).contains("Oven.heat");
  }

  @Test
  void commitsNeedTheirRepository() throws Exception {
    Cli.line("history --since fe5dbbc", FAULTS.resolve("hashes")).assertRefused("--git");
    assumeTrue(Git.origin(null).revision() != null, "needs git, and a clone");
    Path repository = Files.createDirectory(folder.resolve("repository"));
    git(repository, "init");
    List<String> commits = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      git(
          repository,
          "-c",
          "user.name=a",
          "-c",
          "user.email=a@b.c",
          "-c",
          "commit.gpgsign=false",
          "commit",
          "--allow-empty",
          "-m",
          "" + i);
      commits.add(git(repository, "rev-parse", "HEAD").substring(0, 7));
    }
    Path runs = files(commits, 4);

    assertThat(Cli.line("history --since " + commits.get(4), runs, "--git", repository).code())
        .isEqualTo(1);
    Cli.line("history", runs, "--git", runs.resolve("none")).assertRefused("git cannot list");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "yyyyMMdd",
        "'r'yyyy_M_d",
        "dd-MM-yyyy",
        "M-d-yyyy",
        "d MMM yyyy",
        "MMMM-d-yyyy",
        "dd.MM.yy",
        "yy-MM-dd",
        "ddMMyyyy",
        "yyyy-MM-dd'T0300Z'"
      })
  void datesAreReadAsPeopleWriteThem(String pattern) throws IOException {
    DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.ROOT);
    List<String> names =
        LocalDate.of(2026, 12, 27)
            .datesUntil(LocalDate.of(2027, 1, 6))
            .map(format::format)
            .toList();

    assertThat(
            Cli.line("history --format=json", files(names, 5))
                .succeeded()
                .json()
                .get("runs")
                .items())
        .extracting(Json::value)
        .isEqualTo(names);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"01-02-2026 02-01-2026", "alpha beta", "30.08 01.09 31.08", "2026-09-01 latest"})
  void namesThatGiveNoOrderAreRefused(String names) throws IOException {
    Cli.line("history", files(List.of(names.split(" ")), 1)).assertRefused("names");
  }

  /** Machine B has a pattern of its own. From run 30 on every case is 1.3 times slower. */
  @ParameterizedTest
  @CsvSource({"0, 0", "0, 1.3", "0.35, 0", "0.35, 1.3"})
  void slowdownOfEveryCaseIsNoNewMachine(double shareOfB, double badNights) throws IOException {
    Random random = new Random(3);
    for (int run = 0; run < 45; run++) {
      boolean onB = random.nextDouble() < shareOfB;
      double night = run >= 30 ? 1.3 : badNights > 0 && run % 9 == 4 ? badNights : 1;
      Entry[] cases = new Entry[6];
      for (int i = 0; i < cases.length; i++) {
        cases[i] =
            Entry.timed(
                "a.B.c" + i,
                night * (onB ? 0.7 + 0.17 * i : 1) * Math.exp(0.01 * random.nextGaussian()));
      }
      Entry.write(folder.resolve("run-" + run + ".json"), cases);
    }

    Outcome outcome = Cli.line("history --format=json --since run-25", folder);

    assertThat(outcome.code()).isEqualTo(1);
    assertThat(outcome.json().get("changes").items())
        .hasSize(6)
        .allMatch(each -> Math.abs(each.number("ratio") - 1.3) < 0.03);
    assertThat(outcome.warningKinds()).contains("machine-or-code");
  }

  @Test
  void secondaryMetricIsFollowedEvenFromZero() throws IOException {
    for (int run = 0; run < 10; run++) {
      Object bytes = Map.of("score", run < 5 ? 1e-4 : 24, "scoreUnit", "B/op");
      Entry.write(
          folder.resolve(run + ".json"),
          Entry.timed("a.B.c", 1).field("secondaryMetrics", Map.of("gc.alloc.rate.norm", bytes)));
    }

    assertThat(Cli.line("history --since 5 --metric gc.alloc.rate.norm", folder).code())
        .isEqualTo(1);
    Cli.line("history --since 5", folder).succeeded();
    Cli.line("history --metric other", folder).assertRefused("No run has");
  }

  private Path files(List<String> names, int slowFrom) throws IOException {
    Path runs = Files.createDirectory(folder.resolve("runs"));
    for (int i = 0; i < names.size(); i++) {
      Entry.write(
          runs.resolve(names.get(i) + ".json"), Entry.timed("a.B.c", i < slowFrom ? 1 : 1.5));
    }
    return runs;
  }

  private static String git(Path repository, String... args) throws Exception {
    try (ChildProcess git =
        ChildProcess.start(
            Lists.concat(List.of("git", "-C", repository.toString()), List.of(args)))) {
      return git.finish(Duration.ofMinutes(1));
    }
  }
}
