package rsabench.study.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PRIMES;
import static rsabench.catalog.Param.REKEY_EVERY;
import static rsabench.catalog.Param.USAGE;
import static rsabench.catalog.Param.WORKERS;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import rsabench.analysis.cases.Lists;
import rsabench.cli.Cli;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Selection;
import rsabench.results.CaseId;
import rsabench.support.Runs;

/** Each suite's plan, and its report on made-up times. */
class SuitesTest {
  @TempDir Path folder;

  static Stream<String> names() {
    return Suites.ALL.stream().map(Suite::name);
  }

  @ParameterizedTest
  @MethodSource("names")
  void anyOneBenchmarkOfASuiteGetsItsAnswerAndEveryCaseIsExported(String suite) {
    for (List<CaseId> ids : Lists.grouped(cases(suite), CaseId::benchmark)) {
      Path run =
          Runs.save(folder.resolve(ids.get(0).shortName()), ids, 2, (id, fork, turn) -> 10 + fork);
      assertThat(Cli.report(run).out()).as(ids.get(0).shortName()).contains("The answer");
      assertThat(Cli.cases(run)).hasSameSizeAs(ids);
    }
  }

  @Test
  void coldSetsTheFirstCallAndEachUsageAgainstAWarmReusedObject() {
    Map<String, Double> usages = Map.of("reused", 1000.0, "fresh", 1500.0, "no-crt", 4000.0);
    assertThat(
            report(
                "cold",
                (id, fork, turn) ->
                    id.shortName().startsWith("First")
                        ? 90_000
                        : usages.getOrDefault(USAGE.of(id), 20.0)))
        .containsSubsequence(
            "first signature takes 90.0 ms on SunRsaSign (the JDK's own provider) at 2048 bits,"
                + " 90.0 times as long as a signature after warm-up",
            "SunRsaSign 2048 90.0 20.0 20.0",
            "BC 4096 1.00 1.50 (1.50 to 1.50) 4.00 (4.00 to 4.00)");
  }

  @Test
  void signaturesNameTheFastestAndGiveEachSchemeItsKeyGenerationAndSizes() {
    assertThat(
            report(
                "signatures",
                (id, fork, turn) ->
                    id.method().equals("keygen")
                        ? (id.params().containsKey("bits") ? 900 : 70)
                        : id.describe().contains("Ed25519 messageBytes=32 padding=none provider=BC")
                            ? 50
                            : 400))
        .containsSubsequence(
            "Signing is fastest with Ed25519 on Bouncy Castle (BC), at 50.0 us. RSA-2048 PSS takes"
                + " 8.00 times as long",
            "RSA-3072 PKCS1 128 BC 400 400 900",
            "Ed25519 128 BC 50.0 50.0 70.0",
            "ECDSA-P521 256 133 132",
            "ML-DSA-65 192 1,952 3,309");
  }

  @Test
  void ciphersGiveMegabytesFromTheMedianTime() {
    assertThat(report("ciphers", (id, fork, turn) -> MESSAGE_BYTES.number(id) / 500.0))
        .contains(
            "For 64 bytes, AES-128-GCM on SunRsaSign (the JDK's own provider) is fastest to"
                + " encrypt: 128 ns, or 500 MB/s, in a tie with",
            "ChaCha20-Poly1305 BC 500 500 500 500 500");
  }

  @Test
  void hybridSpreadsTheExchangeByTheMeanAndShowsItInTheTail() {
    assertThat(
            report(
                "hybrid",
                (id, fork, turn) ->
                    !id.params().containsKey("rekeyEvery")
                        ? 3000
                        : turn % REKEY_EVERY.number(id) == 0 ? 402 : 2))
        .containsSubsequence(
            "a message costs 402 us when a key serves 1",
            "X25519 BC 402 42.0",
            "X25519 BC 10 2.00 402 402",
            "SunRsaSign ECDSA-P256 3.00 333");
  }

  @Test
  void multiPrimeMarksEveryKeyBeyondTheCapAndOpensWithOneThatMayBeUsed() {
    String report = report("multi-prime", (id, fork, turn) -> 2400.0 / PRIMES.number(id));
    assertThat(report)
        .containsSubsequence(
            "PSS sign at 4096 bits is 2.00 times as fast with 4 primes as with two, where theory"
                + " gives 4.00",
            "elliptic-curve factoring",
            "2048 engine 3 800 1.50 (1.50 to 1.50) 2.25",
            "3072 engine 4 insecure: over 3 primes 600",
            "4096 engine 4 600",
            "4096 engine 8 insecure: over 4 primes 300 4.00 (4.00 to 4.00) 16.0",
            "Every case",
            "insecure: over 4 primes");
  }

  @Test
  void parallelFitsTheSerialFractionOnlyToRowsThatHaveTheirCores() {
    // Two cores: a fifth of the work is serial, but for the control's.
    String report =
        report(
            "parallel",
            (id, fork, turn) ->
                id.method().equals("arithmetic")
                    ? 1000.0 / Math.min(2, WORKERS.number(id))
                    : 200 + 800.0 / Math.min(2, WORKERS.number(id)));
    assertThat(report)
        .containsSubsequence(
            "Speed-up on 2 threads: 2.00 for Control",
            "1.67 for CRT branches, 4096 bits, 2 primes;",
            "2 primes 2 600 1.67 (1.67 to 1.67) 0.833 0.833 CRT",
            "2 primes 4 600 1.67 (1.67 to 1.67) 0.417 0.833 oversubscribed",
            "Serial fraction",
            "Prime search, 2048 bits 0.200");
  }

  @Test
  void otherCurvesAreReachedOnBouncyCastleAndSkippedElsewhereWithTheReason() {
    assertThat(
            Cli.run(
                    "run",
                    "signatures",
                    "--dry-run",
                    "--only",
                    "sign$",
                    "--param",
                    "algorithm=ecdsa-b571",
                    "--format",
                    "json")
                .cases())
        .extracting(
            c -> c.get("params").text("provider"),
            c -> c.text("status"),
            c -> String.valueOf(c.text("reason")).contains("refuses ECDSA-B571"))
        .containsExactly(tuple("BC", "pending", false), tuple("SunRsaSign", "skipped", true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "signatures --param algorithm=DSA|ML-DSA-87",
        "signatures --param padding=OAEP|PSS, PKCS1",
        "ciphers --param algorithm=DES|AES-128-GCM",
        "ciphers --bits 2048|parameter 'bits'",
        "hybrid --param algorithm=X25519+|ML-KEM-768",
        "cold --param usage=old|no-crt",
        "--provider java.lang.String|not a java.security.Provider",
        "--provider-jar pom.xml|needs --provider",
        "--provider-jar pom.xml --provider a.B|not a jar"
      })
  void unknownValueIsRefusedWithTheChoices(String line, String message) {
    Cli.line("run --dry-run", line).assertRefused(message);
  }

  private String report(String suite, Runs.Timing timing) {
    return Cli.report(Runs.save(folder, suite, cases(suite), 3, timing)).words();
  }

  private static List<CaseId> cases(String suite) {
    return Suites.named(suite).plan(new Selection(Map.of(), null)).cases().stream()
        .map(PlannedCase::id)
        .toList();
  }
}
