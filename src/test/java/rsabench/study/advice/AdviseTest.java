package rsabench.study.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.cli.Cli;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Selection;
import rsabench.results.CaseId;
import rsabench.study.suites.Suites;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Runs;

class AdviseTest {
  @TempDir static Path folder;
  private static Path rsa;
  private static Path signatures;

  @BeforeAll
  static void makeRuns() {
    rsa = Runs.cubic(folder.resolve("rsa"));
    List<CaseId> ids =
        Suites.named("signatures")
            .plan(new Selection(Map.of("provider", List.of("BC")), null))
            .cases()
            .stream()
            .map(PlannedCase::id)
            .toList();
    signatures =
        Runs.save(
            folder.resolve("signatures"),
            "signatures",
            ids,
            3,
            (id, fork, turn) -> id.params().toString().contains("ML-DSA") ? 300 : 100);
  }

  @Test
  void coresAreRateTimesMeanOverUtilisationAndTheAnswerComesFirst() {
    String line =
        "--policy bsi --until 2030 --signs-per-second 500 --verifies-per-second 100 --utilisation"
            + " 50%";
    Json json = json(rsa, line);
    Json best = json.get("options").items().get(0);
    assertThat(best.number("cores")).isCloseTo(600 * 3.375e-3 / 0.5, within(1e-9));
    assertThat(best.number("costAgainstRsa2048")).isCloseTo(3.375, within(1e-9));
    assertThat(best.number("jwtCharacters")).isEqualTo(512);
    assertThat(best.get("keygen").number("n")).isEqualTo(3 * Runs.TURNS);
    assertThat(best.get("sign").number("p99UnderLoad"))
        .isGreaterThan(best.get("sign").number("median"));
    assertThat(json.get("rejected").items())
        .extracting(each -> each.text("algorithm") + " " + each.text("padding"))
        .contains("RSA-1024 PSS", "RSA-2048 PSS", "RSA-3072 PKCS1")
        .doesNotContain("RSA-3072 PSS");
    assertThat(advise(rsa, line + " --format text").words())
        .startsWith(
            "For signatures use RSA-3072 PSS (PS256) on SunRsaSign, which needs 4.05 cores. =")
        .contains("The policy bsi allows it until the end of 2035.")
        .contains("Test CPU", "not checked against the primary text")
        .containsOnlyOnce("compliance certificate")
        .doesNotContain("this machine");
  }

  @Test
  void whereNoRsaIsAllowedThePostQuantumOptionsComeEvenWithFamilyRsa() {
    Json json = json(signatures, "--until 2036 --family rsa");
    assertThat(json.text("answer"))
        .startsWith("No RSA size qualifies for signatures, so use ML-DSA");
    assertThat(algorithms(json, "options")).containsExactly("ML-DSA-44", "ML-DSA-65", "ML-DSA-87");
    assertThat(algorithms(json(signatures, "--until 2035 --family rsa"), "options"))
        .containsOnly("RSA-2048", "RSA-3072");
    assertThat(algorithms(json(signatures, "--policy cnsa2 --until 2032"), "options"))
        .containsExactly("ML-DSA-87");
  }

  @Test
  void deprecatedOptionRanksBelowADearerOneThatIsNot() {
    assertThat(json(signatures, "--until 2030").text("answer")).doesNotContain("ML-DSA");
    assertThat(json(signatures, "--until 2031").text("answer"))
        .startsWith("For signatures use ML-DSA-44");
  }

  @Test
  void whatWasNotMeasuredIsNamedAndNeverRanked() {
    Json json = json(rsa, "--policy cnsa2 --until 2032");
    assertThat(algorithms(json, "options")).isEmpty();
    assertThat(json.text("answer"))
        .contains("No RSA size qualifies", "the data lacks what cnsa2 allows: ML-DSA-87");
    assertThat(algorithms(json(rsa, "--until 2030 --family rsa --bits 8192"), "notMeasured"))
        .containsExactly("RSA-8192");
  }

  @Test
  void limitsRejectAndTheNearestMissIsNamed() {
    assertThat(
            json(rsa, "--until 2030 --family rsa --provider JDK --signs-per-second 600 --p99 2ms")
                .text("answer"))
        .contains(
            "Nothing qualifies",
            "nearest miss is RSA-2048 PSS on SunRsaSign",
            "a lower --utilisation");
    assertThat(
            algorithms(
                json(rsa, "--until 2030 --signs-per-second 600 --p99 2ms --utilisation 0.1"),
                "options"))
        .containsOnly("RSA-2048");
    assertThat(json(signatures, "--until 2036 --max-signature-bytes 2000").text("answer"))
        .contains("nearest miss is ML-DSA-44", "2,420 bytes");
  }

  @Test
  void signaturesAndKeyEstablishmentAreAdvisedApart() {
    assertThat(
            json(rsa, "--policy bsi --until 2033 --signs-per-second 1 --decrypts-per-second 1")
                .text("answer"))
        .contains("For signatures use RSA-3072", "No RSA size qualifies for key establishment");
  }

  @Test
  void onlyWhatTheQuestionNeedsIsPlanned() {
    assertThat(
            Cli.line(
                    "advise --policy cnsa2 --until 2032 --verifies-per-second 5 --provider BC"
                        + " --dry-run --format json")
                .succeeded()
                .cases())
        .extracting(
            each ->
                each.text("benchmark").replace("rsabench.bench.", "")
                    + " "
                    + each.get("params").text("algorithm"))
        .containsExactly(
            "Signatures.verify RSA-2048",
            "Signatures.verify ML-DSA-87",
            "KeyPairs.keygen ML-DSA-87");
  }

  @ParameterizedTest
  @CsvSource({
    "--policy fips, neither a policy nor a file",
    "--until 32, a year",
    "--utilisation 70, 5% to 100%",
    "--signs-per-second NaN, A rate",
    "--signs-per-second=-1, A rate",
    "--signs-per-second 0, Every rate is 0",
    "--family ec, --family takes rsa",
    "--p99 10, not a time",
    "--profile quick, measures nothing",
    "--provider Nobody, Nobody"
  })
  void badQuestionIsRefused(String line, String message) {
    run(rsa, line).assertRefused(message);
  }

  private static List<String> algorithms(Json json, String list) {
    return json.get(list).items().stream().map(each -> each.text("algorithm")).toList();
  }

  private static Json json(Path from, String line) {
    return advise(from, line + " --format json").json();
  }

  private static Outcome advise(Path from, String line) {
    return run(from, line).succeeded();
  }

  private static Outcome run(Path from, String line) {
    return Cli.line("advise --from", from, line);
  }
}
