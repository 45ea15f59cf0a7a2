package rsabench.study.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.PROVIDER;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.cli.Cli;
import rsabench.measure.load.FakeLoad;
import rsabench.measure.plan.Selection;
import rsabench.results.CaseId;
import rsabench.study.suites.Providers;
import rsabench.study.suites.Suites;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Runs;

/** Advice on the user's own situation: today's choice, cores, use, and measured load. */
class SituationTest {
  @TempDir static Path folder;
  private static Path signatures;

  /** RSA takes 1 ms at 2048 bits and 3 ms at 3072, the rest 0.1 ms, and ACCP half of that. */
  @BeforeAll
  static void makeRun() {
    Map<String, List<String>> chosen =
        Map.of(
            "provider",
            List.of("BC"),
            "algorithm",
            List.of(
                "RSA-2048",
                "RSA-3072",
                "ECDSA-P256",
                "ECDSA-brainpoolP256r1",
                "Ed25519",
                "ML-DSA-65"));
    List<CaseId> ids =
        Suites.named("signatures")
            .plan(new Selection(chosen, Pattern.compile("sign$")))
            .cases()
            .stream()
            .flatMap(
                each ->
                    Stream.of("SunRsaSign", "ACCP").map(name -> each.id().with("provider", name)))
            .toList();
    Map<String, Integer> micros = Map.of("RSA-2048", 1000, "RSA-3072", 3000, "Ed25519", 50);
    signatures =
        Runs.save(
            folder.resolve("signatures"),
            ids,
            3,
            (id, fork, turn) ->
                micros.getOrDefault(ALGORITHM.of(id), 100)
                    * (PROVIDER.of(id).equals("ACCP") ? 0.5 : 1));
  }

  @Test
  void todaysChoiceComesFirstEvenWhereThePolicyRejectsIt() {
    Json json =
        json("--current RS256-2048 --cores 4 --policy bsi --family rsa --signs-per-second 1400");

    assertThat(json.text("answer"))
        .isEqualTo(
            "For signatures use RSA-3072 PSS (PS256) on ACCP, which needs 3.00 cores. It costs 1.50"
                + " times as much as today's choice. The policy bsi allows it until the end of"
                + " 2035. ACCP needs a native dependency for Linux or macOS,"
                + " software.amazon.cryptools:AmazonCorrettoCryptoProvider. Your 4 cores can sign"
                + " at most 2,670 times a second. Today's RSA-2048 PKCS1 (RS256) on SunRsaSign"
                + " needs 2.00 cores. Your 4 cores can sign at most 4,000 times a second. The"
                + " policy bsi does not allow it.");
    assertThat(json.get("options").items())
        .extracting(
            each ->
                Stream.of("jose", "status", "fits", "sizeAgainstCurrent")
                        .map(name -> each.map().get(name) + " ")
                        .collect(Collectors.joining())
                    + Math.round(each.number("costAgainstCurrent") * 10))
        .containsExactly(
            "RS256 disallowed true 1.0 10",
            "PS256 allowed true 1.5 15",
            "PS256 allowed false 1.5 30");
  }

  @Test
  void whereNothingFitsTheAnswerSaysSo() {
    assertThat(json("--cores 1 --family rsa --signs-per-second 5000").text("answer"))
        .contains("needs 3.57 cores, or 4 machines.", "No option fits your cores");
  }

  @Test
  void fitIsUndecidedWhereTheIntervalHoldsTheCores() {
    Path noisy =
        Runs.save(
            folder.resolve("noisy"),
            List.of(Runs.rsa("Pss.sign", 2048, "BC")),
            3,
            (id, fork, turn) -> 900 + 100 * fork);
    assertThat(
            Cli.run("advise", "--from", noisy, "--cores", "1", "--signs-per-second", "690")
                .succeeded()
                .words())
        .contains("too close to tell whether it fits");
  }

  @Test
  void todaysChoiceIsKeptWhereNoGainIsShown() {
    List<CaseId> ids =
        List.of(Runs.rsa("Pss.sign", 2048, "SunRsaSign"), Runs.rsa("Pss.sign", 2048, "BC"));
    Path close =
        Runs.save(
            folder.resolve("close"),
            ids,
            3,
            (id, fork, turn) -> (id.equals(ids.get(0)) ? 1000 : 990) + 20 * fork);
    assertThat(
            Cli.run("advise", "--from", close, "--current", "PS256-2048", "--signs-per-second", "1")
                .succeeded()
                .words())
        .startsWith("Keep RSA-2048 PSS (PS256) on SunRsaSign");
  }

