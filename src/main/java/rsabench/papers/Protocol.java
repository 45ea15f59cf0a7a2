package rsabench.papers;

import java.util.List;
import java.util.Locale;
import rsabench.results.CaseId;

/**
 * How a case of {@link Study} is measured: by us, or in one JVM with a paper's own warm-up and
 * number of samples. Each paper has its own value, since two may measure one case differently.
 */
enum Protocol {
  NADERI,
  SULAIMAN,
  OURS;

  static final String PARAM = "protocol";

  static boolean isPublished(CaseId id) {
    return !id.params().getOrDefault(PARAM, OURS.label()).equals(OURS.label());
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  String source() {
    return this == OURS ? "Here, our protocol" : "Here, its protocol";
  }

  List<Protocol> andOurs() {
    return List.of(this, OURS);
  }
}
