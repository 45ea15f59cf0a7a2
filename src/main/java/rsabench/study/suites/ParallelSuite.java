package rsabench.study.suites;

import static rsabench.catalog.Benchmark.PARALLEL_CONTROL;
import static rsabench.catalog.Benchmark.PARALLEL_CRT;
import static rsabench.catalog.Benchmark.PARALLEL_KEYGEN;
import static rsabench.catalog.Benchmark.SHARED_KEY;
import static rsabench.catalog.Benchmark.SPLIT_MOD_POW;
import static rsabench.catalog.Benchmark.SPLIT_MULTIPLY;
import static rsabench.catalog.Operation.KEYGEN;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.PRIMES;
import static rsabench.catalog.Param.WORKERS;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Benchmark;
import rsabench.crypto.engine.MultiPrimeKey;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.SignatureScheme;
import rsabench.measure.plan.PlannedCase;
import rsabench.results.CaseId;

/** What more threads buy, beside what the machine itself gives for them. */
final class ParallelSuite extends Suite {
  private static final int MOST_WORKERS = 256;
  private static final int SAME_KEYS = 20;
  private static final List<Benchmark> BENCHMARKS =
      List.of(
          PARALLEL_CONTROL,
          PARALLEL_CRT,
          SPLIT_MOD_POW,
          SPLIT_MULTIPLY,
          PARALLEL_KEYGEN,
          SHARED_KEY);

  ParallelSuite() {
    super(
        "parallel",
        "Split exponents, parallel CRT and prime search, and a shared key, on 1 to 8 threads",
        "How much faster RSA is with more threads");
  }

  @Override
  void addCases(Planner planner) {
    planner
        .numbers(WORKERS, 1, MOST_WORKERS, "1", "2", "4", "8")
        .numbers(PRIMES, 2, MultiPrimeKey.MOST_PRIMES, "2", "4", "8");
    planner.add(
        PARALLEL_CONTROL,
        id -> new PlannedCase(id, Duration.ofMillis(5), Duration.ZERO).inGroup(name()));
    planner.bits("4096").add(PARALLEL_CRT, id -> crt(id).inGroup(name()));
    planner
        .bits("2048")
        .add(SPLIT_MOD_POW, id -> RsaCases.signing(id, 2 + 2 * WORKERS.number(id)).inGroup(name()));
    planner.add(SPLIT_MULTIPLY, id -> RsaCases.signing(id, 8).inGroup(name()));
    planner.add(PARALLEL_KEYGEN, ParallelSuite::primeSearch);
    planner.add(SHARED_KEY, id -> RsaCases.signing(id, 12));
  }

  @Override
  public boolean covers(CaseId id) {
    return Benchmark.isAny(BENCHMARKS, id)
        && WORKERS.isNumber(id)
        && (!PARALLEL_CRT.matches(id) || (BITS.isNumber(id) && PRIMES.isNumber(id)));
  }

  @Override
  ReportPart report(CaseSet cases, List<RatioReference> references) {
    return new ParallelReport(cases).build(references);
  }

  private static PlannedCase crt(CaseId id) throws GeneralSecurityException {
    MultiPrimeKey.require(BITS.number(id), PRIMES.number(id));
    return MultiPrimeSuite.onOwnKeys(
        id, RsaCases.signing(id, 1).call().dividedBy(PRIMES.number(id)));
  }

  private static PlannedCase primeSearch(CaseId id) throws GeneralSecurityException {
    SignatureScheme.pss(BITS.number(id)).servedBy(CryptoProvider.JDK);
    return new PlannedCase(id, KEYGEN.roughRsaTime(BITS.number(id)), Duration.ofSeconds(2))
        .withTurns(SAME_KEYS);
  }
}
