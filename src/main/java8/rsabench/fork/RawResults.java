package rsabench.fork;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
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
  private RawResults() {}

  /** With those of the named secondary metrics that the fork has. */
  static Message.Results of(RunResult run, List<String> metrics) {
    BenchmarkParams params = run.getParams();
    Collection<IterationResult> iterations =
        run.getBenchmarkResults().iterator().next().getIterationResults();
    Message.Series primary = new Message.Series(iterations.iterator().next().getScoreUnit());
    for (IterationResult iteration : iterations) {
      if (params.getMode() == Mode.SampleTime) {
        addCalls(iteration.getPrimaryResult(), primary);
      } else {
        addScore(iteration.getPrimaryResult(), primary);
      }
    }
    Message.Results results = new Message.Results(primary);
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

  private static void addCalls(Result<?> result, Message.Series series) {
    List<Map.Entry<Double, Long>> bins = new ArrayList<>();
    result.getStatistics().getRawData().forEachRemaining(bins::add);
    series.values.add(bins.stream().mapToDouble(Map.Entry::getKey).toArray());
    series.counts.add(bins.stream().mapToLong(Map.Entry::getValue).toArray());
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
