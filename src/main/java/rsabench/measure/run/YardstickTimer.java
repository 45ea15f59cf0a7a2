package rsabench.measure.run;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rsabench.analysis.stats.Sample;
import rsabench.fork.CompilerQueue;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.process.Parallel;
import rsabench.measure.process.Privacy;
import rsabench.results.run.Yardstick;
import rsabench.results.secrets.Secrets;

/** Times the yardstick in this process, during one group's rounds. */
public final class YardstickTimer {
  /** Half of a 2048-bit signature. A busy neighbour slows it as it slows other long multiplying. */
  static final String WORK = "modPow-1024";

  private static final BigInteger MODULUS =
      new BigInteger(1024, new Random(1)).setBit(1023).setBit(0);
  private static final BigInteger VALUE = new BigInteger(1020, new Random(2));
  private static final int WARM_UP_BURSTS = 30;
  private static final int TURNS_FOR_A_PACE = 80;

  /** On the machine that the rough times of calls were taken from. */
  private static final double USUAL_MICROS = 600;

  private final LongSupplier call;
  private final List<Double> medians = new ArrayList<>();
  private final List<Double> means = new ArrayList<>();
  private double fastest = Double.POSITIVE_INFINITY;

  /** Each call does the work, and returns the nanoseconds that it took. */
  public YardstickTimer(LongSupplier call) {
    this.call = call;
  }

  /** Warms the real work, and returns a way to get a timer for each group. */
  public static Supplier<YardstickTimer> warmed() {
    CompilerQueue compiler = new CompilerQueue();
    for (int burst = 0; burst < WARM_UP_BURSTS; burst++) {
      new YardstickTimer(YardstickTimer::modPow).takeTurn();
      compiler.awaitEmpty(Duration.ofMillis(40));
    }
    return () -> {
      // Saving the last group gave this JVM's compiler work, which must not run on into a turn.
      compiler.awaitEmpty(Duration.ofSeconds(1));
      return new YardstickTimer(YardstickTimer::modPow);
    };
  }

  /** How many times as long as usual it takes here and now, other programs' work included. */
  public static double pace() {
    YardstickTimer timer = warmed().get();
    for (int turn = 0; turn < TURNS_FOR_A_PACE; turn++) {
      timer.takeTurn();
    }
    return timer.means.stream().mapToDouble(mean -> mean).average().orElseThrow() / USUAL_MICROS;
  }

  /** For a run that has measured nothing yet. */
  public static Yardstick start(String jdk, List<String> jvmArgs) {
    return new Yardstick(
        WORK,
        Privacy.scrub((jdk + " " + String.join(" ", Secrets.maskFlags(jvmArgs))).strip()),
        Map.of());
  }

  public void tellIfBusy(Progress progress) {
    reading().filter(Yardstick.Reading::isBusy).ifPresent(busy -> progress.busy(busy.slowdown()));
  }

  void takeTurn() {
    DoubleStream.Builder micros = DoubleStream.builder();
    // Three calls or more, so that an interrupted one stands out.
    for (long spent = 0, calls = 0; spent < PlannedCase.TURN.toNanos() || calls < 3; calls++) {
      long nanos = call.getAsLong();
      spent += nanos;
      micros.add(nanos / 1e3);
    }
    Sample turn = Sample.of(micros.build().toArray());
    medians.add(rounded(turn.median()));
    means.add(rounded(turn.mean()));
    fastest = Math.min(fastest, turn.percentile(0));
  }

  /**
   * For work on several threads, which other programs disturb even where they leave a core free.
   */
  public void takeTurns(int turns, int threads) {
    List<YardstickTimer> timers =
        Stream.generate(() -> new YardstickTimer(call)).limit(threads).toList();
    Parallel.forEach(
        timers,
        threads,
        each -> IntStream.range(0, turns).forEach(turn -> each.takeTurn()),
        each -> fastest = Math.min(fastest, each.fastest));
    // One round stands for them all, so that a machine of many cores stores no more.
    for (int turn = 0; turn < turns; turn++) {
      int at = turn;
      medians.add(
          rounded(timers.stream().mapToDouble(each -> each.medians.get(at)).sum() / threads));
      means.add(rounded(timers.stream().mapToDouble(each -> each.means.get(at)).sum() / threads));
    }
  }

  /** Empty if no round was taken. */
  public Optional<Yardstick.Reading> reading() {
    return medians.isEmpty()
        ? Optional.empty()
        : Optional.of(new Yardstick.Reading(medians, means, fastest));
  }

  private static long modPow() {
    long start = System.nanoTime();
    BigInteger power = VALUE.modPow(VALUE, MODULUS);
    long nanos = System.nanoTime() - start;
    // Uses the result, so that the compiler keeps the work.
    return nanos * power.signum();
  }

  private static double rounded(double micros) {
    return Math.rint(100 * micros) / 100;
  }
}
