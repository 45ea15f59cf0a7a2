package rsabench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rsabench.support.Jar;

/** The packaged jar at a shell's prompt. */
class ShellIT {
  @TempDir Path folder;

  @Test
  void versionNamesJmhAndEachProvider() throws Exception {
    assertThat(Jar.run(folder, "--version").succeeded().out())
        .containsPattern("RSA Bench \\d")
        .contains("JMH 1.37", "SunRsaSign ", "BC 1.", "Conscrypt")
        .containsPattern("Corretto|ACCP")
        .doesNotContain("Conscrypt 1.0");
  }

  @Test
  void noColorOutranksEvenForcedColour() throws Exception {
    assertThat(help(Map.of("CLICOLOR_FORCE", "1"))).contains("\u001b[");
    assertThat(help(Map.of("CLICOLOR_FORCE", "1", "NO_COLOR", "1"))).doesNotContain("\u001b");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void completionOffersValuesAndDefinesACommandWhereverTheJarLies() throws Exception {
    Path odd = Files.createDirectory(folder.resolve("it's $(touch x) here"));
    Files.copy(Jar.FILE, odd.resolve("benchmarks.jar"));
    ProcessBuilder bash =
        new ProcessBuilder(
            "bash",
            "-c",
            """
            source <(java -jar benchmarks.jar completion)
            cd ..
            tab() {
              COMP_WORDS=(rsa-bench "$@") COMP_CWORD=$# COMP_LINE="rsa-bench $*"
              _complete_rsa-bench 2> /dev/null
              echo "${COMPREPLY[*]}"
            }
            tab adv; tab run sig; tab run --profile q; tab report --format l; tab reproduce na
            rsa-bench --version
            """);
    Process shell = bash.directory(odd.toFile()).redirectErrorStream(true).start();

    assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8))
        .startsWith("advise\nsignatures\nquick\nlatex\nnaderi-2026\nRSA Bench ");
    assertThat(folder.resolve("x")).doesNotExist();
  }

  private String help(Map<String, String> environment) throws Exception {
    return Jar.start(folder, environment, List.of(), "run", "--help").finish().succeeded().out();
  }
}
