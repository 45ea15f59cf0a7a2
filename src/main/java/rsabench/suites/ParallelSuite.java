package rsabench.suites;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rsabench.analysis.Baseline;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Findings;
import rsabench.crypto.CryptoProvider;
import rsabench.crypto.MultiPrimeKey;
import rsabench.crypto.SignatureScheme;
import rsabench.plan.Effort;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Selection;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/** What more threads buy, beside what the machine itself gives for them. */
final class ParallelSuite implements Suite {
  static final String WORKERS = "workers";

  private static final int MOST_WORKERS = 256;
  private static final Effort SAME_KEYS = new Effort(0, 20);

  /** The ways to use more threads, in the order of the report. */
  enum Way {
    CONTROL("ParallelControl.arithmetic", "Control: pure arithmetic"),
    CRT("ParallelCrt.sign", "CRT branches"),
    MOD_POW("SplitExponent.modPow", "Split exponent, modPow"),
    MULTIPLY("SplitExponent.multiply", "Split exponent, multiplying"),
    KEYGEN("ParallelKeys.keygen", "Prime search"),
    SHARED("SharedKey.sign", "16 signatures, shared key");

    final String benchmark;
    final String title;

    Way(String benchmark, String title) {
      this.benchmark = Params.benchmark(benchmark);
      this.title = title;
    }

    static Optional<Way> of(CaseId id) {
      return Arrays.stream(values())
          .filter(way -> way.benchmark.equals(id.benchmark()))
          .findFirst();
    }
  }

  @Override
  public String name() {
    return "parallel";
  }

  @Override
  public String summary() {
    return "Split exponents, parallel CRT and prime search, and a shared key, on 1 to 8 threads";
  }

  @Override
  public String question() {
    return "What more threads buy";
  }

  @Override
  public Plan plan(Selection selection) {
    Planner planner = new Planner(selection);
    List<String> workers = selection.numbers(WORKERS, 1, MOST_WORKERS, List.of("1", "2", "4", "8"));
    Map<String, List<String>> sized =
        Map.of(WORKERS, workers, Params.BITS, Params.bits(selection, "2048"));
    planner.cross(
        Way.CONTROL.benchmark,
        Mode.SAMPLE_TIME,
        Map.of(WORKERS, workers),
        id ->
            new PlannedCase(id, Duration.ofMillis(5), Duration.ZERO, Duration.ZERO).beside(name()));
    planner.cross(
        Way.CRT.benchmark,
        Mode.SAMPLE_TIME,
        Map.of(
            WORKERS,
            workers,
            Params.BITS,
            Params.bits(selection, "4096"),
            MultiPrimeSuite.PRIMES,
            MultiPrimeSuite.primes(selection, "2", "4", "8")),
        id -> {
          MultiPrimeKey.require(
              Params.number(id, Params.BITS), Params.number(id, MultiPrimeSuite.PRIMES));
          return MultiPrimeSuite.onOwnKeys(
                  id, signing(id, 1).call().dividedBy(Params.number(id, MultiPrimeSuite.PRIMES)))
              .beside(name());
        });
    planner.cross(
        Way.MOD_POW.benchmark,
        Mode.SAMPLE_TIME,
        sized,
        id -> signing(id, 2 + 2 * Params.number(id, WORKERS)).beside(name()));
    planner.cross(
        Way.MULTIPLY.benchmark, Mode.SAMPLE_TIME, sized, id -> signing(id, 8).beside(name()));
    planner.cross(
        Way.KEYGEN.benchmark,
        Mode.SINGLE_SHOT,
        sized,
        id -> {
          signing(id, 1);
          return new PlannedCase(
              id,
              RsaOperation.KEYGEN.roughTime(Params.number(id, Params.BITS)),
              Duration.ofSeconds(2),
              Duration.ZERO,
              SAME_KEYS);
        });
    planner.add(Way.SHARED.benchmark, Mode.SAMPLE_TIME, sized, id -> signing(id, 12));
    return planner.plan();
  }

  @Override
  public boolean covers(CaseId id) {
    return Way.of(id)
        .filter(
            way ->
                Params.hasNumbers(id, WORKERS)
                    && (way != Way.CRT
                        || Params.hasNumbers(id, Params.BITS, MultiPrimeSuite.PRIMES)))
        .isPresent();
  }

  @Override
  public Findings report(List<CaseResult> results, List<Baseline> baselines) {
    return new ParallelReport(new Results(results)).findings(baselines);
  }

  /** A case whose call takes about as long as this many signatures. */
  private static PlannedCase signing(CaseId id, int signatures) throws GeneralSecurityException {
    int bits = Params.number(id, Params.BITS);
    SignatureScheme.pss(bits).servedBy(Params.jcaProvider(id).orElse(CryptoProvider.JDK));
    return RsaCases.onTestKeys(
        id, bits, RsaOperation.SIGN.roughTime(bits).multipliedBy(signatures));
  }
}
