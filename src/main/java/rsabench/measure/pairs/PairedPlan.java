package rsabench.measure.pairs;

import static rsabench.text.Sentences.say;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.judge.VerdictRule;
import rsabench.measure.plan.Plan;
import rsabench.output.document.Numbers;
import rsabench.results.CaseId;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Shard;
import rsabench.results.secrets.Masking;

/**
 * The cases of a live comparison.
 *
 * @param skipped for each side, the cases that it has but will not measure, with the reason
 */
record PairedPlan(List<PairedCase> cases, Sides<Map<CaseId, String>> skipped) {
  Duration expectedTime(int pairs) {
    return cases.stream()
        .map(each -> each.expectedTime(pairs))
        .reduce(Duration.ZERO, Duration::plus);
  }

  PairedPlan part(@Nullable Shard shard) {
    return shard == null
        ? this
        : new PairedPlan(
            shard.share(cases, each -> each.expectedTime(VerdictRule.FEWEST_PAIRS)),
            shard.listsSkipped() ? skipped : skipped.map(all -> Map.of()));
  }

  List<CaseStatus> statuses(Side side) {
    return new Plan(cases.stream().map(each -> each.sides().get(side)).toList(), skipped.get(side))
        .statuses();
  }

  /** Asked of the whole plan, it gives both sides and every shard the same labels. */
  Masking masking() {
    return new Masking(
        List.of(
            Sides.of(this::statuses).stream().flatMap(List::stream).map(CaseStatus::id).toList()));
  }

  /** How long it will take, in a sentence. */
  String forecast(@Nullable Duration budget) {
    Duration least = expectedTime(VerdictRule.FEWEST_PAIRS);
    Duration most = expectedTime(VerdictRule.MOST_PAIRS);
    if (budget != null) {
      most = Collections.max(List.of(least, Collections.min(List.of(most, budget))));
    }
    boolean shots = cases.stream().anyMatch(each -> each.reason() == ScheduleReason.SINGLE_SHOTS);
    return say("pairs/forecast", Numbers.duration(least), Numbers.duration(most), shots);
  }
}
