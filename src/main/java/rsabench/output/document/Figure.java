package rsabench.output.document;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A chart of values over the positions that its ticks name.
 *
 * @param name a stem for its file name
 * @param valueLabel the quantity and its unit
 * @param caption how to read it
 * @param guides values to mark with a dashed line
 */
public record Figure(
    String name,
    String title,
    String caption,
    Kind kind,
    String positionLabel,
    List<Tick> ticks,
    String valueLabel,
    List<Series> series,
    List<Double> guides)
    implements Block {
  /** As many as can be told apart by colour, with any colour vision. */
  public static final int MAX_SERIES = Hue.values().length;

  public Figure {
    ticks = List.copyOf(ticks);
    series = List.copyOf(series);
    guides = List.copyOf(guides);
  }

  /** What a point's bounds mean depends on the kind. */
  public enum Kind {
    /** Joined points, with a confidence interval. */
    LINES,
    /** Loose points, and a black line through their level. Its guides are positions. */
    TIMELINE,
    /** A bar for each point, with a confidence interval. */
    BARS,
    /** A row for each point, either side of zero, with a confidence interval. */
    CHANGES,
    /** A median within its quartiles, and every observation. */
    SPREAD
  }

  public record Tick(double position, String label) {}

  /** The colours of series. */
  public enum Hue {
    BLUE,
    RED,
    GREEN,
    PINK,
    ORANGE,
    SKY,
    BLACK,
    GREY
  }

  /**
   * Without a hue of its own, it takes one that the chart has left.
   *
   * @param provider empty unless its name tells which provider was measured
   * @param style the number of its marker and dashes, where those have a meaning of their own
   */
  public record Series(
      String name,
      String provider,
      List<Point> points,
      @Nullable Hue hue,
      @Nullable Integer style) {
    public Series(String name, String provider, List<Point> points, @Nullable Hue hue) {
      this(name, provider, points, hue, null);
    }

    public Series named(String other) {
      return new Series(other, provider, points, hue, style);
    }

    public Series {
      points = List.copyOf(points);
    }
  }

  /** Unknown numbers are NaN, and are not drawn. */
  public record Point(
      double position, double value, double low, double high, List<Double> observations) {
    public Point {
      observations = List.copyOf(observations);
    }

    public static Point at(double position, double value) {
      return new Point(position, value, Double.NaN, Double.NaN, List.of());
    }
  }
}
