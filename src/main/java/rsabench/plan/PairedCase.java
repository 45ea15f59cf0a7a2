package rsabench.plan;

import java.time.Duration;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/** A case that both sides of a comparison measure, with the turns that each of its forks takes. */
public record PairedCase(PlannedCase planned, int turns) {
  private static final Duration MEASURING = Duration.ofSeconds(3);
  private static final int FEWEST_TURNS = 6;

  /** As many turns as a standard run takes, or fewer where a turn is long. */
  public static PairedCase of(PlannedCase asked) {
    // A side's jar, JDK or flags may be ones that resting was never tried on.
    PlannedCase planned = asked.alone();
    if (planned.effort().turns() != null) {
      return new PairedCase(planned, planned.effort().turns());
    }
    long fitting = MEASURING.dividedBy(planned.expectedTurn());
    return new PairedCase(
        planned,
        (int) Math.max(FEWEST_TURNS, Math.min(Profile.STANDARD.turns(Mode.SAMPLE_TIME), fitting)));
  }

  public CaseId id() {
    return planned.id();
  }

  /** One fork on each side. */
  public Duration expectedPair() {
    return planned.expectedFork(turns).multipliedBy(2);
  }
}
