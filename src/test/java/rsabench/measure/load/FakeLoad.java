package rsabench.measure.load;

import static rsabench.catalog.Param.ALGORITHM;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import rsabench.cli.Cli;
import rsabench.crypto.key.KeyKind;
import rsabench.measure.process.ForkFailure;
import rsabench.results.CaseId;
import rsabench.results.Iteration;
import rsabench.results.run.LoadStep;
import rsabench.support.FakeLauncher;
import rsabench.support.FakeProcesses;

/**
 * Made-up load runs. A call takes 1 ms at 2048 bits, two threads do 1.6 times one, and p99 is 30
 * ms.
 */
public record FakeLoad(double seconds, int bits, FakeLauncher.Step onStep) implements LoadTarget {
  /** The size at which it fails while it is loaded. */
  static final int FAILING = 4096;

  public static FakeLoad start(CaseId id, FakeLauncher.Step onStep) throws ForkFailure {
    int bits = KeyKind.rsaBits(ALGORITHM.of(id)).orElseThrow();
    onStep.take("start " + bits);
    return new FakeLoad(1e-3 * Math.pow(bits / 2048.0, 3), bits, onStep);
  }

  public static Path save(Path folder, Double rate, int threads, String... bits) {
    String line = "load --duration 8s --threads " + threads + " --bits " + String.join(",", bits);
    Cli.on(new FakeProcesses(), line + (rate == null ? "" : " --rate " + rate) + " --out", folder);
    return folder;
  }

  @Override
  public Map<String, String> notes() {
    return Map.of();
  }

  @Override
  public Iteration alone(Duration length) throws ForkFailure {
    onStep.take("turn " + bits);
    return new Iteration(new double[] {1e6 * seconds}, new long[] {50});
  }

  @Override
  public double flatOut(Duration length) throws ForkFailure {
    onStep.take("turn " + bits);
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
