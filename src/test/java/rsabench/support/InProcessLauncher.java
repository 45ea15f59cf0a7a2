package rsabench.support;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import rsabench.fork.Message;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.LiveFork;
import rsabench.results.CaseId;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Mode;

/**
 * Has JMH run each real benchmark briefly in this JVM: its set-up, its checks and its calls. That
 * one iteration stands for all its turns.
 */
public final class InProcessLauncher implements ForkLauncher {
  private static final String NOTE = "rsabench.note.";

  private final Map<CaseId, ForkOutcome.Measured> done = new HashMap<>();

  @Override
  public synchronized LiveFork start(ForkJob job) throws ForkFailure {
    CaseId id = job.planned().id();
    if (!done.containsKey(id)) {
      done.put(id, measure(id, job.turns()));
    }
    ForkOutcome.Measured measured = done.get(id);
    return new LiveFork() {
      @Override
      public void takeTurn() {}

      @Override
      public ForkOutcome.Measured finish() {
        return measured;
      }
    };
  }

  private static ForkOutcome.Measured measure(CaseId id, int turns) throws ForkFailure {
    // The run holds the lock.
    System.setProperty("jmh.ignoreLock", "true");
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include("^" + Pattern.quote(id.benchmark()) + "$")
            .mode(org.openjdk.jmh.annotations.Mode.deepValueOf(id.mode().label()))
            .forks(0)
            .warmupIterations(0)
            .measurementIterations(id.mode() == Mode.SINGLE_SHOT ? Math.min(2, turns) : 1)
            .measurementTime(TimeValue.milliseconds(5))
            .timeUnit(TimeUnit.MICROSECONDS)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    id.params().forEach(options::param);
    Result<?> result;
    try {
      result = new Runner(options.build()).runSingle().getPrimaryResult();
    } catch (RunnerException e) {
      throw new ForkFailure(Message.Failure.of(e, "").cause);
    }
    Map<String, String> notes = new HashMap<>();
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.startsWith(NOTE)) {
        notes.put(name.substring(NOTE.length()), System.clearProperty(name));
      }
    }
    Metric metric =
        Metric.ofFork("us/op", Collections.nCopies(turns, Iteration.of(result.getScore())));
    return new ForkOutcome.Measured(new Measurement(id, 1, Map.of(), metric, Map.of()), notes);
  }
}
