package rsabench.papers;

import java.util.List;
import java.util.Map;
import rsabench.document.Block;
import rsabench.plan.Plan;

/** A published experiment. Its words and numbers are in the {@link PaperFiles} of its name. */
interface Paper {
  /** As typed after {@code reproduce}. */
  String name();

  Plan plan();

  /** Its tables and figures, in its own numbering. */
  List<Block> exhibits(Measured measured);

  /** What was measured for each claim, by the claim's number. */
  Map<String, Evidence> evidence(Measured measured);

  default PaperFiles files() {
    return new PaperFiles(name());
  }
}
