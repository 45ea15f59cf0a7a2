package rsabench.measure.plan;

import java.util.HashSet;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a case's forks depart from its profile and its benchmark.
 *
 * @param warmUp replaces the benchmark's
 * @param turns replaces the profile's, for a case whose nature fixes them
 * @param forks the case's forks, given the profile's
 * @param whole absent where they take turns
 */
public record ForkSettings(
    @Nullable WarmUp warmUp,
    @Nullable Integer turns,
    IntUnaryOperator forks,
    Set<Trait> traits,
    @Nullable WholeFork whole,
    Pace pace) {
  static final ForkSettings USUAL =
      new ForkSettings(null, null, IntUnaryOperator.identity(), Set.of(), null, Pace.USUAL);

  public enum Trait {
    /** They also note the resources that they use. */
    METERED,
    /** They run another jar or JDK, or with flags that tune the compiler or the collector. */
    OTHER_JVM,
    /** They generate keys from seeds whose work is known. */
    KNOWN_KEYS,
    /** They may share a JVM with the case's other sizes. */
    MAY_SHARE,
    /** They join the JVM of a smaller size, whose many calls warm the code for both. */
    JOINS_JVM
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  ForkSettings withWarmUp(WarmUp other) {
    return new ForkSettings(other, turns, forks, traits, whole, pace);
  }

  ForkSettings withTurns(int count) {
    return new ForkSettings(warmUp, count, forks, traits, whole, pace);
  }

  ForkSettings withForks(IntUnaryOperator count) {
    return new ForkSettings(warmUp, turns, count, traits, whole, pace);
  }

  ForkSettings asWhole(WholeFork fork) {
    return new ForkSettings(warmUp, turns, forks, traits, fork, pace);
  }

  ForkSettings at(Pace other) {
    return new ForkSettings(warmUp, turns, forks, traits, whole, other);
  }

  ForkSettings without(Trait trait) {
    Set<Trait> left = new HashSet<>(traits);
    left.remove(trait);
    return new ForkSettings(warmUp, turns, forks, Set.copyOf(left), whole, pace);
  }

  ForkSettings with(Trait trait) {
    return new ForkSettings(
        warmUp,
        turns,
        forks,
        Stream.concat(traits.stream(), Stream.of(trait)).collect(Collectors.toUnmodifiableSet()),
        whole,
        pace);
  }
}
