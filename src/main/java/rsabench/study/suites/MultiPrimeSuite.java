package rsabench.study.suites;

import static rsabench.catalog.Benchmark.PRIMES_DECRYPT;
import static rsabench.catalog.Benchmark.PRIMES_ENCRYPT;
import static rsabench.catalog.Benchmark.PRIMES_KEYGEN;
import static rsabench.catalog.Benchmark.PRIMES_SIGN;
import static rsabench.catalog.Operation.KEYGEN;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PADDING;
import static rsabench.catalog.Param.PRIMES;
import static rsabench.catalog.Param.PROVIDER;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Operation;
import rsabench.crypto.engine.MultiPrimeKey;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.key.RsaSizes;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.crypto.scheme.Schemes;
import rsabench.crypto.scheme.SignatureScheme;
import rsabench.measure.plan.PlannedCase;
import rsabench.results.CaseId;

/** What more primes buy, with one engine for every number of them. */
final class MultiPrimeSuite extends Suite {
  /** In the order of its report. */
  static final List<Benchmark> BENCHMARKS =
      List.of(PRIMES_SIGN, PRIMES_DECRYPT, PRIMES_ENCRYPT, PRIMES_KEYGEN);

  MultiPrimeSuite() {
    super(
        "multi-prime",
        "RSA with 2, 3, 4 and 8 primes in one engine, beside the JDK's",
        "How much faster RSA is with more primes");
  }

  @Override
  void addCases(Planner planner) {
    planner
        .messageBytes(0, "32")
        .set(PADDING, planner.choices(PADDING, Schemes.EXCHANGES.rsaPaddings(), List.of("OAEP")));
    // The sizes that fit a short run.
    add(planner.bits("1024", "2048", "3072", "4096"), PRIMES_SIGN);
    add(planner.bits("2048", "4096"), PRIMES_DECRYPT);
    add(planner.bits("2048"), PRIMES_ENCRYPT);
    add(planner.bits("2048", "4096"), PRIMES_KEYGEN);
  }

  @Override
  public boolean covers(CaseId id) {
    return Benchmark.isAny(BENCHMARKS, id) && BITS.isNumber(id) && PRIMES.isNumber(id);
  }

  @Override
  ReportPart report(CaseSet cases, List<RatioReference> references) {
    return MultiPrimeReport.of(cases, references);
  }

  /** Why a case's key must not be used, or nothing. */
  static String weakness(CaseId id) {
    int most = RsaSizes.mostPrimes(BITS.number(id));
    if (PRIMES.number(id) > most) {
      return "insecure: over " + most + " primes";
    }
    return BITS.number(id) < 2048 ? "insecure: too short" : "";
  }

  /** Each of k primes costs the cube of its length to use, and the fourth power to find. */
  static double theoreticalSpeedUp(CaseId id) {
    int exponent = PRIMES_ENCRYPT.matches(id) ? 0 : PRIMES_KEYGEN.matches(id) ? 3 : 2;
    return Math.pow(
        (PROVIDER.of(id).equals(Providers.ENGINE_NO_CRT) ? 1 : PRIMES.number(id)) / 2.0, exponent);
  }

  /** A case that first makes the test keys for its number of primes. */
  static PlannedCase onOwnKeys(CaseId id, Duration call) {
    int bits = BITS.number(id);
    long primes = PRIMES.number(id);
    Duration keys = KEYGEN.roughRsaTime(bits).multipliedBy(8L * TestKeys.PER_SIZE);
    return RsaCases.onTestKeys(id, bits, call)
        .withMoreSetUp(primes == 2 ? Duration.ZERO : keys.dividedBy(primes * primes * primes));
  }

  private static void add(Planner planner, Benchmark benchmark) {
    planner
        .set(PROVIDER, List.of(Providers.ENGINE))
        .numbers(PRIMES, 2, MultiPrimeKey.MOST_PRIMES, "2", "3", "4", "8")
        .add(benchmark, MultiPrimeSuite::planned);
    planner.set(PRIMES, List.of("2"));
    if (benchmark == PRIMES_SIGN || benchmark == PRIMES_DECRYPT) {
      planner.set(PROVIDER, List.of(Providers.ENGINE_NO_CRT));
      planner.add(benchmark, MultiPrimeSuite::planned);
    }
    List<String> controls = planner.selection().values(PROVIDER, List.of(Providers.JDK));
    planner.set(PROVIDER, Providers.chosen(controls)).add(benchmark, MultiPrimeSuite::planned);
  }

  private static PlannedCase planned(CaseId id) throws GeneralSecurityException {
    int bits = BITS.number(id);
    CryptoProvider provider = Providers.orJdk(id);
    MultiPrimeKey.require(bits, PRIMES.number(id));
    SignatureScheme.pss(bits).servedBy(provider);
    if (PADDING.isIn(id)) {
      RsaPadding padding = RsaPadding.valueOf(PADDING.of(id));
      padding.cipher().requireRoom(bits, MESSAGE_BYTES.number(id));
      padding.cipher().servedBy(provider);
    }
    long twoPrimes = Operation.of(id).roughRsaTime(bits).toNanos();
    Duration call = Duration.ofNanos((long) (twoPrimes / theoreticalSpeedUp(id)));
    if (PRIMES_KEYGEN.matches(id)) {
      KeyKind.rsa(bits).generator(provider, new SecureRandom());
      return new PlannedCase(id, call, Duration.ofSeconds(1).plus(call.multipliedBy(2)));
    }
    return onOwnKeys(id, call);
  }
}
