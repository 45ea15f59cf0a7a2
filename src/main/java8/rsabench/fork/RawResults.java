package rsabench.fork;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/**
 * Takes one fork's settings and raw data from JMH, whose JSON writer would take as long over a few
 * hundred iterations as they took to measure.
 */
public final class RawResults {
  private Message.@Nullable Series primary;

  RawResults() {}

  /**
   * For a fork in this JVM: takes an iteration's data out of JMH's hands at once. JMH would keep a
   * tree of objects for each, which every collection during the timed calls would have to copy.
   */
  void drain(IterationResult iteration) throws ReflectiveOperationException {
    add(iteration);
    Field kept = IterationResult.class.getDeclaredField("primaryResults");
    kept.setAccessible(true);
    kept.set(iteration, Collections.emptyList());
  }

  /** With those of the named secondary metrics that the fork has. */
  Message.Results of(RunResult run, List<String> metrics) {
    BenchmarkParams params = run.getParams();
    Collection<IterationResult> iterations =
        run.getBenchmarkResults().iterator().next().getIterationResults();
    if (primary == null) {
      iterations.forEach(this::add);
    }
    Message.Results results = new Message.Results(Objects.requireNonNull(primary));
    results.flags.addAll(params.getJvmArgs());
    results.settings.put("jmhVersion", params.getJmhVersion());
    // Other tools expect this field. The real path could name the user.
    results.settings.put("jvm", "java");
    results.settings.put("jvmArgs", results.flags);
    results.settings.put("jdkVersion", params.getJdkVersion());
    results.settings.put("vmName", params.getVmName());
    results.settings.put("vmVersion", params.getVmVersion());
    addPhase("warmup", params.getWarmup(), results.settings);
    addPhase("measurement", params.getMeasurement(), results.settings);
    for (String metric : metrics) {
      for (Result<?> result : secondary(metric, run, iterations)) {
        if (Double.isFinite(result.getScore())) {
          addScore(
              result,
              results.secondary.computeIfAbsent(
                  metric, name -> new Message.Series(result.getScoreUnit())));
        }
      }
    }
    return results;
  }

  private void add(IterationResult iteration) {
    // With one thread there is nothing to pool, which JMH would do by copying.
    Collection<?> threads = iteration.getRawPrimaryResults();
    Result<?> result =
        threads.size() == 1 ? (Result<?>) threads.iterator().next() : iteration.getPrimaryResult();
    if (primary == null) {
      primary = new Message.Series(result.getScoreUnit());
    }
    if (iteration.getBenchmarkParams().getMode() == Mode.SampleTime) {
      addCalls(result, primary);
    } else {
      addScore(result, primary);
    }
  }

  private static void addCalls(Result<?> result, Message.Series series) {
    List<Map.Entry<Double, Long>> bins = new ArrayList<>();
    for (Iterator<Map.Entry<Double, Long>> all = result.getStatistics().getRawData();
        all.hasNext(); ) {
      bins.add(all.next());
    }
    double[] values = new double[bins.size()];
    long[] counts = new long[bins.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = bins.get(i).getKey();
      counts[i] = bins.get(i).getValue();
    }
    series.values.add(values);
    series.counts.add(counts);
  }

  private static void addScore(Result<?> result, Message.Series series) {
    series.values.add(new double[] {result.getScore()});
    series.counts.add(new long[] {1});
  }

  private static void addPhase(String name, IterationParams phase, Map<String, Object> settings) {
    settings.put(name + "Iterations", phase.getCount());
    settings.put(name + "Time", phase.getTime().toString());
    settings.put(name + "BatchSize", phase.getBatchSize());
  }

  private static List<Result<?>> secondary(
      String metric, RunResult run, Collection<IterationResult> iterations) {
    List<Result<?>> results = new ArrayList<>();
    for (IterationResult iteration : iterations) {
      addIfPresent(metric, iteration.getSecondaryResults(), results);
    }
    // A profiler outside the JVM gives one result for the whole fork.
    if (results.isEmpty()) {
      addIfPresent(metric, run.getSecondaryResults(), results);
    }
    return results;
  }

  /** Until JMH 1.36 a profiler's names began with a middle dot. */
  private static void addIfPresent(String metric, Map<String, ?> all, List<Result<?>> results) {
    Object found = all.containsKey(metric) ? all.get(metric) : all.get("·" + metric);
    if (found != null) {
      results.add((Result<?>) found);
    }
  }
}
