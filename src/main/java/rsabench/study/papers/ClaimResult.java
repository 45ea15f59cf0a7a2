package rsabench.study.papers;

import static rsabench.text.Sentences.say;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rsabench.output.document.Cell;

/**
 * A claim with what a run says about it.
 *
 * @param tabled what a reader gets by dividing the figures of our tables
 */
record ClaimResult(Paper paper, Claim claim, ClaimEvidence evidence, double tabled) {
  ClaimRange.Verdict verdict() {
    return claim.rule().judge(evidence);
  }

  String reason() {
    return claim.rule().whyUntestable(evidence).orElse("");
  }

  /** Its rows, and what those give where that is another number. */
  String basis() {
    Cell fromRows = Cell.measured(tabled);
    boolean same = fromRows.text().equals(Cell.measured(evidence.measured().value()).text());
    return say("papers/basis", claim.restsOn(), fromRows.isKnown() && !same ? fromRows.text() : "");
  }

  Map<String, @Nullable Object> fields() {
    String rule = claim.rule().whyUntestable(evidence).orElse("rule: " + claim.rule().text());
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("claim", say("papers/claim", paper.name, claim.number(), claim.statement(), rule));
    fields.put("published", claim.published().isEmpty() ? null : Double.valueOf(claim.published()));
    fields.put("measured", evidence.measured().value());
    fields.put("low", evidence.measured().low());
    fields.put("high", evidence.measured().high());
    fields.put("verdict", verdict().label);
    return fields;
  }
}
