package rsabench.study.papers;

import static rsabench.catalog.Param.PROTOCOL;

import java.util.List;
import java.util.Locale;
import rsabench.results.CaseId;

/**
 * How a case of {@link StudyCase} is measured: by us, or in one JVM with a paper's own warm-up and
 * number of samples. Each paper has its own value, since two may measure one case differently.
 */
enum Protocol {
  NADERI,
  SULAIMAN,
  OURS;

  static boolean isPublished(CaseId id) {
    return PROTOCOL.isIn(id) && !PROTOCOL.of(id).equals(OURS.label());
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  String source() {
    return this == OURS ? "Here, our method" : "Here, paper's method";
  }

  List<Protocol> andOurs() {
    return List.of(this, OURS);
  }
}
