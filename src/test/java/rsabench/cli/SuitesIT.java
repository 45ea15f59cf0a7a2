package rsabench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.spi.ToolProvider;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.crypto.CryptoProvider;
import rsabench.support.Jar;
import rsabench.support.Json;
import rsabench.support.Outcome;

/** Every benchmark class, native providers and a user's own, in real forks of the packaged jar. */
class SuitesIT {
  private static final String OWN = "rsabench.trial.OwnProvider";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "cold --bits 1024 --provider ACCP --only importPrivate$;1",
        "cold --bits 2048 --provider Conscrypt --only First;1",
        "cold --bits 1024 --provider BC --only Usage.sign --param usage=no-crt;1",
        "multi-prime --bits 1024 --provider JDK --only sign|keygen --param primes=3;5",
        "multi-prime --bits 1024 --provider JDK --only encrypt --param primes=4;2",
        "parallel --bits 1024 --provider BC --param workers=2 --param primes=3;6",
        "signatures --provider BC --param algorithm=ML-DSA-44;3",
        "key-exchange --provider BC --only crypt --param algorithm=ML-KEM-768;2",
        "ciphers --provider JDK --param algorithm=ChaCha20-Poly1305 --param messageBytes=64;2",
        "hybrid --provider JDK --param algorithm=RSA-1024 --param rekeyEvery=10;3"
      })
  void suiteMeasuresAndAnswers(String line, int cases) throws Exception {
    String provider = line.replaceAll(".*--provider (\\w+).*", "$1");
    Assumptions.assumeTrue(CryptoProvider.named(provider).unavailable().isEmpty());
    Outcome run =
        Jar.run(folder, (Object[]) ("run " + line + " --profile quick --out run").split(" "))
            .succeeded();
    assertThat(run.out()).contains("The answer");
    assertThat(run.err()).doesNotContain("WARNING");
    assertThat(Cli.cases(folder.resolve("run"))).hasSize(cases);
  }

  @Test
  void resourcesAreMeasuredAndEnergyIsNeverGuessed() throws Exception {
    Outcome run =
        Jar.start(
                folder,
                List.of("-Drsabench.powercap=absent"),
                "--only",
                "Oaep.encrypt",
                "--bits",
                "2048",
                "--provider",
                "JDK",
                "--profile",
                "quick",
                "--resources",
                "--out",
                "run")
            .finish()
            .succeeded();
    assertThat(run.out()).contains("Peak resident", "not measured");
    Json metrics = Cli.cases(folder.resolve("run")).get(0).get("secondary");
    // At least the ciphertext, and nothing like a whole iteration's worth.
    assertThat(metrics.get("resources.allocated").number("score")).isBetween(256.0, 100_000.0);
    assertThat(metrics.get("resources.cpu").number("score")).isPositive();
    assertThat(metrics.get("resources.energy").number("score")).isNull();
  }

  @Test
  void usersOwnProviderIsCheckedThenTimedAndSkippedWhereItHasNothing() throws Exception {
    Path jar = folder.resolve("own.jar");
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(
            System.out,
            System.err,
            "cf",
            jar.toString(),
            "-C",
            Path.of("target", "test-classes").toString(),
            "rsabench/trial");
    Function<String, Object[]> line =
        out ->
            new Object[] {
              "--provider-jar",
              jar,
              "--provider",
              OWN,
              "--only",
              "sign|encrypt",
              "--bits",
              "1024",
              "--profile",
              "quick",
              "--out",
              out
            };
    assertThat(Jar.run(folder, line.apply("right")).succeeded().words())
        .contains("PSS sign on " + OWN + " takes", "Own 4.2", "has no RSA/ECB/OAEPPadding");
    Outcome wrong = Jar.start(folder, List.of("-Dwrong=true"), line.apply("wrong")).finish();
    assertThat(wrong.code()).isEqualTo(1);
    assertThat(wrong.words())
        .contains("another provider rejects its signature")
        .doesNotContain(" takes ");
  }

  @Test
  void schemeThatOneSideLacksIsSkippedAndTheRestCompared() throws Exception {
    Path security =
        Files.writeString(folder.resolve("no-ec.security"), "security.provider.3=SunJSSE\n");
    Outcome outcome =
        Jar.run(
                folder,
                "compare",
                "--suite",
                "signatures",
                "--only",
                "verify",
                "--provider",
                "JDK",
                "--param",
                "algorithm=Ed25519,RSA-1024",
                "--param",
                "padding=PSS",
                "--baseline-jvm-arg=-Djava.security.properties=" + security,
                "--warm-up",
                "300ms",
                "--budget",
                "1s",
                "--threshold",
                "900%",
                "--format",
                "json")
            .succeeded();
    assertThat(outcome.cases()).hasSize(1);
    assertThat(outcome.json().get("notMeasured").items().get(0).text("reason"))
        .isEqualTo("SunRsaSign has no Ed25519 here.");
  }

  @Test
  void jarNamesTheLicenceOfEveryLibraryThatDeclaresItself() throws IOException {
    try (ZipFile jar = new ZipFile(Path.of("target", "benchmarks.jar").toFile())) {
      String notices =
          new String(
              jar.getInputStream(jar.getEntry("META-INF/THIRD-PARTY.md")).readAllBytes(), UTF_8);
      assertThat(
              jar.stream()
                  .map(entry -> entry.getName())
                  .filter(name -> name.endsWith("/pom.properties"))
                  .map(name -> name.split("/")[2]))
          .hasSizeGreaterThan(10)
          .allSatisfy(group -> assertThat(notices).contains(group));
    }
  }
}
