package rsabench.analysis.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * Cuts a series into pieces, each level or on a straight line. The fit is by least squares with a
 * cap on what one point can cost, so a stray point buys no cut.
 */
public final class ChangePoints {
  /** A cut costs as much as this many stray points, so it takes three that agree. */
  private static final double STRAYS_FOR_A_CUT = 2.5;

  /** A slope has no place to choose, so it costs this much less than a cut, in variances. */
  private static final double SLOPE_DISCOUNT = 4;

  /** Levels are tried at this share of the noise apart. */
  private static final double GRID = 0.25;

  private static final double STRAY_DIFFERENCE = 3.5;
  private static final double MEDIAN_TO_SD = 1.4826;

  private final double[] values;
  private final double noise;
  private final double degrees;
  private final double penalty;
  private final double cap;

  /**
   * The points from one index up to another.
   *
   * @param centre the index at which the level holds
   * @param slope exactly zero for a level piece
   */
  public record Piece(int from, int to, double centre, Estimate level, Estimate slope) {
    public Estimate at(double index) {
      return Estimate.sum(List.of(level, slope.times(index - centre)));
    }

    public boolean isLevel() {
      return slope.standardError() == 0;
    }

    private double fit(int index) {
      return level.value() + slope.value() * (index - centre);
    }
  }

  /** A jump at the first index after it, which lies from earliest to latest 19 times in 20. */
  public record Step(int index, int earliest, int latest, Estimate size) {}

  /**
   * @param falseAlarms the chance of any cut or slope in a series that has none
   * @param leastNoise a floor under the standard deviation of a point
   */
  public ChangePoints(double[] values, double falseAlarms, double leastNoise) {
    this.values = values.clone();
    double[] gaps =
        IntStream.range(1, values.length)
            .mapToDouble(i -> Math.abs(values[i] - values[i - 1]) / Math.sqrt(2))
            .toArray();
    double limit = STRAY_DIFFERENCE * Math.max(leastNoise, MEDIAN_TO_SD * Sample.of(gaps).median());
    DoubleStream squares = Arrays.stream(gaps).filter(gap -> gap <= limit).map(gap -> gap * gap);
    noise = Math.max(leastNoise, Math.sqrt(squares.average().orElse(0)));
    // Neighbouring differences share a point, and neighbouring places for a cut share most of
    // theirs.
    degrees = Math.max(1, 0.6 * gaps.length);
    double places = Math.max(2, values.length / 2.0);
    penalty = Math.pow(new Estimate(0, 1, degrees).interval(1 - falseAlarms / places).high(), 2);
    cap = penalty / STRAYS_FOR_A_CUT;
  }

  public List<Piece> pieces() {
    List<Integer> cuts = cuts();
    List<Piece> levels =
        IntStream.range(1, cuts.size()).mapToObj(i -> level(cuts.get(i - 1), cuts.get(i))).toList();
    List<Piece> pieces = new ArrayList<>();
    for (int first = 0; first < levels.size(); first++) {
      // A drift was cut into a staircase, which a line then fits for less.
      Piece best = levels.get(first);
      int last = first;
      double stairs = -penalty;
      double bestGain = 0;
      for (int next = first; next < levels.size(); next++) {
        stairs += penalty + cost(levels.get(next));
        Piece line = line(levels.subList(first, next + 1));
        double gain = stairs - cost(line) - (penalty - SLOPE_DISCOUNT);
        if (gain > bestGain) {
          best = line;
          bestGain = gain;
          last = next;
        } else if (gain < -2 * penalty) {
          break;
        }
      }
      pieces.add(best);
      first = last;
    }
    return pieces;
  }

