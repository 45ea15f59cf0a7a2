package rsabench.analysis.history;

import static java.util.Objects.requireNonNull;
import static rsabench.results.BadInputException.refusal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import rsabench.results.BadInputException;
import rsabench.results.run.Fact;
import rsabench.results.store.ResultFiles;

/** The user's own word on which machine each run had: CSV with a run and a machine on each line. */
final class MachineList {
  private MachineList() {}

  /** For each run. One that the file does not name has what it recorded, or an empty name. */
  static List<String> of(RunOrder order, @Nullable Path file) {
    List<String> machines = new ArrayList<>();
    order.runs().forEach(run -> machines.add(run.facts().getOrDefault(Fact.CPU, "")));
    if (file == null) {
      return machines;
    }
    Map<Integer, String> named = new HashMap<>();
    for (CSVRecord row : rows(file)) {
      for (int i = 0; row.size() > 1 && i < machines.size(); i++) {
        if (order.means(row.get(0), order.runs().get(i))
            && !row.get(1).equals(named.computeIfAbsent(i, unused -> row.get(1)))) {
          throw refusal("history/two-machines", file, order.runs().get(i).name());
        }
      }
    }
    if (named.isEmpty()) {
      throw refusal("history/no-machines", file, order.runs().get(0).name());
    }
    named.forEach(machines::set);
    return machines;
  }

  private static List<CSVRecord> rows(Path file) {
    try (BufferedReader in = ResultFiles.open(file)) {
      String text = IOUtils.toString(in);
      // No run's name or heading holds one of these, so the first parts the columns.
      String delimiter =
          Pattern.compile("[,;\\t]")
              .matcher(text)
              .results()
              .findFirst()
              .map(MatchResult::group)
              .orElse(",");
      CSVFormat format =
          CSVFormat.DEFAULT
              .builder()
              .setDelimiter(delimiter)
              .setTrim(true)
              .setIgnoreSurroundingSpaces(true)
              .get();
      return CSVParser.parse(text, format).getRecords();
    } catch (IOException e) {
      throw BadInputException.cannot("read", file, e);
    } catch (UncheckedIOException e) {
      throw BadInputException.cannot("read", file, requireNonNull(e.getCause()));
    }
  }
}
