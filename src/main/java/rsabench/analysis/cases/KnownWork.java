package rsabench.analysis.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import rsabench.analysis.stats.Estimate;
import rsabench.results.Fork;
import rsabench.results.Iteration;
import rsabench.results.KeyWork;
import rsabench.results.Measurement;
import rsabench.results.Metric;

/**
 * What is left of the times of key generation once each key's known work is allowed for. That rest,
 * and not the luck of the keys, is what makes their mean uncertain.
 *
 * @param error the relative standard error of the mean work of all seeds
 */
record KnownWork(List<Fork> times, List<Fork> work, double error) {
  private static final int FEWEST_PARTS = 9;

  /** An unfinished run lacks some of its keys, and the rest need not have the mean work. */
  private static final double MOST_IMBALANCE = 0.03;

  /** Empty unless every shot's work is known, and together they stand for all seeds. */
  static Optional<KnownWork> of(Measurement measurement) {
    List<Fork> times = measurement.primary().forks();
    Metric work = measurement.secondary().get(KeyWork.METRIC);
    return work != null
            && sizes(work.forks()).equals(sizes(times))
            && Math.abs(mean(work.iterations()) - 1) < MOST_IMBALANCE
            && work.iterations().size() >= FEWEST_PARTS
        ? Optional.of(new KnownWork(times, work.forks(), KeyWork.standardError(work)))
        : Optional.empty();
  }

  /** Into how many parts each fork is cut. */
  private int parts() {
    return Math.min(
        Collections.min(sizes(times)), (FEWEST_PARTS + times.size() - 1) / times.size());
  }

  /**
   * The share of the mean time that grows with the work. The rest is the same for every key, such
   * as the last tests of its two primes.
   */
  private double slope() {
    double meanTime = meanOfForks(times);
    double meanWork = meanOfForks(work);
    SimpleRegression line = new SimpleRegression();
    for (int fork = 0; fork < times.size(); fork++) {
      List<Iteration> shots = times.get(fork).iterations();
      for (int i = 0; i < shots.size(); i++) {
        line.addData(
            work.get(fork).iterations().get(i).value(0) / meanWork,
            shots.get(i).value(0) / meanTime);
      }
    }
    return line.getSlope() > 0 ? Math.min(1, line.getSlope()) : 1;
  }

  /** For each part of each fork, how far its time is from what its work explains. */
  private double[] residuals(int parts) {
    double meanTime = meanOfForks(times);
    double meanWork = meanOfForks(work);
    double slope = slope();
    DoubleStream.Builder residuals = DoubleStream.builder();
    double squares = 0;
    for (int fork = 0; fork < times.size(); fork++) {
      List<List<Iteration>> shots = Lists.stretches(times.get(fork).iterations(), parts);
      List<List<Iteration>> keys = Lists.stretches(work.get(fork).iterations(), parts);
      for (int part = 0; part < parts; part++) {
        double share = 1 + slope * (mean(keys.get(part)) / meanWork - 1);
        squares += share * share;
        residuals.add(mean(shots.get(part)) / meanTime / share - 1);
      }
    }
    // Noise grows with the time, so every key tells as much about it, but heavy keys weigh more.
    // Fitting the slope has used up one degree of freedom.
    int count = parts * times.size();
    double weight = Math.sqrt(squares / count * (count - 1) / (count - 2));
    return residuals.build().map(residual -> residual * weight).toArray();
  }

  /**
   * The error of a weighted sum of log means, around zero. Several cases must have taken turns, and
   * then what the machine did to a part cancels.
   */
  static Estimate error(List<KnownWork> cases, double... weights) {
    int parts = cases.stream().mapToInt(KnownWork::parts).min().orElseThrow();
    double[] sums = new double[parts * cases.get(0).times.size()];
    List<Estimate> terms = new ArrayList<>();
    for (int i = 0; i < weights.length; i++) {
      double weight = weights[i];
      double[] residuals = cases.get(i).residuals(parts);
      Arrays.setAll(sums, part -> sums[part] + weight * residuals[part]);
      double ofList = cases.get(i).error * cases.get(i).slope();
      terms.add(Estimate.around(ofList).times(weight));
    }
    terms.add(Estimate.meanOf(sums));
    return Estimate.sum(terms).at(0);
  }

  private static double meanOfForks(List<Fork> forks) {
    return mean(forks.stream().flatMap(fork -> fork.iterations().stream()).toList());
  }

  private static double mean(List<Iteration> shots) {
    return Summary.pooled(shots).mean();
  }

  private static List<Integer> sizes(List<Fork> forks) {
    return forks.stream().map(fork -> fork.iterations().size()).toList();
  }
}