  /** Empty where one piece only bends into the next. */
  public Optional<Step> step(Piece before, Piece after) {
    Estimate size =
        Estimate.sum(List.of(after.at(after.from - 0.5), before.at(after.from - 0.5).times(-1)));
    if (!(before.isLevel() && after.isLevel())
        && Math.pow(size.value() / size.standardError(), 2) < penalty) {
      return Optional.empty();
    }
    // The larger the step, the less likely that a stray point lands right on the other level.
    double most = cap + 2 * Math.log1p(Math.abs(size.value()) / noise);
    double[] costs = new double[after.to - before.from - 1];
    for (int i = 1; i < costs.length; i++) {
      int point = before.from + i;
      costs[i] =
          costs[i - 1] + cost(point, before.fit(point), most) - cost(point, after.fit(point), most);
    }
    double least = Arrays.stream(costs).min().orElseThrow();
    double[] chances = Arrays.stream(costs).map(cost -> Math.exp((least - cost) / 2)).toArray();
    Arrays.parallelPrefix(chances, Double::sum);
    double total = chances[chances.length - 1];
    DoubleToIntFunction below =
        share -> (int) Arrays.stream(chances).filter(sum -> sum < share * total).count();
    int index = before.from + 1 + below.applyAsInt(0.5);
    int earliest = before.from + 1 + below.applyAsInt(0.025);
    int latest = before.from + 1 + below.applyAsInt(0.975);
    Estimate jump = new Estimate(size.value(), size.standardError(), degrees);
    return Optional.of(new Step(index, earliest, latest, jump));
  }

  /** Whether a point is too far from its piece to count. */
  public boolean isStray(int index, Piece piece) {
    return cost(index, piece.fit(index)) >= cap;
  }

  /** The cheapest cuts, with both ends: for each level, the best way to have come to it. */
  private List<Integer> cuts() {
    double[] grid =
        Arrays.stream(values)
            .mapToLong(value -> Math.round(value / (GRID * noise)))
            .flatMap(near -> LongStream.rangeClosed(near - 2, near + 2))
            .distinct()
            .mapToDouble(index -> index * GRID * noise)
            .toArray();
    double[] costs = new double[grid.length];
    int[] starts = new int[grid.length];
    int[] lastCut = new int[values.length];
    double best = 0;
    for (int point = 0; point < values.length; point++) {
      double afresh = best + penalty;
      best = Double.POSITIVE_INFINITY;
      for (int level = 0; level < grid.length; level++) {
        if (afresh < costs[level]) {
          costs[level] = afresh;
          starts[level] = point;
        }
        costs[level] += cost(point, grid[level]);
        if (costs[level] < best) {
          best = costs[level];
          lastCut[point] = starts[level];
        }
      }
    }
    List<Integer> cuts = new ArrayList<>(List.of(values.length));
    while (cuts.get(0) > 0) {
      cuts.add(0, lastCut[cuts.get(0) - 1]);
    }
    return cuts;
  }

  private Piece level(int from, int to) {
    double median = Sample.of(Arrays.copyOfRange(values, from, to)).median();
    double[] kept =
        IntStream.range(from, to)
            .filter(i -> cost(i, median) < cap)
            .mapToDouble(i -> values[i])
            .toArray();
    double mean = Arrays.stream(kept).average().orElse(median);
    Estimate level = new Estimate(mean, noise / Math.sqrt(Math.max(1, kept.length)), degrees);
    return new Piece(from, to, from, level, new Estimate(0, 0, degrees));
  }

  /** Through the points of these pieces that are not strays. */
  private Piece line(List<Piece> levels) {
    SimpleRegression fit = new SimpleRegression();
    double indices = 0;
    for (Piece piece : levels) {
      for (int i = piece.from; i < piece.to; i++) {
        if (!isStray(i, piece)) {
          fit.addData(i, values[i]);
          indices += i;
        }
      }
    }
    double centre = indices / (double) fit.getN();
    Estimate level =
        new Estimate(fit.predict(centre), noise / Math.sqrt((double) fit.getN()), degrees);
    Estimate slope = new Estimate(fit.getSlope(), noise / Math.sqrt(fit.getXSumSquares()), degrees);
    return new Piece(levels.get(0).from, levels.get(levels.size() - 1).to, centre, level, slope);
  }

  private double cost(Piece piece) {
    return IntStream.range(piece.from, piece.to).mapToDouble(i -> cost(i, piece.fit(i))).sum();
  }

  private double cost(int index, double fit) {
    return cost(index, fit, cap);
  }

  private double cost(int index, double fit, double most) {
    double distance = (values[index] - fit) / noise;
    return Math.min(most, distance * distance);
  }
}
