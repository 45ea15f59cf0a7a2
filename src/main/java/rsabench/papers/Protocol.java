package rsabench.papers;

import java.util.Locale;
import rsabench.results.CaseId;

/** How a case of {@link Study} is measured. */
enum Protocol {
  /** The paper's own warm-up and number of samples, in one JVM. */
  PUBLISHED("Here, its protocol"),
  OURS("Here, our protocol");

  static final String PARAM = "protocol";

  final String source;

  Protocol(String source) {
    this.source = source;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean governs(CaseId id) {
    return label().equals(id.params().get(PARAM));
  }
}
