package rsabench.measure.jmh;

import java.time.Duration;
import java.util.Collections;
import rsabench.measure.plan.Pace;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.process.Parallel;
import rsabench.measure.run.YardstickTimer;

/** Times a little real work, from which the length of a run is foretold. */
public final class Calibration {
  private Calibration() {}

  /** For a run that starts so many JVMs at once. */
  public static Pace of(JvmSpec jvm, int together) {
    // First, so that loading our own classes for it is not counted.
    starting(jvm, 1);
    double arithmetic = YardstickTimer.pace();
    Duration alone = starting(jvm, 1);
    return new Pace(arithmetic, alone, together > 1 ? starting(jvm, together) : alone);
  }

  private static Duration starting(JvmSpec jvm, int together) {
    long start = System.nanoTime();
    Parallel.forEach(
        Collections.nCopies(together, jvm),
        together,
        each -> JarContents.of(each, "This jar"),
        each -> {});
    return Duration.ofNanos(System.nanoTime() - start).dividedBy(together);
  }
}
