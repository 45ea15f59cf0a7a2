package rsabench.study.papers;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.measure.plan.Plan;
import rsabench.output.document.Block;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;

/** A published experiment. Its words and numbers are in the {@link PaperFiles} of its name. */
interface Paper {
  /** As typed after {@code reproduce}. */
  String name();

  Plan plan();

  /** Its tables and figures, in its own numbering. */
  List<Block> tablesAndFigures(PaperResults measured);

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

  /** One of its figures, or a note where nothing of it is known. */
  default Block figure(String title, ChartBuilder chart) {
    List<Figure> figures =
        chart.build(
            name() + " " + title,
            files().credited(title),
            "Measured with RSA Bench, except for any series that is named Paper.");
    return figures.isEmpty() ? new Note(title + ": not measured.") : figures.get(0);
  }
}
