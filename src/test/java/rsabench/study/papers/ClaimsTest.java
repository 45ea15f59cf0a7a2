package rsabench.study.papers;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Input;
import rsabench.analysis.stats.Interval;
import rsabench.measure.plan.PlannedCase;
import rsabench.results.CaseId;
import rsabench.results.Fork;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.ResultSet;

class ClaimsTest {
  private static final int MOST_WORLDS = 4000;
  private static final List<Function<CaseId, Object>> FACTORS =
      List.of(
          CaseId::method,
          id -> id.benchmark().replaceAll("\\w+$", ""),
          id -> id.params().values().toString(),
          id -> id.method() + id.params().get("bits"),
          id -> "" + id.params().get("primes"),
          id -> id.params().get("primes") + id.params().get("bits"),
          id -> id.method() + id.params().get("primes"),
          id -> "" + id.params().get("algorithm"),
          id -> "" + id.params().get("workers"),
          CaseId::describe);

  static List<Paper> papers() {
    return Papers.ALL;
  }

  @ParameterizedTest
  @CsvSource({
    "about, 8, 10, 12.5, HOLDS",
    "about, 7.9, 10, 12, INCONCLUSIVE",
    "about, 12.6, 13, 14, FAILS",
    "about, NaN, 10, NaN, INCONCLUSIVE",
    "about, NaN, NaN, NaN, NOT_TESTABLE",
    "exactly, 10, 10, 10, HOLDS",
    "exactly, 11, 11, 11, FAILS",
    "above 2, 2.1, 3, 4, HOLDS",
    "above 2, 2, 2, 2, FAILS",
    "above 2, 1, 3, 4, INCONCLUSIVE",
    "below 2, 1, 1, 1.9, HOLDS",
    "below 2, 2, 3, 4, FAILS",
    "1 to 3, 1, 2, 3, HOLDS",
    "1 to 3, 0.1, 0.5, 0.9, FAILS",
    "untestable: why, 10, 10, 10, NOT_TESTABLE"
  })
  void verdictFollowsFromTheWholeInterval(
      String rule, double low, double value, double high, ClaimRange.Verdict verdict) {
    assertThat(ClaimRange.parse(rule, "10").judge(ClaimEvidence.of(new Interval(value, low, high))))
        .isEqualTo(verdict);
  }

  @ParameterizedTest
  @MethodSource("papers")
  void everyTestableClaimCanComeOutEitherWay(Paper paper) {
    List<Claim> claims = paper.claims();
    Set<String> unseen = new TreeSet<>();
    claims.stream()
        .filter(claim -> claim.rule().untestable() == null)
        .forEach(
            claim -> unseen.addAll(List.of(claim.number() + " HOLDS", claim.number() + " FAILS")));
    List<CaseId> ids = paper.plan().cases().stream().map(PlannedCase::id).toList();
    Random random = new Random(1);
    for (int world = 0; world < MOST_WORLDS && !unseen.isEmpty(); world++) {
      Map<String, ClaimEvidence> evidence = paper.evidence(world(ids, random));
      assertThat(evidence).hasSameSizeAs(claims);
      claims.forEach(
          claim ->
              unseen.remove(
                  claim.number() + " " + claim.rule().judge(evidence.get(claim.number()))));
    }
    assertThat(unseen).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("papers")
  void withoutDataNothingIsJudgedOrDrawnAsMeasured(Paper paper) {
    PaperResults nothing = new PaperResults(new CaseSet(List.of()), List.of());
    Map<String, ClaimEvidence> evidence = paper.evidence(nothing);
    assertThat(paper.claims())
        .extracting(claim -> claim.rule().judge(evidence.get(claim.number())))
        .containsOnly(ClaimRange.Verdict.NOT_TESTABLE);
    PaperSection section = new PaperSection(paper);
    paper.addTablesAndFigures(nothing, section);
    assertThat(section.build("").figures().stream().flatMap(figure -> figure.series().stream()))
        .allMatch(series -> series.name().startsWith("Paper"));
  }

  @ParameterizedTest
  @MethodSource("papers")
  void arithmeticOnThePapersNumbersIsRight(Paper paper) {
    assertThat(
            Pattern.compile("([\\d.]+) / ([\\d.]+) = (\\d+(\\.\\d+)?)")
                .matcher(String.join(" ", paper.paragraphs("disagreements")))
                .results())
        .isNotEmpty()
        .allSatisfy(
            sum ->
                assertThat(
                        new BigDecimal(sum.group(1))
                            .divide(new BigDecimal(sum.group(2)), new MathContext(3)))
                    .as(sum.group())
                    .isEqualByComparingTo(sum.group(3)));
  }

  /** Made-up results, in which a few random factors set each time. */
  private static PaperResults world(List<CaseId> ids, Random random) {
    Map<CaseId, Double> logs = new HashMap<>();
    for (Function<CaseId, Object> factor : FACTORS) {
      double strength = random.nextInt(3) == 0 ? 3 * random.nextDouble() : 0;
      Map<Object, Double> effects = new HashMap<>();
      ids.forEach(
          id ->
              logs.merge(
                  id,
                  effects.computeIfAbsent(
                      factor.apply(id), unused -> strength * random.nextGaussian()),
                  Double::sum));
    }
    int extraBytes = random.nextInt(2);
    List<CaseStatus> statuses =
        ids.stream()
            .map(
                id ->
                    new CaseStatus(
                        id,
                        CaseStatus.State.DONE,
                        null,
                        Map.of(
                            CaseStatus.OUTPUT_BYTES,
                            ""
                                + (extraBytes
                                    + Integer.parseInt(id.params().getOrDefault("bits", "0"))
                                        / 8))))
            .toList();
    List<Measurement> measurements =
        ids.stream()
            .map(
                id -> {
                  double time = Math.exp(logs.get(id));
                  List<Fork> forks =
                      Stream.of(0.999, 1.0, 1.001)
                          .map(noise -> new Fork(List.of(Iteration.of(time * noise)), null))
                          .toList();
                  return new Measurement(
                      id,
                      3,
                      Map.of(),
                      new Metric("us/op", null, null, null, Map.of(), forks),
                      Map.of(
                          "resources.energy",
                          new Metric("J/op", time, null, null, Map.of(), List.of())));
                })
            .toList();
    return new PaperResults(new Input("", ResultSet.ofFile("", measurements)).cases(), statuses);
  }
}
