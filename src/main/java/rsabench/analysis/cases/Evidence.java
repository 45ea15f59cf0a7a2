package rsabench.analysis.cases;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static rsabench.analysis.cases.CaseResult.CONFIDENCE;
import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.stats.Estimate;
import rsabench.results.Catalog;
import rsabench.results.Fork;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Mode;
import rsabench.results.Unit;

/**
 * What stands behind a case's value. It chooses the statistic, and gives an error that allows for
 * what such data cannot show.
 */
public sealed interface Evidence {
  /**
   * The SD of the log time between forks. Those of one published run are up to 15% apart. It
   * differs between benchmarks, so it counts as no surer than nine forks would make it.
   */
  Estimate BETWEEN_FORKS = new Estimate(0, 0.042, 8);

  /** The same for our own benchmarks in turns, whose ratios repeat to under 1%. */
  Estimate BETWEEN_OUR_FORKS = Estimate.around(0.01);

  /** The error of the logarithm of a statistic, around zero. NaN where nothing tells it. */
  default Estimate error(Statistic statistic) {
    return Estimate.sum(List.of(spread(parts(), statistic), unseen(statistic)));
  }

  /** The median of single calls, which a stall cannot move; otherwise the mean, JMH's score. */
  default Statistic statistic() {
    return MEAN;
  }

  /** The groups of iterations that count as independent. */
  default List<List<Iteration>> parts() {
    return List.of();
  }

  /** The error that this data cannot show however calm it is, around zero. */
  default Estimate unseen(Statistic statistic) {
    return Estimate.around(0);
  }

  /** Whether it shows how much JVMs differ, so that more of the same would narrow it. */
  default boolean spansForks() {
    return false;
  }

  static Evidence of(Measurement measured, Summary summary, boolean independentShots) {
    Metric metric = measured.primary();
    if (!metric.forks().isEmpty()) {
      if (independentShots) {
        return new Shots(metric.iterations(), KnownWork.of(measured).orElse(null));
      }
      boolean ours = metric.forks().get(0).group() != null && Catalog.BUNDLED.has(measured.id());
      Iterations all = new Iterations(metric.forks(), ours ? BETWEEN_OUR_FORKS : BETWEEN_FORKS);
      return measured.id().mode() == Mode.SAMPLE_TIME ? new Calls(all, summary) : all;
    }
    Evidence stated = metric.error() == null ? new BareScore() : StatedError.of(measured, summary);
    Iterations means = new Iterations(metric.means(), BETWEEN_FORKS);
    return means.parts().size() < 2 ? stated : new ForkMeans(means, stated);
  }

  /** A score for each iteration of each fork. */
  record Iterations(List<Fork> forks, Estimate betweenForks) implements Evidence {

    @Override
    public List<List<Iteration>> parts() {
      return forks.size() == 1
          ? Lists.stretches(forks.get(0).iterations())
          : forks.stream().map(Fork::iterations).toList();
    }

    @Override
    public Estimate unseen(Statistic statistic) {
      return spansForks() ? Estimate.around(0) : betweenForks;
    }

    @Override
    public boolean spansForks() {
      return forks.size() > 1;
    }
  }

  /** The time of each single call, to the timer's tick. */
  record Calls(Iterations iterations, Summary summary) implements Evidence {
    /** A coarser median jumps by a whole tick where the mean, of both ticks, hardly moves. */
    private static final double COARSEST_TICK = 0.025;

    @Override
    public Statistic statistic() {
      return summary.tick() <= COARSEST_TICK * summary.median() ? MEDIAN : MEAN;
    }

    @Override
    public List<List<Iteration>> parts() {
      return iterations.parts();
    }

    @Override
    public Estimate unseen(Statistic statistic) {
      double tick = statistic == MEDIAN ? summary.tick() / summary.median() : 0;
      return Estimate.sum(List.of(iterations.unseen(statistic), Estimate.around(tick / 2)));
    }

    @Override
    public boolean spansForks() {
      return iterations.spansForks();
    }
  }

  /** Calls that each do their own random work, which outweighs what forks differ by. */
  record Shots(List<Iteration> shots, @Nullable KnownWork known) implements Evidence {
    @Override
    public Estimate error(Statistic statistic) {
      return known == null ? spread(parts(), statistic) : KnownWork.error(List.of(known), 1);
    }

    @Override
    public List<List<Iteration>> parts() {
      return shots.stream().map(List::of).toList();
    }
  }

  /** The mean of each fork or iteration, as a log or several tables have them, but no calls. */
  record ForkMeans(Iterations means, Evidence stated) implements Evidence {
    @Override
    public Estimate error(Statistic statistic) {
      // A few noisy runs can have close means by chance, and then their stated errors say more.
      Estimate between = means.error(MEAN);
      return stated instanceof StatedError own
              && own.stated.halfWidth(CONFIDENCE) > between.halfWidth(CONFIDENCE)
          ? own.stated
          : between;
    }

    @Override
    public Statistic statistic() {
      return stated.statistic();
    }

    @Override
    public boolean spansForks() {
      return means.spansForks();
    }
  }

  /** A score with an error that counts each iteration, or even each call, as independent. */
  record StatedError(Estimate stated, int forks, Statistic statistic) implements Evidence {
    private static final double JMH_CONFIDENCE = 0.999;
    private static final double KOTLINX_STANDARD_ERRORS = 1.96;

    /** In seconds. A stated median does not show the timer's tick, which matters below this. */
    private static final double SHORTEST_MEDIAN = 4e-6;

    static StatedError of(Measurement measured, Summary summary) {
      double error = requireNonNull(measured.primary().error());
      // Where the count is unknown, many degrees give the widest interval that the error allows.
      double degrees = summary.n() == null ? Estimate.MANY_DEGREES : summary.n() - 1.0;
      Estimate stated =
          measured.isOffJvm()
              ? new Estimate(summary.mean(), error / KOTLINX_STANDARD_ERRORS, degrees)
              : Estimate.stated(summary.mean(), error, JMH_CONFIDENCE, degrees);
      double median = summary.median() * Unit.of(measured.primary().unit()).factor();
      return new StatedError(
          stated.log().at(0),
          Math.max(1, requireNonNullElse(measured.forkCount(), 1)),
          measured.id().mode() == Mode.SAMPLE_TIME && median >= SHORTEST_MEDIAN ? MEDIAN : MEAN);
    }

    @Override
    public Estimate error(Statistic of) {
      return Estimate.sum(List.of(stated, unseen(of)));
    }

    @Override
    public Estimate unseen(Statistic of) {
      return BETWEEN_FORKS.times(1 / Math.sqrt(forks));
    }
  }

  /** One number, as from one run of a tool. */
  record BareScore() implements Evidence {
    @Override
    public Estimate error(Statistic statistic) {
      return Estimate.withoutError(0);
    }
  }

  private static Estimate spread(List<List<Iteration>> parts, Statistic statistic) {
    return Estimate.meanOf(statistic.ofEach(parts)).log().at(0);
  }
}
