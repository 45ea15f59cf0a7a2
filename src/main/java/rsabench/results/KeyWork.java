package rsabench.results;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The secondary metric of key generation from known seeds. Its raw data is the work of each shot
 * over the mean work of all seeds, and its error is that of this mean.
 */
public final class KeyWork {
  public static final String METRIC = "keys.work";

  /** JMH states errors at 99.9%. */
  private static final double STANDARD_ERRORS = 3.29;

  private KeyWork() {}

  /** From a fork's note: the relative standard error, then the work of each shot. */
  public static Metric parse(String note) {
    List<Double> numbers = Arrays.stream(note.split(" ")).map(Double::valueOf).toList();
    Fork fork = new Fork(numbers.stream().skip(1).map(Iteration::of).toList(), null);
    return of(STANDARD_ERRORS * numbers.get(0), List.of(fork));
  }

  /** Adds the nth fork to those before it. Empty unless every one of them had known keys. */
  public static Optional<Metric> merged(
      @Nullable Metric before, @Nullable Metric latest, int fork) {
    List<Fork> earlier = before == null ? List.of() : before.forks();
    if (latest == null || earlier.size() < fork - 1) {
      return Optional.empty();
    }
    List<Fork> all =
        Stream.concat(earlier.stream().limit(fork - 1L), latest.forks().stream()).toList();
    return Optional.of(of(latest.error(), all));
  }

  public static double standardError(Metric work) {
    return Objects.requireNonNullElse(work.error(), Double.NaN) / STANDARD_ERRORS;
  }

  private static Metric of(@Nullable Double error, List<Fork> forks) {
    return new Metric("of the mean", Metric.meanScore(forks), error, null, Map.of(), forks);
  }
}
