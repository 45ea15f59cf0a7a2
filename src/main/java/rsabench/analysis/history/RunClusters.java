package rsabench.analysis.history;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import rsabench.analysis.stats.Sample;

/**
 * Sorts runs into clusters that look alike in most cases. Each cluster is known by its latest runs,
 * so it follows the code's changes.
 */
final class RunClusters {
  /** Further than this many SDs from a cluster, a case does not fit it. */
  private static final double FAR = 3;

  /** A change of the code usually moves fewer of the cases, and another processor more. */
  private static final double MOST_MISFITS = 0.45;

  private static final int LATEST = 7;

  /** Cases that differ by less are alike, however steady they are. */
  private static final double LEAST_NOISE = 0.005;

  // Of the gaps between normal values, in SDs.
  private static final double QUARTILE_OF_GAPS = 0.4506;
  private static final double MEDIAN_OF_GAPS = 0.9539;

  private final double[][] logs;
  private final List<String> machines;
  private final double[] noise;

  /** For each case a log time in each run, or NaN; and each run's machine, where that is known. */
  private RunClusters(double[][] logs, List<String> machines) {
    this.logs = logs;
    this.machines = machines;
    noise = Arrays.stream(logs).mapToDouble(RunClusters::noise).toArray();
  }

  /** The runs of each cluster, by index. Runs of two known machines are never in one. */
  static List<List<Integer>> of(double[][] logs, List<String> machines) {
    RunClusters first = new RunClusters(logs, machines);
    List<List<Integer>> rough = first.clusters();
    // Neighbours within a cluster show the noise without the gaps between machines.
    for (int i = 0; i < logs.length; i++) {
      double[] own = logs[i];
      double[] gaps =
          rough.stream()
              .flatMapToDouble(runs -> gaps(runs.stream().mapToDouble(run -> own[run])))
              .toArray();
      first.noise[i] =
          gaps.length < LATEST
              ? first.noise[i]
              : Math.max(LEAST_NOISE, Sample.of(gaps).median() / MEDIAN_OF_GAPS);
    }
    return first.clusters();
  }

  /** The log time of each case in some runs, or NaN. */
  static double[] levels(double[][] logs, List<Integer> runs) {
    double[] levels = new double[logs.length];
    for (int i = 0; i < logs.length; i++) {
      double[] own = logs[i];
      levels[i] = median(runs.stream().mapToDouble(run -> own[run]));
    }
    return levels;
  }

  static double median(DoubleStream values) {
    return Sample.of(values.filter(Double::isFinite).toArray()).median();
  }

  private List<List<Integer>> clusters() {
    List<List<Integer>> clusters = new ArrayList<>();
    List<double[]> levels = new ArrayList<>();
    for (int run = 0; run < machines.size(); run++) {
      int nearest = clusters.size();
      double least = Double.POSITIVE_INFINITY;
      for (int i = 0; i < clusters.size(); i++) {
        boolean may = machines.get(clusters.get(i).get(0)).equals(machines.get(run));
        double distance = may ? distance(run, levels.get(i), clusters.get(i).size()) : least;
        if (distance < least) {
          nearest = i;
          least = distance;
        }
      }
      if (nearest == clusters.size()) {
        clusters.add(new ArrayList<>());
        levels.add(new double[0]);
      }
      List<Integer> own = clusters.get(nearest);
      own.add(run);
      levels.set(nearest, levels(logs, own.subList(Math.max(0, own.size() - LATEST), own.size())));
    }
    return clusters;
  }

  /** Infinite where too many cases do not fit. */
  private double distance(int run, double[] levels, int size) {
    double sum = 0;
    int cases = 0;
    int misfits = 0;
    for (int i = 0; i < logs.length; i++) {
      double gap = Math.abs(logs[i][run] - levels[i]) / noise[i];
      if (!Double.isNaN(gap)) {
        cases++;
        misfits += gap > FAR * Math.sqrt(1 + 1.0 / Math.min(size, LATEST)) ? 1 : 0;
        sum += Math.log1p(gap * gap);
      }
    }
    return misfits > 1 && misfits > MOST_MISFITS * cases
        ? Double.POSITIVE_INFINITY
        : sum / Math.max(1, cases);
  }

  /** Neighbouring runs are of one machine often enough for the smaller gaps to be noise. */
  private static double noise(double[] logs) {
    double quartile = Sample.of(gaps(Arrays.stream(logs)).toArray()).percentile(25);
    return quartile / QUARTILE_OF_GAPS > LEAST_NOISE ? quartile / QUARTILE_OF_GAPS : LEAST_NOISE;
  }

  private static DoubleStream gaps(DoubleStream values) {
    double[] known = values.filter(Double::isFinite).toArray();
    return IntStream.range(1, known.length).mapToDouble(i -> Math.abs(known[i] - known[i - 1]));
  }
}
