package rsabench.study.suites;

import static java.util.Comparator.comparing;
import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;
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
import static rsabench.study.suites.Scaling.SIZE_LABEL;
import static rsabench.text.Sentences.say;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.GenericReport;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Operation;
import rsabench.catalog.Param;
import rsabench.crypto.engine.MultiPrimeKey;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.key.RsaSizes;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.crypto.scheme.Schemes;
import rsabench.crypto.scheme.SignatureScheme;
import rsabench.measure.plan.PlannedCase;
import rsabench.output.document.Block;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.CaseId;

/** What more primes buy, with one engine for every number of them. */
final class MultiPrimeSuite extends Suite {
  /** In the order of its report. */
  private static final List<Benchmark> BENCHMARKS =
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
    List<Section> sections = new ArrayList<>();
    for (Benchmark benchmark : BENCHMARKS) {
      CaseSet own = cases.of(benchmark);
      if (own.isEmpty()) {
        continue;
      }
      List<Block> shown = Lists.concat(table(benchmark, own), chart(benchmark, own));
      List<Note> insecure = List.of(new Note(say("suites/multi-prime-insecure")));
      sections.add(
          sections.isEmpty()
              ? Section.of(ANSWER, opening(benchmark, own), insecure, shown)
              : new Section(benchmark.title(), shown));
    }
    sections.add(whatIsTimed("suites/multi-prime-engine", "suites/multi-prime-theory"));
    Consumer<TableBuilder<CaseResult>> key = table -> table.text("Key", row -> weakness(row.id()));
    return GenericReport.statistics(cases.all(), references, own -> own.statistics(key))
        .after(sections);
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
  private static double theoreticalSpeedUp(CaseId id) {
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

  /** Only ever about keys that may be used. */
  private static List<Note> opening(Benchmark benchmark, CaseSet cases) {
    CaseResult best =
        cases.where(PROVIDER, Providers.ENGINE).stream()
            .filter(result -> weakness(result.id()).isEmpty() && result.number(PRIMES) > 2)
            .max(comparing((CaseResult r) -> r.number(BITS)).thenComparing(r -> r.number(PRIMES)))
            .orElse(null);
    if (best == null || twoPrimes(cases, best).isEmpty()) {
      return List.of();
    }
    String ratio = twoPrimes(cases, best).orElseThrow().phraseOver(best, statistic(benchmark));
    String theory = Numbers.significant(theoreticalSpeedUp(best.id()));
    String title = benchmark.title();
    return List.of(
        new Note(
            say(
                "suites/multi-prime-answer",
                title,
                best.get(BITS),
                ratio,
                best.get(PRIMES),
                theory)));
  }

  private static List<Table> table(Benchmark benchmark, CaseSet cases) {
    Param[] labels =
        Stream.of(BITS, PROVIDER, PRIMES, PADDING, MESSAGE_BYTES)
            .filter(param -> param.isIn(cases.any().id()))
            .toArray(Param[]::new);
    String title = say("suites/multi-prime-table", benchmark.title());
    return TableBuilder.labelled(title, cases.distinct(labels), labels)
        .text("Key", row -> weakness(row.id()))
        .time(statistic(benchmark).heading(), statistic(benchmark), Optional::of)
        .ratio("Speed-up", statistic(benchmark), row -> twoPrimes(cases, row), Optional::of)
        .measured("In theory", "", row -> theoreticalSpeedUp(row.id()))
        .buildKnown();
  }

  private static List<Figure> chart(Benchmark benchmark, CaseSet cases) {
    if (cases.values(BITS).size() < 2) {
      return List.of();
    }
    CaseSet shown = cases.like(cases.any(), BITS, PRIMES, PROVIDER);
    return ChartBuilder.times(
            shown.all(),
            statistic(benchmark),
            MultiPrimeSuite::line,
            SIZE_LABEL,
            r -> r.number(BITS))
        .inColoursOf(shown.groupBy(MultiPrimeSuite::line))
        .build(benchmark.title() + " by number of primes", say("suites/multi-prime-chart"));
  }

  private static Optional<CaseResult> twoPrimes(CaseSet cases, CaseResult other) {
    CaseSet engine = cases.where(PROVIDER, Providers.ENGINE);
    return engine.like(other, PRIMES, PROVIDER).where(PRIMES, "2").first();
  }

  private static Statistic statistic(Benchmark benchmark) {
    return benchmark == PRIMES_KEYGEN ? MEAN : MEDIAN;
  }

  private static String line(CaseResult result) {
    int primes = result.number(PRIMES);
    if (!result.get(PROVIDER).equals(Providers.ENGINE)) {
      return result.provider();
    }
    for (int bits : List.of(2048, 4096, 8192)) {
      if (primes <= RsaSizes.mostPrimes(bits)) {
        return primes + (bits == 2048 ? " primes" : " primes (insecure below " + bits + ")");
      }
    }
    return primes + " primes (insecure)";
  }
}
