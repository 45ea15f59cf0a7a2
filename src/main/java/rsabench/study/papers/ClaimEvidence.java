package rsabench.study.papers;

import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.stats.Interval;

/**
 * What a run says about a claim.
 *
 * @param whyUntestable why this machine or run cannot test it
 */
record ClaimEvidence(Interval measured, @Nullable String whyUntestable) {
  static ClaimEvidence of(Interval measured) {
    return new ClaimEvidence(
        measured, Double.isFinite(measured.value()) ? null : "it was not measured");
  }

  static Map<String, ClaimEvidence> of(Map<String, Interval> measured) {
    return measured.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, entry -> of(entry.getValue())));
  }
}
