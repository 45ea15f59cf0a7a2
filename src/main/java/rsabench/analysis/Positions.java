package rsabench.analysis;

import java.util.List;
import java.util.stream.IntStream;
import rsabench.document.Figure;

/** Where the values of a numeric dimension lie on an axis. */
public record Positions(List<String> values, boolean logarithmic) {
  /** On whichever of a linear and a log scale leaves the closest two further apart. */
  public static Positions of(List<String> ascending) {
    Positions linear = new Positions(ascending, false);
    Positions log = new Positions(ascending, true);
    return log.smallestGap() > linear.smallestGap() * 1.01 ? log : linear;
  }

  public double of(String value) {
    double number = Double.parseDouble(value);
    return logarithmic ? Math.log(number) : number;
  }

  public List<Figure.Tick> ticks() {
    return values.stream().map(value -> new Figure.Tick(of(value), value)).toList();
  }

  public String label(String quantity) {
    return logarithmic ? quantity + ", log scale" : quantity;
  }

  /** As a share of the whole axis; NaN if a value has no place on it. */
  private double smallestGap() {
    double[] at = values.stream().mapToDouble(this::of).toArray();
    return IntStream.range(1, at.length)
        .mapToDouble(i -> (at[i] - at[i - 1]) / (at[at.length - 1] - at[0]))
        .min()
        .orElse(Double.NaN);
  }
}
