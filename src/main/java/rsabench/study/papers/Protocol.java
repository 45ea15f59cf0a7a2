package rsabench.study.papers;

import static rsabench.catalog.Param.PROTOCOL;

import java.util.List;
import rsabench.results.CaseId;
import rsabench.results.Labelled;

/**
 * How a case of {@link StudyCase} is measured: by us, or in one JVM with a paper's own warm-up and
 * number of samples. Each paper has its own value, since two may measure one case differently.
 */
enum Protocol implements Labelled {
  NADERI,
  SULAIMAN,
  OURS;

  static boolean isPublished(CaseId id) {
    return PROTOCOL.isIn(id) && !PROTOCOL.of(id).equals(OURS.label());
  }

  String source() {
    return this == OURS ? "Here, our method" : "Here, paper's method";
  }

  List<Protocol> andOurs() {
    return List.of(this, OURS);
  }
}
