package rsabench.results;

import static rsabench.results.BadInputException.refusal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a score stands on. Two scores can be compared only if they stand on the same.
 *
 * @param batchSize absent where the file does not say
 * @param whole whether every fork ran to its end
 */
public record Basis(Mode mode, int threads, Unit unit, @Nullable String batchSize, boolean whole) {
  public enum Obstacle {
    MODE,
    THREADS,
    UNIT,
    /** JMH scores a whole batch, and a batch twice the size need not be twice the work. */
    BATCH_SIZE,
    CUT_SHORT
  }

  public static Basis of(Measurement measured) {
    return new Basis(
        measured.id().mode(),
        measured.id().threads(),
        Unit.of(measured.primary().unit()),
        measured.setting("measurementBatchSize").orElse(null),
        !measured.hasFailed());
  }

  /** Empty where the two can be compared. */
  public Optional<Obstacle> obstacle(Basis other) {
    if (mode != other.mode) {
      return Optional.of(Obstacle.MODE);
    } else if (threads != other.threads) {
      return Optional.of(Obstacle.THREADS);
    } else if (batchSize != null && other.batchSize != null && !batchSize.equals(other.batchSize)) {
      return Optional.of(Obstacle.BATCH_SIZE);
    } else if (!unit.quantity().equals(other.unit.quantity())) {
      return Optional.of(Obstacle.UNIT);
    }
    return whole && other.whole ? Optional.empty() : Optional.of(Obstacle.CUT_SHORT);
  }

  /** Refuses two sides whose batches differ, which only measuring again can mend. */
  public static void requireSameBatches(CaseId id, Sides<Basis> sides) {
    if (sides.baseline().obstacle(sides.candidate()).equals(Optional.of(Obstacle.BATCH_SIZE))) {
      throw refusal(
          "gate/batch-sizes",
          id.describe(),
          sides.baseline().batchSize,
          sides.candidate().batchSize);
    }
  }
}
