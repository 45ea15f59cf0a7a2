package rsabench.results;

import java.util.List;
import java.util.stream.Collectors;
import org.openjdk.jmh.util.MultisetStatistics;

/** Joins forks that ran apart into the one entry that JMH would have written for them. */
public final class JmhScore {
  private static final List<Double> JMH_RANKS =
      List.of(0.0, 50.0, 90.0, 95.0, 99.0, 99.9, 99.99, 99.999, 99.9999, 100.0);

  private JmhScore() {}

  /** The measurement with these forks in place of its own, scored by JMH's own statistics. */
  public static Measurement withForks(Measurement measurement, List<Fork> forks) {
    MultisetStatistics all = new MultisetStatistics();
    for (Iteration iteration : measurement.primary().withForks(forks).iterations()) {
      for (int i = 0; i < iteration.size(); i++) {
        all.addValue(iteration.value(i), iteration.count(i));
      }
    }
    double error = all.getMeanErrorAt(0.999);
    Metric primary =
        new Metric(
            measurement.primary().unit(),
            all.getMean(),
            Double.isNaN(error) ? null : error,
            null,
            JMH_RANKS.stream().collect(Collectors.toMap(rank -> rank, all::getPercentile)),
            forks);
    return new Measurement(
        measurement.id(), forks.size(), measurement.settings(), primary, measurement.secondary());
  }
}
