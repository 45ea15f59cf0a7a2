package rsabench.study.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.JAVA;
import static rsabench.catalog.Param.KEY;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.catalog.Param.WORKERS;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.analysis.cases.Lists;
import rsabench.catalog.Benchmark;
import rsabench.cli.Cli;
import rsabench.measure.plan.Grouping;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.results.CaseId;
import rsabench.results.run.KeyFacts;
import rsabench.results.run.Request;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Runs;

/** Plans and reports with the user's digest, key and JDKs. */
class OwnParametersTest {
  private static final KeyFacts P384 =
      new KeyFacts("P384", 384, null, "ab".repeat(32), KeyFacts.Source.FILE);

  @TempDir Path folder;

  @Test
  void usualDigestLeavesEveryCaseAsStoredBaselinesHaveIt() {
    assertThat(Suites.plan(request("rsa", Map.of("digest", List.of("sha256")))).statuses())
        .isEqualTo(Suites.plan(request("rsa", Map.of())).statuses());
  }

  @Test
  void digestNamesOnlyTheCasesThatItChanges() {
    Plan plan = Suites.plan(request("signatures", Map.of("digest", List.of("SHA-384"))));
    assertThat(plan.cases().stream().map(PlannedCase::id).filter(DIGEST::isIn).map(ALGORITHM::of))
        .containsOnly("RSA-2048", "RSA-3072", "ECDSA-P256", "ECDSA-P521");
  }

  @Test
  void digestThatDoesNotFitTheKeyIsSkippedWithTheReason() {
    Plan plan = Suites.plan(request("rsa", Map.of("digest", List.of("SHA-512"))));
    assertThat(plan.skipped().keySet()).hasSize(8).allMatch(id -> BITS.number(id) == 1024);
    assertThat(plan.skipped().values())
        .containsOnly(
            "OAEP with SHA-512 at 1024 bits holds no message at all.",
            "PSS with SHA-512 and a 64-byte salt needs 1034 bits or more.");
  }

  @ParameterizedTest
  @CsvSource({
    "rsa, MD5, Choose from SHA-1",
    "rsa, 'SHA-1,SHA-384', one digest",
    "ciphers, SHA-384, has a parameter 'digest'"
  })
  void digestThatCannotApplyIsRefused(String suite, String digest, String cause) {
    Cli.run("run", suite, "--digest", digest, "--dry-run").assertRefused(cause);
  }

  @Test
  void ecKeyChoosesItsCurve() {
    Plan plan = Suites.plan(request(Suites.usual(P384), Map.of()).with(P384, List.of()));
    assertThat(plan.cases())
        .extracting(PlannedCase::id)
        .hasSize(6)
        .allMatch(
            id ->
                ALGORITHM.of(id).equals("ECDSA-P384")
                    && KEY.isIn(id) != id.method().equals("keygen"));
    assertThatThrownBy(() -> Suites.plan(request("rsa", Map.of()).with(P384, List.of())))
        .hasMessageContaining("suite signatures");
  }

  @Test
  void whatThisJdkLacksIsLeftToTheForksOfAnother() {
    Request request = request("signatures", Map.of("algorithm", List.of("ECDSA-brainpoolP256r1")));
    assertThat(Suites.plan(request).skipped()).isNotEmpty();
    assertThat(Suites.plan(request.with(null, List.of("25"))).skipped()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 5, 7})
  void jdksOfACaseAlwaysTakeTurnsTogether(int largest) {
    Plan plan = Suites.plan(request("rsa", Map.of()).with(null, List.of("17", "25")));
    assertThat(Grouping.groups(plan.cases(), largest))
        .allSatisfy(
            group -> {
              assertThat(group.size()).isLessThanOrEqualTo(Math.max(2, largest));
              assertThat(Lists.grouped(group, each -> each.id().without("java")))
                  .allMatch(same -> same.size() == 2);
            })
        .flatMap(group -> group)
        .hasSize(80);
  }

  @Test
  void reportOpensWithWhatTheUpgradeChanges() {
    Request request =
        request("rsa", Map.of("bits", List.of("2048"), "provider", List.of("BC")))
            .with(null, List.of("17", "25"));
    Map<String, Double> change = Map.of("sign", 0.5, "verify", 1.25);
    Path run =
        Runs.save(
            folder.resolve("run"),
            request,
            Suites.plan(request).cases().stream().map(PlannedCase::id).toList(),
            3,
            (id, fork, turn) ->
                JAVA.of(id).equals("17")
                    ? 100
                    : id.method().equals("encrypt")
                        ? 90 + 15 * fork
                        : 100 * change.getOrDefault(id.method(), 1.0),
            Map.of());

    assertThat(Cli.report(run).words())
        .containsSubsequence(
            "verdicts on 5 cases are: 1 slower, 1 inconclusive, 2 same, 1 faster.",
            "loss is in PSS verify, 2048 bits on Bouncy Castle (BC), which takes 1.25",
            "gain is in PSS sign, 2048 bits on BC, which takes 0.500",
            "What an RSA key size costs on JDK 17",
            "What an RSA key size costs on JDK 25");
    assertThat(
            Cli.line("advise --until 2027 --current PS256-2048 --signs-per-second 700 --from", run)
                .succeeded()
                .words())
        .startsWith(
            "For signatures use RSA-2048 PSS (PS256) on BC with JDK 25, which needs 0.0500 cores.")
        .contains("0.500 times as much as today's", "takes 1.25 times as long to verify");
  }

  @Test
  void tablesNameTheProviderThatServedAndJsonKeepsTheParameter() {
    Request request =
        request(
            "signatures", Map.of("algorithm", List.of("ECDSA-P256"), "provider", List.of("SunEC")));
    Path run =
        Runs.save(
            folder.resolve("run"),
            request,
            Suites.plan(request).cases().stream().map(PlannedCase::id).toList(),
            2,
            (id, fork, turn) -> 10,
            Map.of("servedBy", "SunEC 17"));

    assertThat(Cli.report(run).words())
        .contains("ECDSA-P256 on SunEC")
        .doesNotContain("SunRsaSign");
    assertThat(Cli.cases(run))
        .extracting(each -> each.get("params").text("provider"))
        .containsOnly("SunRsaSign");
  }

  @Test
  void tokenIsAdvisedInSessionsAndIsNeverOversubscribed() {
    List<CaseId> ids =
        Stream.concat(
                Stream.of(Runs.rsa("Pss.sign", 2048, "PKCS11")),
                Stream.of(1, 8)
                    .map(
                        workers ->
                            Benchmark.SHARED_KEY.id(
                                Map.of(PROVIDER, "PKCS11", BITS, 2048, WORKERS, workers))))
            .toList();
    Path run =
        Runs.save(
            folder.resolve("run"),
            ids,
            3,
            (id, fork, turn) -> WORKERS.of(id).equals("8") ? 2500 : 20_000);

    Outcome advice = Cli.run("advise", "--from", run, "--signs-per-second", "350").succeeded();
    assertThat(advice.words()).contains("needs 10.0 sessions", "50.0 calls a second each");
    assertThat(
            Cli.line("advise --signs-per-second 350 --format json --from", run)
                .json()
                .get("warningKinds")
                .items())
        .extracting(Json::value)
        .contains("sessions-assumed");
    assertThat(Cli.report(run).words()).contains("Speed-up on 8 threads: 8.00");
  }

  private static Request request(String suite, Map<String, List<String>> params) {
    return new Request(List.of(suite), params, null, "standard", 1, false);
  }
}
