package rsabench.measure.jmh;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rsabench.fork.Message;
import rsabench.results.Mode;

/**
 * A benchmark in one mode, with the settings of its annotations.
 *
 * @param members the methods of its {@code @Group}, where that has several
 * @param hasIterationFixture it sets up or tears down at {@code Level.Iteration}, or may
 * @param warmUp absent where no annotation says anything of it, as is the measurement
 */
public record DeclaredBenchmark(
    String name,
    Mode mode,
    int threads,
    List<String> members,
    boolean hasIterationFixture,
    @Nullable Phase warmUp,
    @Nullable Phase measurement,
    int batchSize,
    @Nullable Duration timeout,
    Map<String, List<String>> params) {
  /** What JMH takes for the part that an annotation leaves out. */
  private static final Phase JMH_DEFAULT = new Phase(5, Duration.ofSeconds(10));

  public record Phase(int iterations, Duration time) {}

  static DeclaredBenchmark of(Message.Declaration declared) {
    Mode mode = Mode.labelled(declared.mode).orElseThrow();
    boolean shots = mode == Mode.SINGLE_SHOT;
    return new DeclaredBenchmark(
        declared.name,
        mode,
        declared.threads,
        List.copyOf(declared.members),
        declared.hasIterationFixture,
        shots
            ? new Phase(requireNonNullElse(declared.warmUpIterations, 0), Duration.ZERO)
            : phase(declared.warmUpIterations, declared.warmUpNanos),
        shots
            ? new Phase(requireNonNullElse(declared.iterations, 1), Duration.ZERO)
            : phase(declared.iterations, declared.iterationNanos),
        declared.batchSize,
        declared.timeoutNanos == null ? null : Duration.ofNanos(declared.timeoutNanos),
        Map.copyOf(declared.params));
  }

  private static @Nullable Phase phase(@Nullable Integer count, @Nullable Long nanos) {
    if (count == null && nanos == null) {
      return null;
    }
    return new Phase(
        requireNonNullElse(count, JMH_DEFAULT.iterations()),
        nanos == null ? JMH_DEFAULT.time() : Duration.ofNanos(nanos));
  }
}
