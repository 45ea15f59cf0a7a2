package rsabench.study.suites;

import static rsabench.catalog.Benchmark.FIRST_CALL;
import static rsabench.catalog.Benchmark.IMPORT_PRIVATE;
import static rsabench.catalog.Benchmark.IMPORT_PUBLIC;
import static rsabench.catalog.Benchmark.USAGE_SIGN;
import static rsabench.catalog.Benchmark.USAGE_VERIFY;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.USAGE;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.time.Duration;
import java.util.List;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Benchmark;
import rsabench.crypto.key.TestKeys;
import rsabench.measure.plan.PlannedCase;
import rsabench.results.CaseId;

/** The costs that a warm loop over one key hides. */
final class ColdSuite extends Suite {
  static final String REUSED = "reused";
  static final String FRESH = "fresh";
  static final String NO_CRT = "no-crt";

  private static final List<String> USAGES = List.of(REUSED, FRESH, NO_CRT);
  private static final int UNSEEN_KEYS = 100;

  ColdSuite() {
    super(
        "cold",
        "Importing a key, a JVM's first signature, new objects, keys without CRT",
        "What a first call, a new key or a new object costs");
  }

  @Override
  void addCases(Planner planner) {
    planner.bits("2048", "4096").messageBytes(0, "32");
    planner.add(IMPORT_PUBLIC, ColdSuite::importing);
    planner.add(IMPORT_PRIVATE, ColdSuite::importing);
    planner.add(FIRST_CALL, ColdSuite::firstCall);
    List<String> usages = planner.choices(USAGE, USAGES, USAGES);
    planner
        .set(USAGE, usages)
        .add(USAGE_SIGN, id -> RsaCases.signing(id, USAGE.of(id).equals(NO_CRT) ? 4 : 1));
    planner
        .set(USAGE, usages.stream().filter(usage -> !usage.equals(NO_CRT)).toList())
        .add(USAGE_VERIFY, id -> RsaCases.signing(id, 1));
  }

  @Override
  public boolean covers(CaseId id) {
    return Benchmark.isAny(
            List.of(IMPORT_PUBLIC, IMPORT_PRIVATE, FIRST_CALL, USAGE_SIGN, USAGE_VERIFY), id)
        && BITS.isNumber(id);
  }

  @Override
  ReportPart report(CaseSet cases, List<RatioReference> references) {
    return new ColdReport(cases).build();
  }

  private static PlannedCase importing(CaseId id) throws GeneralSecurityException {
    Providers.of(id).instance(KeyFactory::getInstance, "RSA");
    return RsaCases.signing(id, 1).withMoreSetUp(Duration.ofSeconds(1)).withTurns(UNSEEN_KEYS);
  }

  private static PlannedCase firstCall(CaseId id) throws GeneralSecurityException {
    Providers.of(id).instance(KeyFactory::getInstance, "RSA");
    TestKeys.requireShipped(BITS.number(id));
    return RsaCases.signing(id, 1).withTurns(1).withForks(usual -> 5 * usual);
  }
}
