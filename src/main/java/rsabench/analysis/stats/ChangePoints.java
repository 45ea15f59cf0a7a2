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
 * Cuts a series into pieces, each level or on a straight line. Least squares proposes cuts, with a
 * cap on what one point can cost. Ranks then decide, since real noise has heavy tails and changes
 * its size: they drop the cuts that they do not bear out, and add those that the fit missed.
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

  /** A proposed cut needs this share of the usual level, or of the most that its few runs allow. */
  private static final double NEARLY_APART = 0.75;

  private static final double SCATTERED = 1.5;
  private static final int FEWEST_IN_A_PIECE = 3;

  private final double[] values;
  private final int[] strata;
  private final double critical;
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
   * @param strata for each point, the kind of points that it may be ranked with
   * @param falseAlarms the chance of any cut or slope in a series that has none
   * @param leastNoise a floor under the standard deviation of a point
   */
  public ChangePoints(double[] values, int[] strata, double falseAlarms, double leastNoise) {
    this.strata = strata.clone();
    this.values = values.clone();
    double[] gaps = gaps(0, values.length);
    double limit = STRAY_DIFFERENCE * Math.max(leastNoise, MEDIAN_TO_SD * Sample.of(gaps).median());
    DoubleStream squares = Arrays.stream(gaps).filter(gap -> gap <= limit).map(gap -> gap * gap);
    noise = Math.max(leastNoise, Math.sqrt(squares.average().orElse(0)));
    // Neighbouring differences share a point, and neighbouring places for a cut share most of
    // theirs.
    degrees = Math.max(1, 0.6 * gaps.length);
    double places = Math.max(2, values.length / 2.0);
    penalty = Math.pow(new Estimate(0, 1, degrees).interval(1 - falseAlarms / places).high(), 2);
    cap = penalty / STRAYS_FOR_A_CUT;
    critical = Estimate.around(1).halfWidth(1 - falseAlarms / places);
  }

  public List<Piece> pieces() {
    List<Integer> cuts = withRankCuts(borneOut(cuts()));
    List<Piece> levels =
        IntStream.range(1, cuts.size()).mapToObj(i -> level(cuts.get(i - 1), cuts.get(i))).toList();
    List<Piece> pieces = new ArrayList<>();
    for (int first = 0; first < levels.size(); first++) {
      // A drift was cut into a staircase, which a line then fits for less.
      Piece best = levels.get(first);
      int last = first;
      double stairs = -penalty;
      double bestGain = 0;
      // The points of a widely scattered piece are strays to any line, and would not object to one.
      for (int next = first;
          next < levels.size() && scatter(levels.get(next)) < 2 * SCATTERED * noise;
          next++) {
        stairs += penalty + cost(levels.get(next));
        Piece line = line(levels.subList(first, next + 1));
        double gain = stairs - cost(line) - (penalty - SLOPE_DISCOUNT);
        if (gain > bestGain && rises(line)) {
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
    double earlier = scatter(before);
    double later = scatter(after);
    for (int i = 1; i < costs.length; i++) {
      int point = before.from + i;
      costs[i] =
          costs[i - 1]
              + surprise(point, before, earlier, most)
              - surprise(point, after, later, most);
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

  /** Whether a point lies further from its piece than noise puts any point of the series. */
  public boolean isFarOff(int index, Piece piece) {
    return Math.pow((values[index] - piece.fit(index)) / scatter(piece), 2) >= penalty;
  }

  private boolean isStray(int index, Piece piece) {
    return cost(index, piece.fit(index)) >= cap;
  }

  private RankTest ranks(int from, int to) {
    return new RankTest(Arrays.copyOfRange(values, from, to), Arrays.copyOfRange(strata, from, to));
  }

  /** At least 1 where the ranks between its neighbours bear a cut out. */
  private double support(int from, int cut, int to) {
    RankTest ranks = ranks(from, to);
    double needed = NEARLY_APART * Math.min(critical, ranks.most(cut - from));
    return needed > 0 ? Math.abs(ranks.z()[cut - from]) / needed : 0;
  }

  private boolean rises(Piece line) {
    return support(line.from, (line.from + line.to) / 2, line.to) >= 1;
  }

  private List<Integer> borneOut(List<Integer> proposed) {
    List<Integer> cuts = new ArrayList<>(proposed);
    while (true) {
      int weakest = 0;
      double least = 1;
      for (int i = 1; i < cuts.size() - 1; i++) {
        double support = support(cuts.get(i - 1), cuts.get(i), cuts.get(i + 1));
        if (support < least) {
          weakest = i;
          least = support;
        }
      }
      if (weakest == 0) {
        return cuts;
      }
      cuts.remove(weakest);
    }
  }

  private List<Integer> withRankCuts(List<Integer> known) {
    List<Integer> cuts = new ArrayList<>(known);
    for (int i = 1; i < cuts.size(); ) {
      int from = cuts.get(i - 1);
      double[] z = ranks(from, cuts.get(i)).z();
      int best = 0;
      for (int cut = 1; cut < z.length; cut++) {
        best = Math.abs(z[cut]) > Math.abs(z[best]) ? cut : best;
      }
      if (Math.abs(z[best]) > critical && Math.min(best, z.length - best) >= FEWEST_IN_A_PIECE) {
        cuts.add(i, from + best);
      } else {
        i++;
      }
    }
    return cuts;
  }

  /** Between neighbours, scaled to the noise of one point. */
  private double[] gaps(int from, int to) {
    return IntStream.range(from + 1, to)
        .mapToDouble(i -> Math.abs(values[i] - values[i - 1]) / Math.sqrt(2))
        .toArray();
  }

  /** The standard deviation within a stretch, where that is far above the whole series'. */
  private double scatter(int from, int to) {
    double own = MEDIAN_TO_SD * Sample.of(gaps(from, to)).median();
    return own > SCATTERED * noise ? own : noise;
  }

  private double scatter(Piece piece) {
    return piece.isLevel() ? scatter(piece.from, piece.to) : noise;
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
    double scatter = scatter(from, to);
    double[] kept =
        Arrays.stream(values, from, to)
            .filter(value -> Math.pow((value - median) / scatter, 2) < cap)
            .toArray();
    double mean = Arrays.stream(kept).average().orElse(median);
    Estimate level = new Estimate(mean, scatter / Math.sqrt(Math.max(1, kept.length)), degrees);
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
    return Math.min(cap, Math.pow((values[index] - fit) / noise, 2));
  }

  /** Twice the negative log likelihood of a point in a piece, but for a constant. */
  private double surprise(int index, Piece piece, double scatter, double most) {
    double distance = (values[index] - piece.fit(index)) / scatter;
    return Math.min(most, distance * distance + 2 * Math.log(scatter / noise));
  }
}
