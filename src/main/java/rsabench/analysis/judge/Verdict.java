package rsabench.analysis.judge;

import java.util.Locale;
import rsabench.output.document.Cell;
import rsabench.output.document.Tone;

/** What a comparison says of one case, worst first. */
public enum Verdict {
  SLOWER(Tone.BAD),
  MISSING(Tone.BAD),
  INCONCLUSIVE(Tone.UNSURE),
  SAME(Tone.NEUTRAL),
  FASTER(Tone.GOOD),
  NEW(Tone.UNSURE);

  private final Tone tone;

  Verdict(Tone tone) {
    this.tone = tone;
  }

  public Cell cell() {
    return Cell.verdict(label(), tone);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
