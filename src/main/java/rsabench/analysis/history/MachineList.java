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
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import rsabench.results.BadInputException;
import rsabench.results.run.Processor;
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
    List<Processor> processors = order.runs().stream().map(Snapshot::processor).toList();
    // Otherwise one machine would get a second name from the first run that records its model.
    boolean byModel = processors.stream().allMatch(it -> it.model() != null || it.name().isEmpty());
    processors.forEach(it -> machines.add(byModel ? it.describe() : it.name()));
    if (file == null) {
      return machines;
    }
    for (Map.Entry<Integer, Set<String>> named : bestReading(file, order).entrySet()) {
      if (named.getValue().size() > 1) {
        throw refusal("history/two-machines", file, order.runs().get(named.getKey()).name());
      }
      machines.set(named.getKey(), named.getValue().iterator().next());
    }
    return machines;
  }

  /** A spreadsheet writes dates in its own way, and the columns may be in either order. */
  private static Map<Integer, Set<String>> bestReading(Path file, RunOrder order) {
    List<List<String>> rows = rows(file).stream().filter(row -> row.size() > 1).toList();
    List<Reading> readings = new ArrayList<>();
    for (int column : List.of(0, 1)) {
      for (NameDates dates : NameDates.values()) {
        readings.add(Reading.of(rows, column, order.finder(dates)));
      }
    }
    Reading best = Collections.max(readings, Comparator.comparingInt(each -> each.machines.size()));
    if (best.machines.isEmpty()) {
      throw refusal("history/no-machines", file, order.runs().get(0).name());
    }
    for (Reading other : readings) {
      if (other.machines.size() == best.machines.size() && !other.machines.equals(best.machines)) {
        throw other.column == best.column
            ? refusal("history/unclear-date", file)
            : refusal("history/unclear-column", file);
      }
    }
    return best.machines;
  }

  /** The machines of each run, if this column names the runs. */
  private record Reading(int column, Map<Integer, Set<String>> machines) {
    static Reading of(List<List<String>> rows, int column, Function<String, List<Integer>> finder) {
      Map<Integer, Set<String>> machines = new HashMap<>();
      for (List<String> row : rows) {
        for (int run : finder.apply(row.get(column))) {
          machines.computeIfAbsent(run, unused -> new HashSet<>()).add(row.get(1 - column));
        }
      }
      return new Reading(column, machines);
    }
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
