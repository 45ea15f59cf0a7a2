package rsabench.analysis.history;

import static rsabench.results.BadInputException.refusal;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import rsabench.results.BadInputException;
import rsabench.results.run.Fact;
import rsabench.results.store.CsvFiles;
import rsabench.results.store.ResultFiles;

/** The user's own word on which machine each run had: CSV with a run and a machine on each line. */
final class MachineList {
  /**
   * No run's name or heading holds one of these, so the first outside a comment parts the columns.
   */
  private static final Pattern DELIMITER = Pattern.compile("(?m)^(?!\"?#)[^,;\\t\\r\\n]*([,;\\t])");

  private MachineList() {}

  /** For each run. One that the file does not name has what it recorded, or an empty name. */
  static List<String> of(RunOrder order, @Nullable Path file) {
    List<String> machines = new ArrayList<>();
    order.runs().forEach(run -> machines.add(run.facts().getOrDefault(Fact.CPU, "")));
    if (file == null) {
      return machines;
    }
    List<List<String>> rows = rows(file).stream().filter(row -> row.size() > 1).toList();
    List<Map<Integer, Set<String>>> readings = new ArrayList<>();
    BiFunction<String, NameDates, List<Integer>> finder = order.finder();
    // A spreadsheet writes dates in its own way, and the columns may be in either order.
    for (NameDates dates : NameDates.values()) {
      for (int column : List.of(0, 1)) {
        Map<Integer, Set<String>> named = new HashMap<>();
        rows.forEach(
            row ->
                finder
                    .apply(row.get(column), dates)
                    .forEach(
                        run ->
                            named
                                .computeIfAbsent(run, unused -> new HashSet<>())
                                .add(row.get(1 - column))));
        readings.add(named);
      }
    }
    Map<Integer, Set<String>> best = Collections.max(readings, Comparator.comparingInt(Map::size));
    if (best.isEmpty()) {
      throw refusal("history/no-machines", file, order.runs().get(0).name());
    }
    if (readings.stream().anyMatch(other -> other.size() == best.size() && !other.equals(best))) {
      throw refusal("history/unclear-date", file);
    }
    for (Map.Entry<Integer, Set<String>> named : best.entrySet()) {
      if (named.getValue().size() > 1) {
        throw refusal("history/two-machines", file, order.runs().get(named.getKey()).name());
      }
      machines.set(named.getKey(), named.getValue().iterator().next());
    }

    return machines;
  }

  private static List<List<String>> rows(Path file) {
    try (BufferedReader in = ResultFiles.open(file)) {
      return CsvFiles.rows(IOUtils.toString(in), file.toString(), DELIMITER).stream()
          .map(CsvFiles.Row::cells)
          .toList();
    } catch (IOException e) {
      throw BadInputException.cannot("read", file, e);
    }
  }
}
