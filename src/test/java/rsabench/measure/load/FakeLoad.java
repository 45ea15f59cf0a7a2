package rsabench.measure.load;

import static rsabench.catalog.Param.ALGORITHM;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import rsabench.crypto.key.KeyKind;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Selection;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.run.Session;
import rsabench.results.Iteration;
import rsabench.results.run.LoadStep;
import rsabench.results.run.Request;
import rsabench.results.run.RunRecord;
import rsabench.results.store.RunFolder;
import rsabench.study.load.LoadCases;
import rsabench.support.Runs;
import rsabench.support.SilentProgress;

/**
 * Made-up load runs. A call takes 1 ms at 2048 bits, two threads do 1.6 times one, and p99 is 30
 * ms.
 */
public record FakeLoad(double seconds, int bits) implements LoadTarget {
  /** The size at which it fails while it is loaded. */
  static final int FAILING = 4096;

  public static Path save(Path folder, Double rate, int threads, String... bits) {
    Request request =
        new Request(
            List.of(LoadRun.NAME), Map.of("bits", List.of(bits)), null, LoadRun.NAME, 1, false);
    Plan plan = LoadCases.plan(Selection.of(request), null);
    try (Session session = Session.open()) {
      new LoadRun(plan, threads, rate, Duration.ofSeconds(8), 1, new SilentProgress())
          .measure(
              session,
              planned -> {
                int size = KeyKind.rsaBits(ALGORITHM.of(planned.id())).orElseThrow();
                return new FakeLoad(1e-3 * Math.pow(size / 2048.0, 3), size);
              },
              8,
              RunFolder.create(folder),
              RunRecord.start(request, Runs.MACHINE, plan.statuses()));
    }
    return folder;
  }

  @Override
  public Map<String, String> notes() {
    return Map.of();
  }

  @Override
  public Iteration alone(Duration length) {
    return new Iteration(new double[] {1e6 * seconds}, new long[] {50});
  }

  @Override
  public double flatOut(Duration length) {
    return 1.6 / seconds;
  }

  @Override
  public LoadStep offer(double rate, Duration length, long seed) throws ForkFailure {
    if (bits == FAILING && length.toSeconds() == 8) {
      throw new ForkFailure("It broke.");
    }
    double served = Math.min(rate, flatOut(length));
    LoadStep.Percentiles late = new LoadStep.Percentiles(1e-5, 1e-4, Double.NaN, 1e-3);
    return new LoadStep(
        rate,
        (long) (8 * rate),
        (long) (8 * served),
        8,
        new LoadStep.Percentiles(seconds, 0.03, Double.NaN, 0.05),
        late,
        served * seconds,
        served / flatOut(length));
  }

  @Override
  public void close() {}
}
