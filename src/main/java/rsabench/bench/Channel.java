package rsabench.bench;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.crypto.channel.HybridChannel;
import rsabench.crypto.scheme.KeyExchange;
import rsabench.fork.ResourceProfiler;

/** One message through the hybrid channel, at both ends, with the new key where one is due. */
public class Channel extends ProviderBenchmark {
  /** JMH times only a sample of calls that come faster, and its sample overweights rare ones. */
  private static final long PACE_NANOS = 80_000;

  private static final Duration WARM_UP = Duration.ofMillis(750);

  @Param({"RSA-2048", "X25519"})
  public String algorithm;

  @Param({"1", "10", "100", "1000"})
  public int rekeyEvery;

  @Param("1024")
  public int messageBytes;

  private Callable<byte[]> roundTrip;
  private long lastStart;

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws Exception {
    List<KeyExchange> exchanges = HybridChannel.exchanges(algorithm);
    ForkContext.servedBy(HybridChannel.servedBy(subject(), exchanges));
    List<KeyPair> pairs = new ArrayList<>();
    for (KeyExchange exchange : exchanges) {
      pairs.add(exchange.keys().pairs(subject(), ForkContext.keyCache()).get(0));
    }
    HybridChannel.check(subject(), exchanges, pairs, message(0, messageBytes));
    // Paced messages would warm neither the new keys nor the messages between them.
    repeat(WARM_UP, channel(exchanges, pairs, 1));
    repeat(WARM_UP, channel(exchanges, pairs, 1000));
    roundTrip = channel(exchanges, pairs, rekeyEvery);
    roundTrip.call();
    lastStart = System.nanoTime();
  }

  @Setup(Level.Invocation)
  public void pace() {
    while (System.nanoTime() - lastStart < PACE_NANOS) {
      Thread.onSpinWait();
    }
    lastStart = System.nanoTime();
    ResourceProfiler.callBegins();
  }

  @Benchmark
  public byte[] encrypt() throws Exception {
    return roundTrip.call();
  }

  @TearDown(Level.Invocation)
  public void meter() {
    ResourceProfiler.callEnds();
  }

  private Callable<byte[]> channel(List<KeyExchange> exchanges, List<KeyPair> pairs, int every)
      throws GeneralSecurityException {
    HybridChannel.Sender sender =
        new HybridChannel.Sender(
            subject(), exchanges, pairs.stream().map(KeyPair::getPublic).toList(), every);
    HybridChannel.Receiver receiver =
        new HybridChannel.Receiver(
            subject(), exchanges, pairs.stream().map(KeyPair::getPrivate).toList());
    byte[] message = message(0, messageBytes);
    return () -> receiver.open(sender.seal(message));
  }
}
