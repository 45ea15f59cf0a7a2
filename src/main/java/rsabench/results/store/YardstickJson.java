package rsabench.results.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import rsabench.results.json.JsonValue;
import rsabench.results.run.Yardstick;

/** The {@code yardstick} field of {@code run.json}. */
final class YardstickJson {
  private YardstickJson() {}

  static Map<String, Object> tree(Yardstick yardstick) {
    List<Object> groups = new ArrayList<>();
    yardstick
        .groups()
        .forEach(
            (group, reading) ->
                groups.add(
                    new TreeMap<>(
                        Map.of(
                            "group",
                            group,
                            "medians",
                            reading.medians(),
                            "means",
                            reading.means(),
                            "fastest",
                            reading.fastest()))));
    return new TreeMap<>(
        Map.of("work", yardstick.work(), "jvm", yardstick.jvm(), "readings", groups));
  }

  static Yardstick read(JsonValue tree) {
    Map<Integer, Yardstick.Reading> groups = new HashMap<>();
    for (JsonValue reading : tree.get("readings").items()) {
      List<Double> medians = times(reading.get("medians"));
      List<Double> means = times(reading.get("means"));
      if (medians.isEmpty() || means.size() != medians.size()) {
        throw reading.wrong("a median and a mean for each round");
      }
      groups.put(
          (int) reading.get("group").whole(0, Integer.MAX_VALUE),
          new Yardstick.Reading(medians, means, time(reading.get("fastest"))));
    }
    return new Yardstick(tree.get("work").text(), tree.get("jvm").text(), groups);
  }

  private static List<Double> times(JsonValue list) {
    return list.items().stream().map(YardstickJson::time).toList();
  }

  private static double time(JsonValue value) {
    Double time = value.optionalNumber();
    if (time == null || time <= 0) {
      throw value.wrong("a time above zero");
    }
    return time;
  }
}
