package rsabench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rsabench.measure.process.Git;
import rsabench.study.suites.Providers;
import rsabench.support.Jar;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Runs;

/** The packaged jar, really measuring. No test here asserts a speed. */
class JarIT {
  private static final Object[] TWO_GROUPS = {
    "--profile", "quick", "--only", "Pss", "--bits", "1024", "--provider", "BC", "--out", "run"
  };

  @TempDir Path folder;

  @Test
  @Tag(Jar.EACH_JDK)
  void runMeasuresEveryOperationAndReportRepeatsIt() throws Exception {
    Outcome run = Jar.run(folder, "--profile", "quick", "--bits", "1024").succeeded();

    assertThat(run.err()).contains("left: pass 1 of 1").doesNotContain("WARNING", "\r[");
    Path made;
    try (Stream<Path> runs = Files.list(folder.resolve("results"))) {
      made = runs.findFirst().orElseThrow();
    }
    assertThat(Jar.run(folder, "report", made).out()).isEqualTo(run.out());
    assertThat(Cli.cases(made))
        .hasSize(10)
        .allMatch(
            c -> c.number("n") >= (c.text("mode").equals("ss") ? 5 : 60) && c.number("min") > 0);
    assertThat(Cli.cases(made, "--only", "keygen"))
        .hasSize(2)
        .allMatch(c -> c.get("knownKeys").value().equals(true));
    assertThat(Json.read(made.resolve("run.json")).text("revision"))
        .isEqualTo(Git.origin(null).revision());
    assertThat(Json.read(made.resolve("run.json")).get("cases").items())
        .extracting(c -> c.get("notes").text("servedBy").split(" ")[0])
        .containsOnly("SunRsaSign", "SunJCE", "BC");
    assertThat(
            List.of("report.md", "report.html", "summary.csv", "tables.tex", "charts/pss-sign.png"))
        .allSatisfy(name -> assertThat(made.resolve(name)).isNotEmptyFile());
  }

  @Test
  @Tag(Jar.EACH_JDK)
  void nativeProvidersLoadInForksOfThePackagedJar() throws Exception {
    assumeTrue(Providers.usable().containsAll(List.of("ACCP", "Conscrypt")), "native providers");
    String line = "cold --bits 1024 --provider ACCP,Conscrypt --only importPublic$ --profile quick";

    Outcome run = Jar.run(folder, (Object[]) (line + " --format json").split(" ")).succeeded();

    assertThat(run.cases()).hasSize(2);
    assertThat(run.err()).doesNotContain("WARNING");
  }

  @Test
  @Tag(Jar.EACH_JDK)
  void manyForksShareArchivedClassesAndRecordNoScratchPath() throws Exception {
    // Twenty forks are planned, and the first two tell.
    String line = "--profile thorough --only Pss.verify --bits 1024 --out run";
    Jar run = Jar.start(folder, List.of(), (Object[]) line.split(" "));
    try {
      Jar.await(() -> Files.readString(run.err()).contains("pass 2 of"));
    } finally {
      run.process().destroy();
    }
    run.finish();

    assertThat(folder.resolve("run/jmh.json"))
        .content()
        .contains("\"-XX:SharedArchiveFile=classes.jsa\"");
  }

  @Test
  @Tag(Jar.EACH_JDK)
  void jmhsOwnOptionsGoToJmh() throws Exception {
    assertThat(Jar.run(folder, "-l").succeeded().out()).contains("rsabench.bench.Oaep.decrypt");

    Outcome jmh =
        Jar.run(
            folder,
            (Object[])
                "Pss.verify -f 1 -wi 0 -i 2 -r 100ms -p bits=1024 -p provider=BC -prof gc -rf json"
                    .split(" "));

    // The forks speak through standard output. From JDK 24, JMH's own JVM warns of its Unsafe.
    assertThat(jmh.succeeded().out()).doesNotContain("WARNING");
    assertThat(jmh.err().lines().filter(line -> line.contains("WARNING")))
        .allMatch(line -> line.contains("sun.misc.Unsafe") || line.contains("jmh.util.Utils"));
    assertThat(Cli.report(folder.resolve("jmh-result.json")).out())
        .contains("PSS verify", "gc.alloc.rate.norm");
  }

