package rsabench.study.papers;

import static java.lang.Double.parseDouble;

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
        double value = parseDouble(published);
        yield of(Cell.range(value / ABOUT, value * ABOUT).text(), value / ABOUT, value * ABOUT);
      }
      case "exactly" -> of("exactly " + published, parseDouble(published), parseDouble(published));
      case "above" -> of(rule, Math.nextUp(parseDouble(words[1])), Double.POSITIVE_INFINITY);
      case "below" -> of(rule, Double.NEGATIVE_INFINITY, Math.nextDown(parseDouble(words[1])));
      case "untestable:" -> new ClaimRange("", Double.NaN, Double.NaN, rule.split(" ", 2)[1]);
      default -> of(rule, parseDouble(words[0]), parseDouble(words[2]));
    };
  }

  private static ClaimRange of(String text, double least, double most) {
    return new ClaimRange(text, least, most, null);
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
