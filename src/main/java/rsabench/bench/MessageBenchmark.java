package rsabench.bench;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;
import rsabench.crypto.TestKeys;

/** A benchmark that times single calls on a message, with the test keys in rotation. */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
public abstract class MessageBenchmark extends RsaBenchmark {
  @Param("32")
  public int messageBytes;

  private int calls;

  /** The index of the key whose turn it is. */
  final int nextKey() {
    calls = (calls + 1) % TestKeys.PER_SIZE;
    return calls;
  }

  /** The message for a key: the same bytes in every fork. */
  final byte[] message(int key) {
    byte[] message = new byte[messageBytes];
    new Random(key).nextBytes(message);
    return message;
  }
}