  @Test
  void interruptedRunIsReadableAndResumes() throws Exception {
    Jar first = Jar.start(folder, List.of(), TWO_GROUPS);
    Jar.await(() -> Files.readString(first.err()).contains("Pss.verify"));
    List<ProcessHandle> forks = awaitFork(first);
    first.process().destroy();
    first.finish();
    Jar.await(() -> forks.stream().noneMatch(JarIT::isRunning));

    List<Json> saved = Cli.cases(folder.resolve("run"));
    List<Json> finished =
        Jar.run(folder, "run", "--resume", "run", "--format", "json").succeeded().cases();

    assertThat(saved).hasSize(1);
    assertThat(finished).hasSize(2).startsWith(saved.get(0));
  }

  @Test
  @Tag(Jar.EACH_JDK)
  void secondRunIsRefusedAndForksOutliveNoKilledRun() throws Exception {
    Jar first = Jar.start(folder, List.of(), "--only", "Pss", "--out", "run");
    try {
      awaitFork(first);
      Jar.run(folder, "--out", "second").assertRefused("Another RSA Bench or JMH run");
      assertThat(folder.resolve("second")).doesNotExist();
      List<ProcessHandle> forks = awaitFork(first);
      first.process().destroyForcibly();
      Jar.await(() -> forks.stream().noneMatch(JarIT::isRunning));
    } finally {
      first.process().destroy();
    }
  }

  @Test
  void forkThatDiesFailsItsCaseAndTheRunButNotTheRest() throws Exception {
    Jar run = Jar.start(folder, List.of(), TWO_GROUPS);
    awaitFork(run);
    run.process()
        .children()
        .flatMap(ProcessHandle::children)
        .forEach(ProcessHandle::destroyForcibly);

    Outcome outcome = run.finish();

    assertThat(outcome.code()).isEqualTo(1);
    assertThat(outcome.words())
        .contains(
            "Pss.sign bits=1024 messageBytes=32 provider=BC failed",
            "PSS verify on Bouncy Castle (BC) takes");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  @Tag(Jar.EACH_JDK)
  void withoutFontsTheTablesAreStillWritten() throws Exception {
    Path noFonts = Files.writeString(folder.resolve("fonts.properties"), "");

    Outcome report =
        Jar.start(
                folder,
                List.of("-Dsun.awt.fontconfig=" + noFonts),
                "report",
                Runs.cubic(folder.resolve("run")),
                "--out",
                "page")
            .finish();

    assertThat(report.succeeded().err()).contains("fonts-dejavu-core");
    assertThat(folder.resolve("page/report.md"))
        .content()
        .contains("Median time per call")
        .doesNotContain(".png");
  }

  @Test
  void everyFileIsTheSameUnderGermanAndTurkishLocales() throws Exception {
    Path run = Runs.cubic(folder.resolve("run"));
    for (String language : List.of("en", "de", "tr")) {
      List<String> locale =
          List.of(
              "-Duser.language=" + language, "-Duser.country=" + language.toUpperCase(Locale.ROOT));
      Jar.start(folder, locale, "report", run, "--format", "LATEX", "--out", language)
          .finish()
          .succeeded();
    }

    try (Stream<Path> walk = Files.walk(folder.resolve("en"))) {
      List<Path> files =
          walk.filter(Files::isRegularFile).map(folder.resolve("en")::relativize).toList();
      assertThat(files).hasSizeGreaterThan(20);
      for (Path file : files) {
        assertThat(Stream.of("de", "tr").map(language -> folder.resolve(language).resolve(file)))
            .allSatisfy(
                other ->
                    assertThat(other).hasSameBinaryContentAs(folder.resolve("en").resolve(file)));
      }
    }
  }

  /** Waits until JMH's host has started a fork, and returns both. */
  private static List<ProcessHandle> awaitFork(Jar run) throws Exception {
    Jar.await(
        () ->
            run.process()
                .children()
                .flatMap(ProcessHandle::children)
                .anyMatch(
                    fork -> fork.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() > 700));
    return run.process().descendants().toList();
  }

  /** An orphan that has ended, and that nobody has collected yet, still counts as alive. */
  private static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void accentOutsideAUtf8LocaleIsExplained() throws Exception {
    // Through the shell, since this JVM may not be able to pass the accent on either.
    Process process =
        new ProcessBuilder(
                "sh",
                "-c",
                "LC_ALL=C \"$0\" -jar \"$1\" report \"$(printf 'caf\\303\\251.json')\"",
                Jar.JAVA,
                Jar.FILE.toString())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("this locale is not UTF-8", "LC_ALL=C.UTF-8");
    assertThat(process.waitFor()).isEqualTo(2);
  }
}
