package rsabench.study.suites;

import static java.util.stream.Collectors.joining;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Benchmark.FIRST_CALL;
import static rsabench.catalog.Benchmark.IMPORT_PRIVATE;
import static rsabench.catalog.Benchmark.IMPORT_PUBLIC;
import static rsabench.catalog.Benchmark.USAGE_SIGN;
import static rsabench.catalog.Benchmark.USAGE_VERIFY;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.catalog.Param.USAGE;
import static rsabench.study.suites.Scaling.SIZE_LABEL;
import static rsabench.text.Sentences.say;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Benchmark;
import rsabench.crypto.key.TestKeys;
import rsabench.measure.plan.PlannedCase;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.CaseId;

/** The costs that a warm loop over one key hides. */
final class ColdSuite extends Suite {
  private static final String REUSED = "reused";
  private static final String FRESH = "fresh";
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
    planner.add(FIRST_CALL, ColdSuite::starting);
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
    List<String> opening = new ArrayList<>();
    cases.of(FIRST_CALL).first().ifPresent(first -> opening.add(firstCall(cases, first)));
    cases.of(IMPORT_PUBLIC).first().ifPresent(any -> opening.add(imports(cases, any)));
    Section answer =
        Section.of(
            ANSWER,
            Note.joining(opening),
            paidOnce(cases),
            paidAtEveryCall(cases),
            chart(FIRST_CALL.title(), cases.of(FIRST_CALL)),
            chart("Importing an unseen public key", cases.of(IMPORT_PUBLIC)));
    Note none = new Note(say("suites/cold-no-reused"));
    return ReportPart.of(
        answer.blocks().isEmpty() ? Section.of(ANSWER, none) : answer,
        whatIsTimed(
            "suites/cold-timed-first", "suites/cold-timed-import", "suites/cold-timed-usages"));
  }

  private static PlannedCase importing(CaseId id) throws GeneralSecurityException {
    Providers.of(id).instance(KeyFactory::getInstance, "RSA");
    return RsaCases.signing(id, 1).withMoreSetUp(Duration.ofSeconds(1)).withTurns(UNSEEN_KEYS);
  }

  private static PlannedCase starting(CaseId id) throws GeneralSecurityException {
    Providers.of(id).instance(KeyFactory::getInstance, "RSA");
    TestKeys.requireShipped(BITS.number(id));
    return RsaCases.signing(id, 1).withTurns(1).withForks(usual -> 5 * usual);
  }

  private static String firstCall(CaseSet cases, CaseResult first) {
    Optional<CaseResult> warm = cases.of(USAGE_SIGN).counterpart(USAGE, REUSED).apply(first);
    String ratio = warm.isEmpty() ? "" : first.phraseOver(warm.get(), MEDIAN);
    return say("suites/cold-first", first.phrase(MEDIAN), first.provider(), first.get(BITS), ratio);
  }

  private static String imports(CaseSet cases, CaseResult any) {
    String times =
        cases.of(IMPORT_PUBLIC).like(any, PROVIDER).stream()
            .map(each -> each.phrase(MEDIAN) + " on " + each.provider())
            .collect(joining(", "));
    return say("suites/cold-import", any.get(BITS), times);
  }

  private static List<Table> paidOnce(CaseSet cases) {
    TableBuilder<CaseResult> table = table(cases, "One-time costs: median time");
    for (Benchmark each : List.of(FIRST_CALL, IMPORT_PUBLIC, IMPORT_PRIVATE)) {
      table.time(each.title(), MEDIAN, row -> cases.of(each).like(row).first());
    }
    return table.buildKnown();
  }

  private static List<Table> paidAtEveryCall(CaseSet cases) {
    CaseSet signs = cases.of(USAGE_SIGN);
    CaseSet verifies = cases.of(USAGE_VERIFY);
    TableBuilder.Finder<CaseResult> sign = signs.counterpart(USAGE, REUSED);
    TableBuilder.Finder<CaseResult> verify = verifies.counterpart(USAGE, REUSED);
    return table(cases, say("suites/cold-every-call"))
        .time("Sign", MEDIAN, sign)
        .ratio("Sign on a new object", MEDIAN, signs.counterpart(USAGE, FRESH), sign)
        .ratio("Sign without CRT", MEDIAN, signs.counterpart(USAGE, NO_CRT), sign)
        .time("Verify", MEDIAN, verify)
        .ratio("Verify on a new object", MEDIAN, verifies.counterpart(USAGE, FRESH), verify)
        .buildKnown();
  }

  private static TableBuilder<CaseResult> table(CaseSet cases, String title) {
    return TableBuilder.labelled(title, cases.distinct(PROVIDER, BITS), PROVIDER, BITS);
  }

  private static List<Figure> chart(String title, CaseSet cases) {
    return ChartBuilder.times(
            cases.all(), MEDIAN, CaseResult::provider, SIZE_LABEL, r -> r.number(BITS))
        .inColoursOf(cases.groupBy(CaseResult::provider))
        .build(title, "The median, by key size.");
  }
}
