package rsabench.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import rsabench.crypto.key.TestKeys;

/**
 * What all our benchmarks share: JVM flags, keys in rotation, and single calls timed by default.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 3,
    jvmArgsAppend = {
      // A small heap, touched at start, keeps page faults out of the first seconds of calls.
      "-Xms64m",
      "-Xmx64m",
      "-XX:+AlwaysPreTouch",
      // JMH uses Unsafe. Unlike the flag of that name, the property is harmless on JDK 17.
      "-Dsun.misc.unsafe.memory.access=allow",
      "--enable-native-access=ALL-UNNAMED"
    })
public abstract class TimedBenchmark {
  private final List<SelfCheck> laterChecks = new ArrayList<>();
  private int calls;

  /** Throws if it fails. */
  interface SelfCheck {
    void run() throws Exception;
  }

  /** The index of the key whose turn it is. */
  final int nextKey() {
    calls = (calls + 1) % TestKeys.PER_SIZE;
    return calls;
  }

  /** Whether a paper's protocol wants no warm-up of ours, and one key. */
  boolean staysCold() {
    return false;
  }

  final <T> List<T> used(List<T> keys) {
    return staysCold() ? keys.subList(0, 1) : keys;
  }

  /** A check warms what it checks, so a cold fork has it last. Failing then, it drops the fork. */
  final void check(SelfCheck check) throws Exception {
    if (staysCold()) {
      laterChecks.add(check);
    } else {
      check.run();
    }
  }

  @TearDown
  public void checkAfterwards() throws Exception {
    for (SelfCheck check : laterChecks) {
      check.run();
    }
  }

  /** The message for a key: the same bytes in every fork. */
  static byte[] message(int key, int length) {
    byte[] message = new byte[length];
    new Random(key).nextBytes(message);
    return message;
  }

  /** For work that JMH's own warm-up would repeat too seldom. */
  static void repeat(Duration time, Callable<?> work) throws Exception {
    long start = System.nanoTime();
    while (System.nanoTime() - start < time.toNanos()) {
      work.call();
    }
  }
}
