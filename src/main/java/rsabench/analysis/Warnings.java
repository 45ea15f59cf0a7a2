package rsabench.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rsabench.document.Numbers;
import rsabench.document.Texts;
import rsabench.results.CaseStatus;
import rsabench.results.RunRecord;

/**
 * What a reader should know before trusting the numbers: a warning a kind, each with its remedy.
 */
final class Warnings {
  /** Above the rounding of a six-decimal score, and below anything that matters. */
  private static final double SCORE_TOLERANCE = 1e-3;

  private Warnings() {}

  static List<String> of(Source source, List<CaseResult> results) {
    List<String> warnings = new ArrayList<>(source.results().warnings());
    RunRecord run = source.results().run();
    boolean paired = source.results().pairing().isPresent();
    if (run != null) {
      add(
          warnings,
          run.cases(CaseStatus.State.FAILED),
          status -> status.id().describe(),
          "Failed, for the reason given above",
          paired
              ? "Mend the cause, then compare again."
              : "Mend the cause, then try again with `run --resume` on this folder.");
      add(
          warnings,
          paired ? List.<CaseStatus>of() : run.cases(CaseStatus.State.PENDING),
          status -> status.id().describe(),
          "The run is unfinished. Forks are missing",
          "Finish it with `run --resume` on this folder.");
    }
    add(
        warnings,
        results.stream().filter(Warnings::contradictsItself).toList(),
        Warnings::contradiction,
        "The stated score contradicts the raw data",
        "The tables use the raw data. The file was probably edited: use the one that JMH wrote.");
    add(
        warnings,
        results.stream().filter(result -> result.copy() == 2).toList(),
        Warnings::name,
        "The same case appears twice or more",
        "Each duplicate is shown as a numbered copy, and none is pooled. Give separate runs as"
            + " separate inputs.");
    add(
        warnings,
        WarmUp.unfinished(results),
        Warnings::name,
        "Still warming up, with early iterations over "
            + Math.round(100 * (WarmUp.TOLERANCE - 1))
            + "% slower than late ones,",
        paired
            ? "Compare again with a longer --warm-up, or for single shots a larger @Warmup."
            : run == null
                ? "Measure again with more warm-up (JMH's -wi and -w)."
                : "Measure again on a quieter machine, or under JMH's own options with more warm-up"
                    + " (-wi 10).");
    add(
        warnings,
        results.stream().filter(r -> r.forks().size() == 1 && !r.hasIndependentShots()).toList(),
        null,
        "One fork only",
        "The intervals rest on its iterations, and leave out how much JVMs differ. "
            + (run == null
                ? "Use JMH's -f 3 or more."
                : "A finished run of --profile standard has three."));
    add(
        warnings,
        results.stream().filter(result -> result.forks().isEmpty()).toList(),
        null,
        "No raw data",
        "What the file does not state shows as n/a, and an interval rests on its stated error,"
            + " which takes no account of forks. JMH's -rf json keeps the raw data.");
    return warnings;
  }

  static <T> void add(
      List<String> warnings,
      List<T> cases,
      @Nullable Function<T, String> name,
      String finding,
      String remedy) {
    if (!cases.isEmpty()) {
      String names =
          name == null ? "" : ": " + Texts.firstFew(cases.stream().map(name).toList(), "; ");
      warnings.add(
          finding + " in " + Numbers.counted(cases.size(), "case") + names + ". " + remedy);
    }
  }

  private static boolean contradictsItself(CaseResult result) {
    Double score = result.measurement().primary().score();
    return score != null
        && Math.abs(score - result.summary().mean()) > SCORE_TOLERANCE * Math.abs(score);
  }

  private static String contradiction(CaseResult result) {
    return name(result)
        + " states "
        + Numbers.significant(requireNonNull(result.measurement().primary().score()))
        + " "
        + result.unit().label()
        + " and averages "
        + Numbers.significant(result.summary().mean());
  }

  private static String name(CaseResult result) {
    return Texts.shortened(result.id().describe(), 100);
  }
}
