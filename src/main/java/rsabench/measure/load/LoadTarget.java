package rsabench.measure.load;

import java.time.Duration;
import java.util.Map;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.process.ForkFailure;
import rsabench.results.Iteration;
import rsabench.results.run.LoadStep;

/** A case that is set up, checked and waiting for work. Tests put a fake in place of its JVM. */
public interface LoadTarget extends AutoCloseable {
  /** Starts the JVM of a case. */
  interface Launcher {
    LoadTarget start(PlannedCase planned) throws ForkFailure;
  }

  /** What its set-up noted, such as the provider that serves it. */
  Map<String, String> notes();

  /** Single calls of one thread, in microseconds. */
  Iteration alone(Duration length) throws ForkFailure;

  /** Calls a second. */
  double flatOut(Duration length) throws ForkFailure;

  LoadStep offer(double rate, Duration length, long seed) throws ForkFailure;

  @Override
  void close();
}
