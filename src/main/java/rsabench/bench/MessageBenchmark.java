package rsabench.bench;

import org.openjdk.jmh.annotations.Param;

/** A benchmark of RSA on a message, with the test keys in rotation. */
public abstract class MessageBenchmark extends RsaBenchmark {
  @Param("32")
  public int messageBytes;
}
