package rsabench.analysis.gate;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.judge.Verdict;
import rsabench.output.document.Check;

/**
 * Which verdicts fail a build.
 *
 * @param strict an undecided case fails it too
 */
public record BuildPolicy(boolean strict, boolean allowMissing) {
  public static final Check UNFINISHED =
      new Check(
          "compare",
          "The comparison runs to its end",
          Check.Outcome.FAILED,
          "It was interrupted or refused. Its log gives the cause.");

  /** The worst outcome of any case. An interrupted comparison is undecided at best. */
  public Check.Outcome outcome(ComparisonResult comparison) {
    Check.Outcome best =
        comparison.isInterrupted() ? Check.Outcome.UNDECIDED : Check.Outcome.PASSED;
    return comparison.verdicts().stream()
        .map(this::outcome)
        .reduce(best, BinaryOperator.maxBy(Comparator.naturalOrder()));
  }

  /** Whether it fails a build to be undecided. */
  public boolean isStrictOn(ComparisonResult comparison) {
    return strict
        || comparison.isInterrupted()
        || comparison.verdicts().stream().anyMatch(CaseVerdict::isAlarming);
  }

  public List<Check> checks(ComparisonResult comparison) {
    List<Check> checks =
        new ArrayList<>(comparison.isInterrupted() ? List.of(UNFINISHED) : List.of());
    comparison.verdicts().forEach(judged -> checks.add(check(judged, comparison.metricName())));
    return checks;
  }

  private Check check(CaseVerdict judged, @Nullable String metric) {
    Check.Outcome outcome = outcome(judged);
    String ratio =
        Double.isNaN(judged.ratio().value()) ? "" : TableBuilder.cell(judged.ratio()).text();
    return new Check(
        judged.id().benchmark(),
        judged.id().describe() + " (" + judged.id().mode().label() + ")",
        (strict || judged.isAlarming()) && outcome == Check.Outcome.UNDECIDED
            ? Check.Outcome.FAILED
            : outcome,
        say("gate/check", judged.verdict().label(), ratio, metric, judged.remark()).strip());
  }

  private Check.Outcome outcome(CaseVerdict judged) {
    if (judged.failed()
        || judged.verdict() == Verdict.SLOWER
        || (judged.verdict() == Verdict.MISSING && !allowMissing)) {
      return Check.Outcome.FAILED;
    }
    return judged.verdict() == Verdict.INCONCLUSIVE
        ? Check.Outcome.UNDECIDED
        : Check.Outcome.PASSED;
  }
}
