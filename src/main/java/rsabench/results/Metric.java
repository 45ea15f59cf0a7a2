package rsabench.results;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One measured quantity, as its file states it.
 *
 * @param error the half-width of JMH's 99.9% interval
 * @param samples how many values are behind the score, where the file says so in place of raw data
 * @param percentiles by rank, from 0 to 100
 * @param forks the raw data, empty if the file has none
 * @param means what a file without raw data still tells of each fork: its mean, or that of each of
 *     its iterations
 * @param resolution the last digit that was printed, such as 0.001; 0 where nothing was rounded
 */
public record Metric(
    String unit,
    @Nullable Double score,
    @Nullable Double error,
    @Nullable Long samples,
    Map<Double, Double> percentiles,
    List<Fork> forks,
    List<Fork> means,
    double resolution) {
  public Metric(
      String unit,
      @Nullable Double score,
      @Nullable Double error,
      @Nullable Long samples,
      Map<Double, Double> percentiles,
      List<Fork> forks) {
    this(unit, score, error, samples, percentiles, forks, List.of(), 0);
  }

  public Metric {
    means = List.copyOf(means);
    percentiles = Collections.unmodifiableSortedMap(new TreeMap<>(percentiles));
    forks = List.copyOf(forks);
  }

  public static Metric ofScore(String unit, @Nullable Double score) {
    return new Metric(unit, score, null, null, Map.of(), List.of());
  }

  /** The raw data of one fork, not yet scored. */
  public static Metric ofFork(String unit, List<Iteration> iterations) {
    return ofScore(unit, null).withForks(List.of(new Fork(iterations, null)));
  }

  /** Those of every fork, in order. */
  public List<Iteration> iterations() {
    return forks.stream().flatMap(fork -> fork.iterations().stream()).toList();
  }

  /** With the raw data of more forks, and scored by the mean of all iterations. */
  public Metric followedBy(List<Fork> more) {
    List<Fork> all = Stream.concat(forks.stream(), more.stream()).toList();
    return new Metric(unit, meanScore(all), null, null, Map.of(), all);
  }

  /** Of forks whose iterations are one score each. */
  public static double meanScore(List<Fork> forks) {
    return forks.stream()
        .flatMap(fork -> fork.iterations().stream())
        .mapToDouble(iteration -> iteration.value(0))
        .average()
        .orElseThrow();
  }

  public Metric withScore(@Nullable Double other, @Nullable Double itsError) {
    return new Metric(unit, other, itsError, samples, percentiles, forks, means, resolution);
  }

  public Metric withResolution(double other) {
    return new Metric(unit, score, error, samples, percentiles, forks, means, other);
  }

  public Metric withForks(List<Fork> others) {
    return new Metric(unit, score, error, samples, percentiles, others, means, resolution);
  }

  public Metric withMeans(List<Fork> others) {
    return new Metric(unit, score, error, samples, percentiles, forks, others, resolution);
  }

  public Metric withPercentiles(Map<Double, Double> others) {
    return new Metric(unit, score, error, samples, others, forks, means, resolution);
  }

  /** Whether two could be one result that was written twice, with other digits. */
  public boolean agreesWith(Metric other) {
    if (score == null || other.score == null) {
      // A score too small to print has no value.
      return Objects.requireNonNullElse(score, 0.0) + Objects.requireNonNullElse(other.score, 0.0)
          <= Math.max(resolution, other.resolution);
    }
    return unit.equals(other.unit)
        && Math.abs(score - other.score) <= 0.51 * Math.max(resolution, other.resolution);
  }

  /** Two runs may share a rounded score by chance, but hardly its error too. */
  public boolean hasErrorOf(Metric other) {
    return error == null
        || other.error == null
        || Math.abs(error - other.error) <= 0.51 * Math.max(resolution, other.resolution);
  }

  /** Whether JMH added up its iterations for the score, as it does for counts of events. */
  public boolean isTotal(String name) {
    int count = iterations().size();
    if (score == null) {
      return false;
    }
    // Where the raw data cannot show it, the unit does.
    if (count < 2 || score == 0) {
      return unit.equals("#") || unit.equals("counts") || name.equals("gc.time");
    }
    return Math.abs((meanScore(forks) * count / score) - 1) < 0.01;
  }

  /** For one iteration, so that it does not depend on how many there were. */
  public Metric perIteration(String name) {
    long count = forks.isEmpty() ? Objects.requireNonNullElse(samples, 1L) : iterations().size();
    return score == null || !isTotal(name)
        ? this
        : withScore(score / (double) Math.max(1, count), null);
  }

  /** Whether rounding may have moved it by half a percent or more. */
  public boolean isCoarse() {
    return resolution > 0 && (score == null || score < 100 * resolution);
  }
}
