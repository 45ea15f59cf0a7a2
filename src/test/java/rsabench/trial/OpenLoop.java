package rsabench.trial;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.security.KeyPair;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.DoubleStream;
import rsabench.crypto.CryptoProvider;
import rsabench.crypto.Operation;
import rsabench.crypto.SignatureScheme;
import rsabench.stats.Sample;

/**
 * Signs at a rate, with random arrivals that never wait for a completion. Arguments: bits, calls a
 * second, threads and seconds. Prints the cores that were busy, and p99 in seconds.
 */
public final class OpenLoop {
  private static final Duration WARM_UP = Duration.ofSeconds(15);

  private OpenLoop() {}

  public static void main(String[] args) throws Exception {
    SignatureScheme scheme = SignatureScheme.pss(Integer.parseInt(args[0]));
    double rate = Double.parseDouble(args[1]);
    KeyPair pair = scheme.keys().pairs(CryptoProvider.JDK, null).get(0);
    List<Operation> signers = new ArrayList<>();
    while (signers.size() < Integer.parseInt(args[2])) {
      signers.add(scheme.signing().on(CryptoProvider.JDK).signer(pair.getPrivate()));
    }
    // Flat out: at the asked rate the compiler would still be at work, and count as load.
    long warm = System.nanoTime() + WARM_UP.toNanos();
    while (System.nanoTime() < warm) {
      signers.get(0).apply(new byte[32]);
    }
    drive(signers, rate, 2);

    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    long cpu = system.getProcessCpuTime();
    long start = System.nanoTime();
    double[] latencies = drive(signers, rate, Integer.parseInt(args[3]));
    double busy = (double) (system.getProcessCpuTime() - cpu) / (System.nanoTime() - start);
    System.out.println(busy + " " + Sample.of(latencies).percentile(99));
  }

  /** Arrival times are fixed beforehand, and each latency counts from its own. */
  private static double[] drive(List<Operation> signers, double rate, int seconds)
      throws Exception {
    Random random = new Random();
    double[] due =
        DoubleStream.iterate(
                0, time -> time < seconds, time -> time + random.nextExponential() / rate)
            .toArray();
    double[] latencies = new double[due.length];
    AtomicInteger next = new AtomicInteger();
    long start = System.nanoTime();
    ExecutorService threads = Executors.newCachedThreadPool();
    List<Callable<Void>> workers =
        signers.stream()
            .<Callable<Void>>map(
                signer ->
                    () -> {
                      for (int i = next.getAndIncrement();
                          i < due.length;
                          i = next.getAndIncrement()) {
                        long arrival = start + (long) (due[i] * 1e9);
                        while (System.nanoTime() < arrival) {
                          LockSupport.parkNanos(arrival - System.nanoTime());
                        }
                        signer.apply(new byte[32]);
                        latencies[i] = (System.nanoTime() - arrival) / 1e9;
                      }
                      return null;
                    })
            .toList();
    for (Future<Void> worker : threads.invokeAll(workers)) {
      worker.get();
    }
    threads.shutdown();
    return latencies;
  }
}
