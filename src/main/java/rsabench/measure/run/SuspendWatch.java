package rsabench.measure.run;

import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Notices when the machine or this process stood still, as under a closed lid or after Ctrl-Z.
 * Forks then seem to hang, or time one call at an hour, so that work is done again.
 */
public final class SuspendWatch {
  private static final Duration TICK = Duration.ofMillis(500);

  /** Longer than even a very busy machine keeps a thread waiting. */
  private static final Duration LONGEST_GAP = Duration.ofSeconds(3);

  private static final int MOST_TRIES = 5;

  private final LongSupplier clock;
  private long lastTick;
  private long longestGap;

  /** The clock gives milliseconds. */
  SuspendWatch(LongSupplier clock) {
    this.clock = clock;
  }

  /** Does the work until it gets through without a pause. */
  public static <T> T unbroken(Progress progress, Supplier<T> work) {
    // By the wall clock, since Linux stops nanoTime while the machine sleeps.
    return new SuspendWatch(System::currentTimeMillis).run(progress, work);
  }

  <T> T run(Progress progress, Supplier<T> work) {
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    Future<?> ticking =
        timer.scheduleWithFixedDelay(
            this::tick, TICK.toMillis(), TICK.toMillis(), TimeUnit.MILLISECONDS);
    try {
      for (int tries = 0; tries < MOST_TRIES; tries++) {
        restart();
        T result = work.get();
        Duration pause = Duration.ofMillis(tick());
        if (pause.compareTo(LONGEST_GAP) <= 0) {
          return result;
        }
        progress.notice(say("run/suspended", pause.toSeconds()));
      }
    } finally {
      ticking.cancel(false);
      timer.shutdown();
    }
    throw refusal("run/always-suspended", MOST_TRIES);
  }

  private synchronized void restart() {
    lastTick = clock.getAsLong();
    longestGap = 0;
  }

  private synchronized long tick() {
    long now = clock.getAsLong();
    longestGap = Math.max(longestGap, now - lastTick);
    lastTick = now;
    return longestGap;
  }
}
