package rsabench.results;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Makes one case of several runs of it, as if their forks had been those of one run. */
public final class Pooling {
  /** The first is only where Java was installed, and more iterations measure the same thing. */
  private static final Set<String> HARMLESS = Set.of("jvm", "measurementIterations");

  private Pooling() {}

  /** What keeps two from being pooled, such as "jdkVersion (17 against 21)". */
  public static Optional<String> difference(Measurement first, Measurement second) {
    for (String name : first.settings().keySet()) {
      String own = first.setting(name).orElseThrow();
      String other = second.setting(name).orElse(own);
      if (!HARMLESS.contains(name) && !own.equals(other)) {
        return Optional.of(name + " (" + own + " against " + other + ")");
      }
    }
    boolean alike = quantity(first.primary()).equals(quantity(second.primary()));
    return alike ? Optional.empty() : Optional.of("their units");
  }

  public static Measurement of(List<Measurement> runs) {
    List<Measurement> scored =
        runs.stream()
            .filter(run -> run.primary().score() != null || !run.primary().forks().isEmpty())
            .toList();
    if (scored.size() < 2) {
      return (scored.isEmpty() ? runs : scored).get(0);
    }
    Measurement first =
        scored.stream().filter(Measurement::hasFailed).findFirst().orElse(scored.get(0));
    boolean sampled = first.id().mode() == Mode.SAMPLE_TIME;
    Map<String, Metric> secondary = new HashMap<>();
    for (String name : first.secondary().keySet()) {
      List<Metric> own =
          scored.stream()
              .flatMap(run -> Stream.ofNullable(run.secondary().get(name)))
              .filter(metric -> metric.score() != null)
              .toList();
      if (!own.isEmpty()) {
        secondary.put(name, secondary(name, own));
      }
    }
    Metric primary = pooled(scored.stream().map(Measurement::primary).toList(), sampled);
    Integer forks =
        scored.stream().allMatch(run -> run.forkCount() != null)
            ? scored.stream().mapToInt(run -> requireNonNull(run.forkCount())).sum()
            : null;
    Measurement pooled = new Measurement(first.id(), forks, first.settings(), primary, secondary);
    if (primary.forks().isEmpty()) {
      return pooled;
    }
    Metric byJmh = JmhScore.withForks(pooled, primary.forks()).primary();
    return pooled.withPrimary(byJmh.withResolution(primary.resolution()));
  }

  private static Metric secondary(String name, List<Metric> runs) {
    Metric mean = pooled(runs.stream().map(run -> run.perIteration(name)).toList(), false);
    double total = runs.stream().mapToDouble(run -> requireNonNull(run.score())).sum();
    return runs.get(0).isTotal(name) ? mean.withScore(total, null) : mean;
  }

  /** In the first one's unit. Percentiles cannot be pooled without the raw data. */
  private static Metric pooled(List<Metric> runs, boolean sampled) {
    String unit = runs.get(0).unit();
    List<Fork> raw = new ArrayList<>();
    List<Fork> means = new ArrayList<>();
    boolean whole = true;
    double resolution = 0;
    double sum = 0;
    double squaredErrors = 0;
    long count = 0;
    for (Metric run : runs) {
      double factor = Unit.of(run.unit()).factor() / Unit.of(unit).factor();
      long samples = Objects.requireNonNullElse(run.samples(), 1L);
      List<Fork> own = run.forks();
      double score = own.isEmpty() ? requireNonNull(run.score()) : mean(run.iterations());
      if (own.isEmpty()) {
        own = run.means().isEmpty() ? List.of(Fork.ofScore(score)) : run.means();
        // Without a count or an error, the score is that of its one iteration.
        whole &= !sampled && samples == 1 && run.error() == null;
      } else {
        samples = run.iterations().stream().mapToLong(Iteration::calls).sum();
      }
      for (Fork fork : own) {
        raw.add(
            new Fork(fork.iterations().stream().map(each -> each.times(factor)).toList(), null));
        means.add(Fork.ofScore(factor * mean(fork.iterations())));
      }
      resolution = Math.max(resolution, factor * run.resolution());
      sum += factor * score * (double) samples;
      squaredErrors +=
          Math.pow(factor * Objects.requireNonNullElse(run.error(), 0.0) * (double) samples, 2);
      count += samples;
    }
    return new Metric(
        unit,
        sum / (double) Math.max(1, count),
        whole || squaredErrors == 0 ? null : Math.sqrt(squaredErrors) / (double) count,
        count,
        Map.of(),
        whole ? raw : List.of(),
        whole ? List.of() : means,
        resolution);
  }

  private static double mean(List<Iteration> iterations) {
    return iterations.stream().mapToDouble(Iteration::sum).sum()
        / (double) iterations.stream().mapToLong(Iteration::calls).sum();
  }

  private static String quantity(Metric metric) {
    return Unit.of(metric.unit()).quantity();
  }
}
