package rsabench.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The measured iterations of one JVM.
 *
 * @param group shared by the forks that took turns together, whose iterations pair up by index
 */
public record Fork(List<Iteration> iterations, @Nullable String group) {
  public Fork {
    iterations = List.copyOf(iterations);
  }

  static Fork ofScore(double score) {
    return new Fork(List.of(Iteration.of(score)), null);
  }
}
