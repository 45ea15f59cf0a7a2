package rsabench.results;

import java.util.function.Function;
import java.util.stream.Stream;

/** One thing for each side of a comparison. */
public record Sides<T>(T baseline, T candidate) {
  public static <T> Sides<T> of(Function<Side, T> make) {
    return new Sides<>(make.apply(Side.BASELINE), make.apply(Side.CANDIDATE));
  }

  public T get(Side side) {
    return side == Side.BASELINE ? baseline : candidate;
  }

  public <U> Sides<U> map(Function<T, U> convert) {
    return of(side -> convert.apply(get(side)));
  }

  public Stream<T> stream() {
    return Stream.of(baseline, candidate);
  }

  public boolean areEqual() {
    return baseline.equals(candidate);
  }
}
