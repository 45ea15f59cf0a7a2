package rsabench.analysis.judge;

import rsabench.output.document.Cell;
import rsabench.output.document.Tone;
import rsabench.results.Labelled;

/** What a comparison says of one case, worst first. */
public enum Verdict implements Labelled {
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
}
