package rsabench.analysis.stats;

import java.util.Map;

/** Amdahl's law: on n threads, time falls to s + (1 - s) / n of its value on one. */
public final class Amdahl {
  private Amdahl() {}

  /** The least-squares s, from speed-ups by threads. NaN without any beyond one thread. */
  public static double serialFraction(Map<Integer, Double> speedUps) {
    double products = 0;
    double squares = 0;
    for (Map.Entry<Integer, Double> point : speedUps.entrySet()) {
      double ideal = 1.0 / point.getKey();
      products += (1 / point.getValue() - ideal) * (1 - ideal);
      squares += (1 - ideal) * (1 - ideal);
    }
    return products / squares;
  }
}
