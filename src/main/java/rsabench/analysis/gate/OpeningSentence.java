package rsabench.analysis.gate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import rsabench.analysis.cases.Lists;
import rsabench.output.document.Numbers;
import rsabench.results.Sides;
import rsabench.results.run.Fact;

/** A comparison in one sentence: the outcome, the worst case, and how the sides differ. */
final class OpeningSentence {
  private OpeningSentence() {}

  static String of(ComparisonResult comparison, BuildPolicy policy, CaseNames names) {
    List<String> counts = new ArrayList<>();
    for (List<CaseVerdict> same : Lists.grouped(comparison.changes(), CaseVerdict::verdict)) {
      counts.add(same.size() + " " + same.get(0).verdict().label());
    }
    Map<Fact, String> all = Differences.of(comparison);
    double shift = comparison.commonShift();
    return say(
        "gate/opening",
        switch (policy.outcome(comparison)) {
          case PASSED -> "Passed";
          case UNDECIDED -> "Undecided";
          case FAILED -> "Failed";
        },
        Numbers.percent(comparison.threshold()),
        comparison.metricName(),
        String.join(", ", counts),
        comparison.isInterrupted(),
        worst(comparison, names),
        Differences.SUBJECTS.stream()
            .filter(all::containsKey)
            .map(all::get)
            .collect(joining(" and ")),
        Double.isNaN(shift) ? "" : Numbers.significant(shift));
  }

  /** The slowest case, or else the first that failed, or else nothing. */
  private static String worst(ComparisonResult comparison, CaseNames names) {
    List<CaseVerdict> slower = comparison.changes(Verdict.SLOWER);
    if (slower.isEmpty()) {
      List<CaseVerdict> failed = comparison.changes().stream().filter(CaseVerdict::failed).toList();
      return failed.isEmpty() ? "" : say("gate/worst-failed", names.whole(failed.get(0).id()));
    }
    String name = names.whole(slower.get(0).id());
    CaseVerdict.Measured measured = requireNonNull(slower.get(0).measured());
    if (comparison.metric() == null) {
      return say("gate/worst-time", name, Numbers.significant(measured.bounds().value()));
    }
    Sides<String> values = measured.results().map(result -> result.phrase(measured.statistic()));
    return say("gate/worst-metric", name, values.baseline(), values.candidate());
  }
}
