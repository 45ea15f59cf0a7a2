package rsabench.analysis.gate;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import rsabench.analysis.cases.TableBuilder;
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
        comparison.interrupted().isEmpty() ? Check.Outcome.PASSED : Check.Outcome.UNDECIDED;
    return comparison.changes().stream()
        .map(this::outcome)
        .reduce(best, (one, other) -> Collections.max(List.of(one, other)));
  }

  /** Whether it fails a build to be undecided. */
  public boolean isStrictOn(ComparisonResult comparison) {
    return strict || !comparison.interrupted().isEmpty();
  }

  public List<Check> checks(ComparisonResult comparison) {
    return Stream.concat(
            Stream.of(UNFINISHED).filter(unused -> !comparison.interrupted().isEmpty()),
            comparison.changes().stream().map(change -> check(change, comparison)))
        .toList();
  }

  private Check check(CaseVerdict change, ComparisonResult comparison) {
    Check.Outcome outcome = outcome(change);
    String ratio =
        Double.isNaN(change.ratio().value())
            ? ""
            : ": "
                + TableBuilder.cell(change.ratio()).text()
                + (comparison.metric() == null
                    ? " times the baseline's time"
                    : " times as bad in " + comparison.metric().name());
    return new Check(
        change.id().benchmark(),
        change.id().describe() + " (" + change.id().mode().label() + ")",
        strict && outcome == Check.Outcome.UNDECIDED ? Check.Outcome.FAILED : outcome,
        (change.verdict().label() + ratio + ". " + change.remark()).strip());
  }

  private Check.Outcome outcome(CaseVerdict change) {
    if (change.failed()
        || change.verdict() == Verdict.SLOWER
        || (change.verdict() == Verdict.MISSING && !allowMissing)) {
      return Check.Outcome.FAILED;
    }
    return change.verdict() == Verdict.INCONCLUSIVE
        ? Check.Outcome.UNDECIDED
        : Check.Outcome.PASSED;
  }
}
