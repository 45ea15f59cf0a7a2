package rsabench.results.run;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a run knows of its processor. A name is not enough, since a cloud may call every generation
 * "AMD EPYC".
 *
 * @param model absent where the run did not record it
 * @param timed the yardstick's work, JDK and flags; empty without a yardstick
 * @param fastest the yardstick's fastest call, in microseconds; NaN without a yardstick
 */
public record Processor(String name, @Nullable String model, String timed, double fastest) {
  public static final Processor UNKNOWN = new Processor("", null, "", Double.NaN);

  /** On one kind of host, the fastest call moves by up to a tenth between days. */
  private static final double MOST_ON_ONE_PROCESSOR = 1.25;

  public static Processor of(RunRecord run) {
    Environment where = run.environment();
    Yardstick yardstick = run.yardstick();
    return yardstick == null
        ? new Processor(where.cpu(), where.cpuModel(), "", Double.NaN)
        : new Processor(
            where.cpu(), where.cpuModel(), yardstick.work() + yardstick.jvm(), yardstick.fastest());
  }

  /** By what both runs recorded. */
  public boolean differsFrom(Processor other) {
    return !name.equals(other.name)
        || (bothHaveModels(other) && !Objects.equals(model, other.model));
  }

  /**
   * Whether the two are alike on record, and yet their best speeds are far apart. A hypervisor can
   * hide the model. Another JDK or flag explains the gap only where both models are known.
   */
  public boolean seemsToDifferFrom(Processor other) {
    return Math.max(fastest / other.fastest, other.fastest / fastest) > MOST_ON_ONE_PROCESSOR
        && !differsFrom(other)
        && (timed.equals(other.timed) || !bothHaveModels(other));
  }

  /** Whether their fastest calls measure one and the same speed. */
  public boolean sharesBestSpeedWith(Processor other) {
    return timed.equals(other.timed) && !differsFrom(other) && !seemsToDifferFrom(other);
  }

  public String describe() {
    return model == null ? name : name + " " + model;
  }

  private boolean bothHaveModels(Processor other) {
    return model != null && other.model != null;
  }
}
