package rsabench.results.read.jmh;

import static java.util.Objects.requireNonNull;
import static rsabench.results.BadInputException.refusal;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Mode;

/** Reads JMH's CSV and SCSV, as written in any locale or saved again by a spreadsheet. */
public final class JmhCsvReader {
  private static final List<String> FIXED_HEADINGS =
      List.of("benchmark", "mode", "samples", "unit");
  private static final String PARAM = "param:";
  private static final int MAX_HEADER_LINE = 50;
  private static final double RESOLUTION = 1e-6;

  /** Until JMH 0.9 the score was called the mean. */
  private static final String SCORE = "score|mean";

  private static final String ERROR = "(score|mean) error.*";

  private final List<String> headings;
  private final Map<String, Integer> columns = new HashMap<>();
  private final CsvNumbers numbers;

  private record Row(String place, List<String> cells) {}

  private JmhCsvReader(Row header, List<Row> rows) {
    headings = header.cells();
    int score = column(SCORE);
    int error = column(ERROR);
    if (score < 0) {
      throw new BadInputException(header.place() + ": the header has no Score column.");
    }
    rows.forEach(this::requireWhole);
    Stream<String> values =
        rows.stream().flatMap(row -> Stream.of(cell(row, score), cell(row, error)));
    numbers = CsvNumbers.of(values, cell(header, error));
  }

  /** The delimiter, if JMH's header is among the first lines. */
  public static Optional<Character> delimiter(String head) {
    for (String line : head.lines().limit(MAX_HEADER_LINE).toList()) {
      for (Character delimiter : List.of(',', ';', '\t')) {
        if (isHeader(List.of(line.replace("\"", "").split(delimiter.toString())))) {
          return Optional.of(delimiter);
        }
      }
    }
    return Optional.empty();
  }

  public static List<Measurement> read(Reader text, String name, char delimiter)
      throws IOException {
    Row header = null;
    List<Row> rows = new ArrayList<>();
    CSVFormat format =
        CSVFormat.DEFAULT.builder().setDelimiter(delimiter).setIgnoreSurroundingSpaces(true).get();
    try (CSVParser parser = format.parse(text)) {
      for (CSVRecord record : parser) {
        Row row = new Row(name + ", line " + parser.getCurrentLineNumber(), record.toList());
        if (isHeader(row.cells())) {
          if (header != null && !header.cells().equals(row.cells())) {
            throw refusal("reading/csv-second-header", row.place());
          }
          header = row;
        } else if (header != null && !String.join("", row.cells()).matches("\\s*(```)?")) {
          rows.add(row);
        }
      }
    } catch (UncheckedIOException e) {
      throw refusal("reading/csv-invalid", name, requireNonNull(e.getCause()).getMessage());
    }
    return header == null ? List.of() : new JmhCsvReader(header, rows).measurements(rows);
  }

  private static boolean isHeader(List<String> cells) {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    cells.forEach(cell -> names.add(cell.strip()));
    return names.containsAll(FIXED_HEADINGS);
  }

  private List<Measurement> measurements(List<Row> rows) {
    MetricRows cases = new MetricRows();
    rows.forEach(row -> cases.add(id(row), metric(row)));
    return cases.take(Map.of());
  }

  private CaseId id(Row row) {
    Map<String, String> params = new HashMap<>();
    for (int i = 0; i < headings.size(); i++) {
      String heading = headings.get(i).strip();
      if (heading.regionMatches(true, 0, PARAM, 0, PARAM.length()) && !cell(row, i).isEmpty()) {
        params.put(heading.substring(PARAM.length()).strip(), cell(row, i));
      }
    }
    String mode = required(row, column("mode"));
    Long threads = CsvNumbers.whole(cell(row, column("threads")), row.place());
    return new CaseId(
        required(row, column("benchmark")),
        Mode.labelled(mode).orElseThrow(() -> refusal("reading/csv-mode", row.place(), mode)),
        threads == null ? 1 : (int) Math.min(threads, Integer.MAX_VALUE),
        params);
  }

  private Metric metric(Row row) {
    String unit = required(row, column("unit"));
    Double score = numbers.decimal(cell(row, column(SCORE)), row.place());
    Double error = numbers.decimal(cell(row, column(ERROR)), row.place());
    Long samples = CsvNumbers.whole(cell(row, column("samples")), row.place());
    return new Metric(unit, score, error, samples, Map.of(), List.of(), List.of(), RESOLUTION);
  }

  private void requireWhole(Row row) {
    int size = row.cells().size();
    boolean tooFew = size < headings.size();
    if (tooFew || row.cells().stream().skip(headings.size()).anyMatch(cell -> !cell.isBlank())) {
      throw refusal("reading/csv-fields", row.place(), size, headings.size(), tooFew);
    }
  }

  private String required(Row row, int column) {
    if (cell(row, column).isBlank()) {
      throw new BadInputException(row.place() + ": " + headings.get(column) + " is empty.");
    }
    return cell(row, column).strip();
  }

  private static String cell(Row row, int column) {
    return column < 0 ? "" : row.cells().get(column);
  }

  /** The first whose heading matches, or -1. */
  private int column(String regex) {
    return columns.computeIfAbsent(
        regex,
        unused ->
            headings.stream().map(it -> it.strip().matches("(?i)" + regex)).toList().indexOf(true));
  }
}
