package rsabench.study.papers;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Cell;
import rsabench.output.document.Tone;

/**
 * The range in which a claim's number must lie.
 *
 * @param untestable why no machine but the authors' could test it
 */
record ClaimRange(String text, double least, double most, @Nullable String untestable) {
  /** Ratios move between processors and libraries, and the papers give no intervals. */
  static final double ABOUT = 1.25;

  enum Verdict {
    HOLDS("holds", Tone.GOOD),
    FAILS("does not hold", Tone.BAD),
    INCONCLUSIVE("inconclusive", Tone.UNSURE),
    NOT_TESTABLE("not testable here", Tone.UNSURE);

    final String label;
    final Tone tone;

    Verdict(String label, Tone tone) {
      this.label = label;
      this.tone = tone;
    }
  }

  /** Reads "about", "exactly", "above X", "below X", "X to Y" or "untestable: reason". */
  static ClaimRange parse(String rule, String published) {
    String[] words = rule.split(" ", -1);
    return switch (words[0]) {
      case "about" -> {
        double least = Double.parseDouble(published) / ABOUT;
        double most = Double.parseDouble(published) * ABOUT;
        yield new ClaimRange(Cell.range(least, most).text(), least, most, null);
      }
      case "exactly" ->
          new ClaimRange(
              "exactly " + published,
              Double.parseDouble(published),
              Double.parseDouble(published),
              null);
      case "above" ->
          new ClaimRange(
              rule, Math.nextUp(Double.parseDouble(words[1])), Double.POSITIVE_INFINITY, null);
      case "below" ->
          new ClaimRange(
              rule, Double.NEGATIVE_INFINITY, Math.nextDown(Double.parseDouble(words[1])), null);
      case "untestable:" ->
          new ClaimRange("", Double.NaN, Double.NaN, rule.substring(words[0].length() + 1));
      default ->
          new ClaimRange(rule, Double.parseDouble(words[0]), Double.parseDouble(words[2]), null);
    };
  }

  Optional<String> whyUntestable(ClaimEvidence evidence) {
    return Optional.ofNullable(untestable == null ? evidence.whyUntestable() : untestable);
  }

  Verdict judge(ClaimEvidence evidence) {
    Interval measured = evidence.measured();
    if (whyUntestable(evidence).isPresent()) {
      return Verdict.NOT_TESTABLE;
    }
    if (measured.low() >= least && measured.high() <= most) {
      return Verdict.HOLDS;
    }
    return measured.high() < least || measured.low() > most ? Verdict.FAILS : Verdict.INCONCLUSIVE;
  }
}
