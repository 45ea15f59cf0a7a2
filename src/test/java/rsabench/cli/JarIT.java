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
  @TempDir Path folder;

  @Test
  @Tag(Jar.EACH_JDK)
  void runMeasuresAndReportRepeatsIt() throws Exception {
    Outcome run =
        Jar.start(
                folder,
                Jar.STOCK,
                "--profile=quick",
                "--bits=1024,2048",
                "--provider=JDK",
                "--only=keygen|Oaep.encrypt")
            .finish()
            .succeeded();

    assertThat(run.err()).contains("left: pass 1 of 1").doesNotContain("WARNING", "\r[");
    Path made;
    try (Stream<Path> runs = Files.list(folder.resolve("results"))) {
      made = runs.findFirst().orElseThrow();
    }
    // Only the line that says where the details are differs.
    String answer = run.out().substring(0, run.out().lastIndexOf(" are in "));
    assertThat(Cli.report(made).out()).startsWith(answer);
    assertThat(Cli.cases(made))
        .hasSize(4)
        .allMatch(c -> c.number("min") > 0)
        .allMatch(c -> c.number("n") >= (c.text("mode").equals("ss") ? 5 : 60));
    assertThat(Cli.report(made, "--format=json").warningKinds()).doesNotContain("slow-jvm");
    assertThat(Cli.cases(made, "--only", "keygen"))
        .hasSize(2)
        .allMatch(c -> c.get("knownKeys").value().equals(true));
    assertThat(Json.read(made.resolve("run.json")).text("revision"))
        .isEqualTo(Git.origin(null).revision());
    assertThat(Json.read(made.resolve("run.json")).get("cases").items())
        .extracting(c -> c.get("notes").text("servedBy").split(" ")[0])
        .containsOnly("SunRsaSign", "SunJCE");
    assertThat(Json.read(made.resolve("run.json")).get("cases").items())
        .allMatch(c -> c.get("notes").text("sharedJvm").equals("true"));
    assertThat(List.of("report.md", "report.html", "summary.csv", "tables.tex"))
        .allSatisfy(name -> assertThat(made.resolve(name)).isNotEmptyFile());
  }

  @Test
  @Tag(Jar.EACH_JDK)
  void jmhsOwnOptionsGoToJmhWhoseForksLoadEveryProvider() throws Exception {
    assertThat(Jar.run(folder, "-l").succeeded().out()).contains("rsabench.bench.Oaep.decrypt");

    String options =
        "Pss.verify -f 1 -wi 0 -i 2 -r 50ms -foe true -prof gc -rf json -p bits=1024 -p";
    Outcome jmh =
        Jar.run(
            folder,
            (Object[]) (options + " provider=" + String.join(",", Providers.usable())).split(" "));

    // The forks speak through standard output. From JDK 24, JMH's own JVM warns of its Unsafe.
    assertThat(jmh.succeeded().out()).doesNotContain("WARNING");
    assertThat(jmh.err().lines().filter(line -> line.contains("WARNING")))
        .allMatch(line -> line.contains("sun.misc.Unsafe") || line.contains("jmh.util.Utils"));
    assertThat(Cli.report(folder.resolve("jmh-result.json")).out())
        .contains("PSS verify", "gc.alloc.rate.norm");
  }

  @Test
  @Tag(Jar.EACH_JDK)
  void ctrlCEndsTheForksAndKeepsARunThatResumesWhoseForksSharedArchivedClasses() throws Exception {
    // Twenty forks are planned, and the first two tell.
    String line = "--profile thorough --only Pss.verify --bits 1024,2048 --provider JDK --out run";
    Jar first = Jar.start(folder, Jar.STOCK, (Object[]) line.split(" "));
    Jar.await(() -> Files.readString(first.err()).contains("pass 2 of"));
    List<ProcessHandle> forks = awaitFork(first);

    first.process().destroy();

    assertThat(first.finish().err()).contains("Stopped", "run --resume");
    Jar.await(() -> forks.stream().noneMatch(JarIT::isRunning));
    assertThat(Cli.cases(folder.resolve("run"))).hasSize(2);
    assertThat(folder.resolve("run/jmh.json"))
        .content()
        .contains("\"-XX:SharedArchiveFile=classes.jsa\"");
    Jar again = Jar.start(folder, Jar.STOCK, "run", "--resume", "run");
    Jar.await(() -> !again.process().isAlive() || Files.readString(again.err()).contains("pass "));
    again.process().destroy();
    assertThat(again.finish().err()).containsPattern("pass [2-9] of").doesNotContain("pass 1 of");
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
  void everyFileIsTheSameWithTurkishLettersAndDecimalCommas() throws Exception {
    Path run = Runs.cubic(folder.resolve("run"));
    for (String language : List.of("en", "tr")) {
      List<String> flags =
          List.of(
              "-Duser.language=" + language, "-Duser.country=" + language.toUpperCase(Locale.ROOT));
      Jar.start(folder, flags, "report", run, "--format", "LATEX", "--out", language)
          .finish()
          .succeeded();
    }

    try (Stream<Path> walk = Files.walk(folder.resolve("en"))) {
      List<Path> files =
          walk.filter(Files::isRegularFile).map(folder.resolve("en")::relativize).toList();
      assertThat(files).hasSizeGreaterThan(20).contains(Path.of("charts", "pss-sign.png"));
      for (Path file : files) {
        assertThat(folder.resolve("tr").resolve(file))
            .hasSameBinaryContentAs(folder.resolve("en").resolve(file));
      }
    }
  }

  /** Waits until JMH's host has started a fork, and returns both. */
  private static List<ProcessHandle> awaitFork(Jar run) throws Exception {
    Jar.await(
        () ->
            run.process()
                .descendants()
                .anyMatch(
                    fork ->
                        fork.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() > 1000));
    return run.process().descendants().toList();
  }

  /** An orphan that has ended, and that nobody has collected yet, still counts as alive. */
  private static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void accentOutsideAUtf8LocaleIsExplained() throws Exception {
    assumeTrue(Jar.FILE.toString().matches("\\p{ASCII}*"), "Java could not even open the jar");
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
