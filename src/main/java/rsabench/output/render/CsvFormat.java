package rsabench.output.render;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import rsabench.output.document.Document;
import rsabench.output.document.Samples;
import rsabench.output.document.Texts;

/**
 * A row for each record of the export. A nested field gets a column such as {@code params.bits}.
 */
final class CsvFormat {
  private static final Pattern FORMULA = Pattern.compile("(?!-\\d+(\\.\\d+)?$)\\s*[-=+@]");

  private CsvFormat() {}

  static void write(Document document, Writer out) throws IOException {
    // By field first, so that a parameter that only a late row has stands beside the others.
    Map<String, Set<String>> headings = new LinkedHashMap<>();
    List<Map<String, String>> rows = new ArrayList<>();
    for (Object record : document.export().get().records()) {
      Map<String, String> row = new HashMap<>();
      for (Map.Entry<String, Object> field : JsonFormat.fields(record).entrySet()) {
        Map<String, String> cells = new LinkedHashMap<>();
        flatten(field.getKey(), field.getValue(), cells);
        headings.computeIfAbsent(field.getKey(), k -> new LinkedHashSet<>()).addAll(cells.keySet());
        row.putAll(cells);
      }
      rows.add(row);
    }
    List<String> columns = headings.values().stream().flatMap(Set::stream).toList();
    CSVPrinter printer = headed(columns, out);
    for (Map<String, String> row : rows) {
      printer.printRecord(columns.stream().map(row::get).toList());
    }
    printer.flush();
  }

  static void write(Samples samples, Writer out) throws IOException {
    CSVPrinter printer = headed(samples.headings(), out);
    // A case's names come again in each of its rows.
    Map<String, String> safe = new HashMap<>();
    UnaryOperator<Object> safely =
        cell -> cell instanceof String name ? safe.computeIfAbsent(name, CsvFormat::text) : cell;
    printer.printRecords(samples.rows().get().map(row -> row.stream().map(safely).toList()));
    printer.flush();
  }

  private static CSVPrinter headed(List<String> columns, Writer out) throws IOException {
    CSVPrinter printer = CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get().print(out);
    printer.printRecord(columns.stream().map(CsvFormat::text).toList());
    return printer;
  }

  private static void flatten(String name, @Nullable Object value, Map<String, String> cells) {
    if (value instanceof Map<?, ?> members) {
      members.forEach((key, member) -> flatten(name + "." + key, member, cells));
    } else if (value instanceof Number number) {
      cells.put(name, number.toString());
    } else {
      cells.put(name, value == null ? "" : text(value.toString()));
    }
  }

  /** A leading apostrophe keeps a spreadsheet from running the text as a formula. */
  private static String text(String text) {
    String visible = Texts.visible(text);
    return FORMULA.matcher(visible).lookingAt() ? "'" + visible : visible;
  }
}
