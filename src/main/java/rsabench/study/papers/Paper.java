package rsabench.study.papers;

import java.util.Map;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import rsabench.measure.plan.Plan;

/** A published experiment. Its words and numbers are in the {@link PaperFiles} of its name. */
interface Paper {
  /** As typed after {@code reproduce}. */
  String name();

  Plan plan();

  /** In its own numbering. */
  void addTablesAndFigures(PaperResults measured, PaperSection section);

  /** What was measured for each claim, by the claim's number. */
  Map<String, ClaimEvidence> evidence(PaperResults measured);

  /** The results as its tables show them, so that a claim can say where it differs from those. */
  default PaperResults asTabled(PaperResults measured) {
    return measured.byDividing(UnaryOperator.identity());
  }

  /** The feature release of the JDK that it used, where it names one. */
  default OptionalInt java() {
    return OptionalInt.empty();
  }

  default PaperFiles files() {
    return new PaperFiles(name());
  }
}
