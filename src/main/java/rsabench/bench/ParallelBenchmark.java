package rsabench.bench;

import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.TearDown;
import rsabench.crypto.engine.Workers;

/** A fixed piece of work, shared among a number of threads. JMH's own thread is one of them. */
public abstract class ParallelBenchmark extends TimedBenchmark {
  @Param({"1", "2", "4", "8"})
  public int workers;

  private @Nullable Workers pool;

  final Workers pool() {
    if (pool == null) {
      pool = new Workers(workers);
    }
    return pool;
  }

  @TearDown
  public void stopWorkers() {
    pool().close();
  }
}
