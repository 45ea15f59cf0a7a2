package rsabench.analysis.cases;

import java.util.List;
import rsabench.analysis.stats.Estimate;
import rsabench.results.Fork;
import rsabench.results.Iteration;
import rsabench.results.Metric;

/** The independent values of a case, and the error that follows from how much they differ. */
record Observations(CaseResult result) {
  private static final double JMH_CONFIDENCE = 0.999;

  double[] of(Statistic statistic) {
    return values(independentParts(result.forks()), statistic);
  }

  Estimate logSpread(Statistic statistic) {
    if (result.hasKnownKeys()) {
      return KnownWork.error(result.knownWork().stream().toList(), 1);
    }
    Estimate spread = spread(statistic).log();
    // Iterations that were all printed as 0.002 do not show that the error is zero.
    // At this floor, two values whose last digits differ by one are never told apart.
    double rounding =
        result.measurement().primary().resolution() / 2 / statistic.of(result.summary());
    return spread.standardError() < rounding
        ? new Estimate(spread.value(), rounding, spread.degreesOfFreedom())
        : spread;
  }

  private Estimate spread(Statistic statistic) {
    Metric metric = result.measurement().primary();
    if (!result.forks().isEmpty()) {
      return Estimate.meanOf(of(statistic));
    }
    Estimate stated =
        statistic == Statistic.MEAN && metric.error() != null
            ? Estimate.stated(
                result.summary().mean(), metric.error(), JMH_CONFIDENCE, statedDegrees())
            : Estimate.withoutError(statistic.of(result.summary()));
    if (statistic != Statistic.MEAN || independentParts(metric.means()).size() < 2) {
      return stated;
    }
    // A few noisy runs can have close means by chance, and then their stated errors say more.
    Estimate between = Estimate.meanOf(values(independentParts(metric.means()), statistic));
    double statedWidth = stated.log().halfWidth(CaseResult.CONFIDENCE);
    return statedWidth > between.log().halfWidth(CaseResult.CONFIDENCE) ? stated : between;
  }

  private List<List<Iteration>> independentParts(List<Fork> forks) {
    List<Iteration> all = forks.stream().flatMap(fork -> fork.iterations().stream()).toList();
    if (result.hasIndependentShots()) {
      return all.stream().map(List::of).toList();
    }
    return forks.size() > 1 ? forks.stream().map(Fork::iterations).toList() : Lists.stretches(all);
  }

  double[] values(List<List<Iteration>> parts, Statistic statistic) {
    return parts.stream()
        .mapToDouble(part -> statistic.of(Summary.pooled(part)) * result.unit().factor())
        .toArray();
  }

  /** Where the count is unknown, many degrees give the widest interval that the error allows. */
  private double statedDegrees() {
    return result.summary().n() == null ? Estimate.MANY_DEGREES : result.summary().n() - 1.0;
  }
}
