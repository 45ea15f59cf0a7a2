package rsabench.results.run;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.json.JsonValue;
import rsabench.results.read.JmhJsonReader;

/**
 * What one case did under load.
 *
 * @param id the case whose call it is
 * @param flatOut calls a second in each spell in which its threads never rested
 */
public record LoadResult(CaseId id, int threads, List<Double> flatOut, List<LoadStep> steps) {
  public LoadResult {
    flatOut = List.copyOf(flatOut);
    steps = List.copyOf(steps);
  }

  public double maxPerSecond() {
    return flatOut.stream().mapToDouble(rate -> rate).average().orElseThrow();
  }

  public Map<String, @Nullable Object> fields() {
    Map<String, @Nullable Object> fields = id.fields();
    fields.put("loadThreads", threads);
    fields.put("flatOut", flatOut);
    fields.put("steps", steps.stream().map(step -> known(step.fields())).toList());
    return fields;
  }

  public static LoadResult read(JsonValue tree) {
    List<Double> flatOut = tree.get("flatOut").items().stream().map(LoadResult::positive).toList();
    List<JsonValue> steps = tree.get("steps").items();
    if (flatOut.isEmpty() || steps.isEmpty()) {
      throw tree.get(flatOut.isEmpty() ? "flatOut" : "steps").wrong("at least one item");
    }
    for (JsonValue step : steps) {
      Stream.of("offered", "calls", "seconds", "busy").map(step::get).forEach(LoadResult::positive);
      step.get("completed").whole(0, Long.MAX_VALUE);
    }
    return new LoadResult(
        JmhJsonReader.caseId(tree),
        (int) tree.get("loadThreads").whole(1, Integer.MAX_VALUE),
        flatOut,
        steps.stream()
            .map(
                step ->
                    LoadStep.of(
                        name ->
                            Objects.requireNonNullElse(
                                step.get(name).optionalNumber(), Double.NaN)))
            .toList());
  }

  private static double positive(JsonValue value) {
    Double number = value.optionalNumber();
    if (number == null || number <= 0) {
      throw value.wrong("a number above 0");
    }
    return number;
  }

  private static Map<String, @Nullable Object> known(Map<String, @Nullable Object> fields) {
    fields.replaceAll(
        (name, value) -> value instanceof Double number && number.isNaN() ? null : value);
    return fields;
  }
}
