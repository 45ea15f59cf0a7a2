package rsabench.analysis.stats;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import org.apache.commons.math3.util.KthSelector;

/** One queue before several servers, with Poisson arrivals served in order: M/G/c, simulated. */
public final class Queueing {
  private static final int ARRIVALS = 100_000;
  private static final int WARM_UP_FOR_EACH_SERVER = 10;

  /** Drawing from a table of quantiles is several times faster than searching a sample. */
  private static final int QUANTILES = 1 << 12;

  private Queueing() {}

  /** Jobs of one kind: how many arrive in a unit of time, and how long each takes. */
  public record Flow(double rate, Sample times) {}

  /** For each flow, a percentile of waiting plus service. The same input gives the same answer. */
  public static double[] percentiles(List<Flow> flows, int servers, double rank) {
    double[][] times =
        flows.stream().map(flow -> flow.times().slices(QUANTILES)).toArray(double[][]::new);
    SplittableRandom random = new SplittableRandom(1);
    double[] waits =
        waits(flows.stream().mapToDouble(Flow::rate).toArray(), times, servers, random);
    double[] percentiles = new double[flows.size()];
    double[] responses = new double[waits.length];
    for (int flow = 0; flow < percentiles.length; flow++) {
      // Every kind meets the same queue, so a rare one can use the waits of all.
      for (int i = 0; i < waits.length; i++) {
        responses[i] = waits[i] + times[flow][random.nextInt(QUANTILES)];
      }
      percentiles[flow] =
          new KthSelector().select(responses, null, (int) (rank / 100 * (responses.length - 1)));
    }
    return percentiles;
  }

  private static double[] waits(
      double[] rates, double[][] times, int servers, SplittableRandom random) {
    double total = Arrays.stream(rates).sum();
    PriorityQueue<Double> freeAt = new PriorityQueue<>(Collections.nCopies(servers, 0.0));
    double[] waits = new double[ARRIVALS];
    double now = 0;
    for (int i = -WARM_UP_FOR_EACH_SERVER * servers; i < waits.length; i++) {
      now -= Math.log(1 - random.nextDouble()) / total;
      int flow = 0;
      for (double pick = random.nextDouble() * total;
          flow < rates.length - 1 && pick >= rates[flow];
          flow++) {
        pick -= rates[flow];
      }
      double start = Math.max(now, freeAt.remove());
      freeAt.add(start + times[flow][random.nextInt(QUANTILES)]);
      waits[Math.max(0, i)] = start - now;
    }
    return waits;
  }
}
