package rsabench.study.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.cli.Cli;
import rsabench.measure.load.FakeLoad;
import rsabench.support.Json;
import rsabench.support.Outcome;

class LoadReportTest {
  @TempDir Path folder;

  @Test
  void storedRunOpensWithTheAnswerAndAFailedCaseLeavesTheOthers() {
    Path run = FakeLoad.save(folder.resolve("run"), null, 2, "2048", "3072", "4096");
    Outcome report = Cli.report(run);

    assertThat(report.words())
        .contains(
            "On 2 threads, RS256 with 2048 bits on SunRsaSign (the JDK's own provider) can sign at"
                + " most 1,600 times a second, so plan for 1,120; RS256 with 3072 bits on"
                + " SunRsaSign manages 474 (30% of that), so plan for 332. At those rates, 99 in"
                + " 100 calls took up to 30.0 ms and 30.0 ms.")
        .contains("failed It broke.");
    assertThat(warningKinds(run)).contains(new Json("unfinished-load"));
    Json first = Cli.cases(run).get(0);
    assertThat(first.map())
        .containsEntry("algorithm", "RSA-2048")
        .containsEntry("jose", "RS256")
        .containsEntry("threads", 2)
        .containsEntry("maxPerSecond", 1600.0);
    assertThat(first.get("steps").items())
        .extracting(step -> step.number("offered"))
        .containsExactly(400.0, 800.0, 1120.0, 1360.0, 1520.0);
    assertThat(first.get("steps").items().get(0).map())
        .containsEntry("p99", 0.03)
        .containsEntry("p999", null);
  }

  @Test
  void oneRateGetsAVerdictAndMoreThreadsThanCoresAreNamed() {
    Path run = FakeLoad.save(folder.resolve("run"), 1000.0, 4, "2048", "3072");
    Outcome report = Cli.report(run);

    assertThat(report.words())
        .contains(
            "On 4 threads, but only 2 cores, RS256 with 2048 bits on SunRsaSign (the JDK's own"
                + " provider) sustains 1,000 calls a second")
        .contains("1,000 calls a second to sign is not sustained by RS256 with 3072 bits");
    assertThat(warningKinds(run)).contains(new Json("threads-beyond-cores"));
  }

  @Test
  void loadRunIsNeitherComparedNorResumedNorReadInPart() throws IOException {
    Path run = FakeLoad.save(folder.resolve("run"), null, 2, "2048");
    Cli.run("compare", run, run).assertRefused("too few for a verdict");
    Cli.run("run", "--resume", run).assertRefused("Run load again");
    Files.writeString(run.resolve("load.json"), "[]");
    Cli.run("report", run).assertRefused("load.json lacks");
    Files.delete(run.resolve("load.json"));
    Cli.run("report", run).assertRefused("load.json: no such file");
  }

  @ParameterizedTest
  @CsvSource({
    "--algorithm ps384 --bits 3072, Signatures.sign RSA-3072 PSS SHA-384",
    "--algorithm RS256-4096 --operation verify, Signatures.verify RSA-4096 PKCS1 null",
    "'--algorithm EdDSA --bits 2048,3072', Signatures.sign Ed25519 none null",
    "--algorithm ML-DSA-65 --provider BC, Signatures.sign ML-DSA-65 none null",
    "--algorithm RSA-OAEP-256, KeyExchanges.decrypt RSA-2048 OAEP null",
    "--operation decrypt --digest SHA-1, KeyExchanges.decrypt RSA-2048 OAEP SHA-1"
  })
  void namesLeadToTheirCase(String line, String wanted) {
    assertThat(
            Cli.run((Object[]) ("load --dry-run --format json " + line).split(" "))
                .succeeded()
                .cases())
        .extracting(
            each ->
                each.text("benchmark").replace("rsabench.bench.", "")
                    + Stream.of("algorithm", "padding", "digest")
                        .map(name -> " " + each.get("params").map().get(name))
                        .collect(Collectors.joining()))
        .containsExactly(wanted);
  }

  @ParameterizedTest
  @CsvSource({
    "--algorithm HS256, no algorithm 'HS256'",
    "--algorithm ES256 --operation decrypt, that can decrypt",
    "--algorithm PS512 --bits 1024, 1034 bits",
    "--operation keygen, --operation takes",
    "--threads 0, --threads takes",
    "--rate NaN, --rate takes",
    "--rate 0.001, enough for one call",
    "--duration 10ms, --duration takes"
  })
  void badQuestionIsRefused(String line, String cause) {
    Cli.run((Object[]) ("load " + line).split(" ")).assertRefused(cause);
  }

  private static List<Json> warningKinds(Path run) {
    return Cli.report(run, "--format", "json").json().get("warningKinds").items();
  }
}
