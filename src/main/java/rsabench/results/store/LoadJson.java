package rsabench.results.store;

import static rsabench.results.json.JsonFieldException.checkPositive;
import static rsabench.results.json.JsonFieldException.checkRange;
import static rsabench.results.json.JsonFieldException.wrong;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.Mode;
import rsabench.results.json.JsonFiles;
import rsabench.results.read.jmh.JmhJsonReader;
import rsabench.results.run.LoadResult;
import rsabench.results.run.LoadStep;

/** The layout of an entry of {@code load.json}. */
record LoadJson(
    String benchmark,
    Mode mode,
    @Nullable Integer threads,
    Map<String, String> params,
    int loadThreads,
    List<Double> flatOut,
    List<Step> steps) {
  private static final String POSITIVE = "a number above 0";

  /** Steps are stored as reports export them, with the figures that follow from the others. */
  static void write(List<LoadResult> loads, OutputStream out) throws IOException {
    List<Object> entries = new ArrayList<>();
    for (LoadResult load : loads) {
      List<Map<String, @Nullable Object>> steps =
          load.steps().stream().map(LoadStep::fields).toList();
      for (Map<String, @Nullable Object> step : steps) {
        step.replaceAll((name, value) -> Objects.equals(value, Double.NaN) ? null : value);
      }
      Map<String, @Nullable Object> entry = load.id().fields();
      entry.put("loadThreads", load.threads());
      entry.put("flatOut", load.flatOut());
      entry.put("steps", steps);
      entries.add(entry);
    }
    JsonFiles.write(entries, out);
  }

  static List<LoadResult> read(Path file) throws IOException {
    try (Reader in = ResultFiles.open(file)) {
      return JsonFiles.read(in, file.toString(), LoadJson.class, LoadJson::load);
    }
  }

  private LoadResult load() {
    if (flatOut.isEmpty() || steps.isEmpty()) {
      throw wrong(flatOut.isEmpty() ? "flatOut" : "steps", "at least one item", null);
    }
    flatOut.forEach(rate -> checkPositive("flatOut", POSITIVE, rate));
    checkRange("loadThreads", loadThreads, 1, Integer.MAX_VALUE);
    CaseId id = JmhJsonReader.caseId(benchmark, mode, threads, params);
    return new LoadResult(id, loadThreads, flatOut, steps.stream().map(Step::step).toList());
  }

  record Step(
      double offered,
      double p50,
      double p99,
      double p999,
      double max,
      double lateP50,
      double lateP99,
      double lateP999,
      double lateMax,
      double cpuCores,
      double busy,
      long calls,
      long completed,
      double seconds) {
    Step {
      checkPositive("offered", POSITIVE, offered);
      checkPositive("seconds", POSITIVE, seconds);
      checkPositive("busy", POSITIVE, busy);
      checkRange("calls", calls, 1, Long.MAX_VALUE);
      checkRange("completed", completed, 0, Long.MAX_VALUE);
    }

    LoadStep step() {
      LoadStep.Percentiles latency = new LoadStep.Percentiles(p50, p99, p999, max);
      LoadStep.Percentiles late = new LoadStep.Percentiles(lateP50, lateP99, lateP999, lateMax);
      return new LoadStep(offered, calls, completed, seconds, latency, late, cpuCores, busy);
    }
  }
}