  @ParameterizedTest
  @CsvSource({"jwt, ECDSA-P256", "tls, ECDSA-P256", "code, RSA-3072"})
  void cheapestThatTheUseCanDeployWithNoReservationIsAdvised(String use, String best) {
    assertThat(json("--signs-per-second 1").get("options").items().get(0).text("algorithm"))
        .isEqualTo("Ed25519");
    assertThat(
            json("--signs-per-second 1 --for " + use)
                .get("options")
                .items()
                .get(0)
                .text("algorithm"))
        .isEqualTo(best);
  }

  @Test
  void whatAUseCannotDeployIsRejectedWithItsSource() {
    Json json = json("--signs-per-second 1 --policy bsi --for jwt");
    assertThat(json.get("rejected").items())
        .filteredOn(each -> each.text("algorithm").equals("ECDSA-brainpoolP256r1"))
        .extracting(each -> each.text("reason"))
        .containsExactly("It has no registered JOSE name, by IANA's registry of JOSE algorithms");
    assertThat(json.get("options").items())
        .anyMatch(each -> each.text("deployment").startsWith("needs newer clients"));
  }

  @Test
  void measuredLoadReplacesTheFloorOnlyWhereItCoversTheQuestion() {
    Path load = FakeLoad.save(folder.resolve("load"), null, 2, "2048");
    String line = "--current RS256-2048 --signs-per-second ";
    Json covered = json(line + "1000 --cores 2 --from", load).get("options").items().get(0);

    assertThat(covered.get("sign").map())
        .containsEntry("p99UnderLoad", 0.03)
        .containsEntry("p99Measured", true)
        .containsEntry("maxPerSecond", 1600.0);
    // One call alone would suggest 2,000 a second, and so room for 1,400.
    assertThat(json(line + "1300 --cores 2 --from", load).get("options").items().get(0).map())
        .containsEntry("fits", false);
    assertThat(
            Stream.of("1600", "100 --cores 1")
                .map(
                    rest ->
                        json(line + rest, "--from", load)
                            .get("options")
                            .items()
                            .get(0)
                            .get("sign")
                            .map()
                            .get("p99Measured")))
        .containsOnly(false);
  }

  @Test
  void floorNamesALoadCommandThatWorks() {
    Json json = json("--family rsa --provider JDK --signs-per-second 1000 --p99 1s");
    String command = json.get("options").items().get(0).text("loadCommand");

    assertThat(command)
        .endsWith(
            "load --algorithm PS256-2048 --operation sign --provider SunRsaSign --threads 2 --rate"
                + " 1000");
    assertThat(json.get("warningKinds").items()).contains(new Json("p99-is-a-floor"));
    assertThat(json.get("warnings").toString()).contains(command);
    Cli.line(command.replaceFirst(".*jar ", ""), "--dry-run").succeeded();
  }

  @Test
  void inputsFromDifferentMachinesAreRefused() {
    Cli.run("advise", "--from", signatures, "--from", "results/reference/rsa")
        .assertRefused("cannot be ranked together");
  }

  @Test
  void todaysChoiceIsPlannedOnEveryUsableProvider() {
    assertThat(
            Cli.line(
                    "advise --current RS512-2048 --policy cabf-code --signs-per-second 1 --dry-run"
                        + " --format json")
                .succeeded()
                .cases())
        .filteredOn(each -> "SHA-512".equals(each.get("params").map().get("digest")))
        .filteredOn(each -> each.text("benchmark").endsWith(".sign"))
        .extracting(each -> each.get("params").text("provider"))
        .containsExactlyElementsOf(Providers.usable());
  }

  @ParameterizedTest
  @CsvSource({
    "--current RS256, needs the size",
    "--current HS256, knows no 'HS256'",
    "--current ES256 --decrypts-per-second 1, no rate",
    "--cores 0, --cores takes",
    "--for ssh, --for takes"
  })
  void badSituationIsRefused(String line, String cause) {
    run(line).assertRefused(cause);
  }

  private static Json json(Object... parts) {
    return run(Stream.concat(Arrays.stream(parts), Stream.of("--format json")).toArray())
        .succeeded()
        .json();
  }

  private static Outcome run(Object... parts) {
    return Cli.line(
        Stream.concat(Stream.of("advise --from", signatures), Arrays.stream(parts)).toArray());
  }
}
