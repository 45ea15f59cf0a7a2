package rsabench.suites;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rsabench.analysis.Baseline;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Findings;
import rsabench.crypto.CryptoProvider;
import rsabench.crypto.KeyKind;
import rsabench.crypto.MultiPrimeKey;
import rsabench.crypto.RsaPadding;
import rsabench.crypto.RsaSizes;
import rsabench.crypto.Schemes;
import rsabench.crypto.SignatureScheme;
import rsabench.crypto.TestKeys;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Selection;
import rsabench.results.CaseId;

/** What more primes buy, with one engine for every number of them. */
final class MultiPrimeSuite implements Suite {
  static final String PRIMES = "primes";
  static final String ENGINE = "engine";
  static final String NO_CRT = "engine-no-crt";

  /** The operations, with the sizes that fit a short run. */
  enum Step {
    SIGN("MultiPrimeSigning.sign", "PSS sign", RsaOperation.SIGN, 2, "1024 2048 3072 4096"),
    DECRYPT("MultiPrimeCipher.decrypt", "Decrypt", RsaOperation.DECRYPT, 2, "2048 4096"),
    ENCRYPT("MultiPrimeCipher.encrypt", "Encrypt", RsaOperation.ENCRYPT, 0, "2048"),
    KEYGEN("MultiPrimeKeys.keygen", "Key generation", RsaOperation.KEYGEN, 3, "2048 4096");

    final String benchmark;
    final String title;
    final RsaOperation operation;
    private final int exponent;
    private final String usualBits;

    Step(String benchmark, String title, RsaOperation operation, int exponent, String usualBits) {
      this.benchmark = benchmark;
      this.title = title;
      this.operation = operation;
      this.exponent = exponent;
      this.usualBits = usualBits;
    }

    /** Each of k primes costs the cube of its length to use, and the fourth power to find. */
    double theoreticalSpeedUp(CaseId id) {
      return Math.pow(
          (Params.text(id, Params.PROVIDER).equals(NO_CRT) ? 1 : Params.number(id, PRIMES)) / 2.0,
          exponent);
    }
  }

  @Override
  public String name() {
    return "multi-prime";
  }

  @Override
  public String summary() {
    return "RSA with 2, 3, 4 and 8 primes in one engine, beside the JDK's";
  }

  @Override
  public String question() {
    return "What more primes buy";
  }

  @Override
  public Plan plan(Selection selection) {
    Planner planner = new Planner(selection);
    for (Step step : Step.values()) {
      add(planner, step, List.of(ENGINE), primes(selection, "2", "3", "4", "8"));
      add(
          planner,
          step,
          step.operation == RsaOperation.SIGN || step == Step.DECRYPT ? List.of(NO_CRT) : List.of(),
          List.of("2"));
      add(
          planner,
          step,
          Providers.chosen(selection.values(Params.PROVIDER, List.of("SunRsaSign"))),
          List.of("2"));
    }
    return planner.plan();
  }

  @Override
  public boolean covers(CaseId id) {
    return Arrays.stream(Step.values())
            .anyMatch(step -> Params.benchmark(step.benchmark).equals(id.benchmark()))
        && Params.hasNumbers(id, Params.BITS, PRIMES);
  }

  @Override
  public boolean hasIndependentShots(CaseId id) {
    return Stream.of(Step.KEYGEN.benchmark, "StudyKeys.keygen")
        .map(Params::benchmark)
        .anyMatch(id.benchmark()::equals);
  }

  @Override
  public Findings report(List<CaseResult> results, List<Baseline> baselines) {
    return new MultiPrimeReport(new Results(results)).findings(baselines);
  }

  static List<String> primes(Selection selection, String... defaults) {
    return selection.numbers(PRIMES, 2, MultiPrimeKey.MOST_PRIMES, List.of(defaults));
  }

  /** Why a case's key must not be used, or nothing. */
  static String weakness(CaseId id) {
    int bits = Params.number(id, Params.BITS);
    return Params.number(id, PRIMES) > RsaSizes.mostPrimes(bits)
        ? "insecure: over " + RsaSizes.mostPrimes(bits) + " primes"
        : bits < 2048 ? "insecure: too short" : "";
  }

  static String whyInsecure() {
    return "A key marked insecure must not be used, however fast it is. Elliptic-curve factoring"
        + " takes time by the size of the smallest prime, so beyond OpenSSL's cap (3 primes"
        + " below 4096 bits, 4 below 8192) it beats the usual attack. A key under 2048 bits"
        + " is too weak with any number.";
  }

  private static void add(Planner planner, Step step, List<String> subjects, List<String> primes) {
    Selection selection = planner.selection();
    Map<String, List<String>> values =
        new HashMap<>(
            Map.of(
                Params.BITS,
                Params.bits(selection, step.usualBits.split(" ", -1)),
                PRIMES,
                primes,
                Params.PROVIDER,
                subjects));
    if (step != Step.KEYGEN) {
      values.put(Params.MESSAGE_BYTES, Params.messageBytes(selection, 0, "32"));
    }
    if (step == Step.ENCRYPT || step == Step.DECRYPT) {
      values.put(
          Params.PADDING,
          Params.choices(
              selection, Params.PADDING, Schemes.EXCHANGES.rsaPaddings(), List.of("OAEP")));
    }
    planner.cross(
        Params.benchmark(step.benchmark), step.operation.mode(), values, id -> planned(step, id));
  }

  private static PlannedCase planned(Step step, CaseId id) throws GeneralSecurityException {
    int bits = Params.number(id, Params.BITS);
    int primes = Params.number(id, PRIMES);
    CryptoProvider provider = Params.jcaProvider(id).orElse(CryptoProvider.JDK);
    MultiPrimeKey.require(bits, primes);
    SignatureScheme.pss(bits).servedBy(provider);
    if (id.params().containsKey(Params.PADDING)) {
      RsaPadding padding = RsaPadding.valueOf(Params.text(id, Params.PADDING));
      padding.requireRoom(bits, Params.number(id, Params.MESSAGE_BYTES));
      padding.servedBy(provider);
    }
    Duration call =
        Duration.ofNanos(
            (long) (step.operation.roughTime(bits).toNanos() / step.theoreticalSpeedUp(id)));
    if (step == Step.KEYGEN) {
      KeyKind.rsa(bits).generator(provider, new SecureRandom());
      return new PlannedCase(
          id, call, Duration.ofSeconds(1).plus(call.multipliedBy(2)), Duration.ZERO);
    }
    return onOwnKeys(id, call);
  }

  /** A case that first makes the test keys for its number of primes. */
  static PlannedCase onOwnKeys(CaseId id, Duration call) {
    int bits = Params.number(id, Params.BITS);
    int primes = Params.number(id, PRIMES);
    return RsaCases.onTestKeys(id, bits, call)
        .startingWith(
            primes == 2
                ? Duration.ZERO
                : RsaOperation.KEYGEN
                    .roughTime(bits)
                    .multipliedBy(8L * TestKeys.PER_SIZE)
                    .dividedBy((long) primes * primes * primes));
  }
}
