package rsabench.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.cli.Cli;
import rsabench.results.run.RunRecord;
import rsabench.results.store.ResultFiles;
import rsabench.support.Entry;
import rsabench.support.Runs;

class PlainWordsTest {
  @TempDir Path folder;

  @Test
  void casesThatTieAreNeitherFastestNorSlowest() throws IOException {
    Entry a = Entry.timed("a.B.c", 1.0, 1.1, 0.9).param("p", "a");
    Entry b = Entry.timed("a.B.c", 1.02, 1.12, 0.92).param("p", "b");
    assertThat(Cli.report(Entry.write(folder.resolve("two.json"), a, b)).words())
        .contains("No case is clearly faster")
        .doesNotContain("Fastest");
    assertThat(
            Cli.report(
                    Entry.write(
                        folder.resolve("three.json"),
                        a,
                        b,
                        Entry.timed("a.B.c", 5, 5.1, 4.9).param("p", "c")))
                .words())
        .contains("Fastest: p=a (tied with p=b)", "Slowest: p=c, at");
  }

  @Test
  void ourProvidersAreSpelledOutOnceAndOtherPeoplesLettersNever() throws IOException {
    assertThat(Cli.report(Runs.cubic(folder.resolve("run"))).words())
        .containsOnlyOnce("SunRsaSign (the JDK's own provider)")
        .containsPattern("Bouncy Castle \\(BC\\)|BC is Bouncy Castle");
    assertThat(
            Cli.report(
                    Entry.write(
                        folder.resolve("in.json"),
                        Entry.timed("a.Dates.parse", 1, 2).param("era", "BC")))
                .words())
        .doesNotContain("Bouncy", "methods section");
  }

  @Test
  void methodsParagraphSaysWhatTheRunRecorded() {
    Cli.report("src/test/resources/version-1/finished", "--out", folder);
    RunRecord run = ResultFiles.read("src/test/resources/version-1/finished").run();
    assertThat(folder.resolve("latex/methods.tex"))
        .content(UTF_8)
        .contains(
            run.date().toString().substring(0, 10),
            run.request().profile() + " profile",
            run.environment().cores() + " cores",
            "took turns");
  }
}
