package rsabench.analysis.cases;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;

import java.util.Arrays;
import java.util.List;
import rsabench.analysis.stats.Estimate;
import rsabench.analysis.stats.Sample;
import rsabench.results.Catalog;
import rsabench.results.Fork;
import rsabench.results.run.Yardstick;

/** A case's time in units of its run's yardstick, out of which the machine's speed cancels. */
final class YardstickRatio {
  private YardstickRatio() {}

  /** False too for a token, whose time is not this machine's. */
  public static boolean isKnown(CaseResult result) {
    return result.isTime()
        && !Catalog.BUNDLED.runsOnDevice(result.id())
        && !result.forks().isEmpty()
        && result.forks().stream().allMatch(fork -> result.yardstick(fork).isPresent());
  }

  /** The logarithm of its time, had the yardstick taken so many microseconds. */
  public static Estimate log(CaseResult result, Statistic statistic, double unit) {
    List<Yardstick.Reading> readings = readings(result);
    double[] logs = new double[readings.size()];
    for (int i = 0; i < logs.length; i++) {
      Fork fork = result.forks().get(i);
      Yardstick.Reading reading = readings.get(i);
      double over =
          statistic == MEDIAN
              ? byRound(result, fork, reading)
              : Math.log(
                  Summary.pooled(fork.iterations()).mean()
                      * result.unit().factor()
                      / reading.mean());
      logs[i] = Math.log(unit) + over;
    }
    if (logs.length > 1 && !result.hasIndependentShots()) {
      return Estimate.sum(List.of(Estimate.meanOf(logs), result.evidence().unseen(statistic)));
    }
    // Here the forks are not the unit, and the machine's share of the error stays in it.
    Estimate own = result.logEstimate(statistic);
    double machine =
        readings.stream().mapToDouble(each -> Math.log(each.mean() / unit)).average().orElseThrow();
    return own.at(logs.length == 1 ? logs[0] : own.value() - machine);
  }

  private static double byRound(CaseResult result, Fork fork, Yardstick.Reading reading) {
    // Like with like: a long call bears every interruption, and so does the yardstick's mean.
    Statistic ofTurn = result.turns().holdFewCalls() ? MEAN : MEDIAN;
    double[] turns = result.turns().values(fork, ofTurn);
    List<Double> yardstick = ofTurn == MEAN ? reading.means() : reading.medians();
    double[] logs = new double[Math.min(turns.length, yardstick.size())];
    Arrays.setAll(logs, i -> Math.log(turns[i] * result.unit().factor() / yardstick.get(i)));
    return Sample.of(logs).median();
  }

  public static List<Yardstick.Reading> readings(CaseResult result) {
    return result.forks().stream().flatMap(fork -> result.yardstick(fork).stream()).toList();
  }
}
