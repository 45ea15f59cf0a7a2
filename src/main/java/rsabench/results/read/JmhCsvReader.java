package rsabench.results.read;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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

  private final List<String> headings;
  private final int scoreColumn;
  private final int errorColumn;
  private final CsvNumbers numbers;

  private record Row(String place, List<String> cells) {}

  private JmhCsvReader(Row header, List<Row> rows) {
    headings = header.cells();
    // Until JMH 0.9 the score was called the mean.
    scoreColumn = column("score|mean");
    errorColumn = column("(score|mean) error.*");
    if (scoreColumn < 0) {
      throw new BadInputException(header.place() + ": the header has no Score column.");
    }
    rows.forEach(this::requireWhole);
    numbers =
        CsvNumbers.of(
            rows.stream().flatMap(row -> Stream.of(cell(row, scoreColumn), cell(row, errorColumn))),
            cell(header, errorColumn));
  }

  /** The delimiter, if JMH's header is among the first lines. */
  public static Optional<Character> delimiter(String head) {
    return head.lines()
        .limit(MAX_HEADER_LINE)
        .flatMap(
            line ->
                Stream.of(',', ';', '\t')
                    .filter(d -> isHeader(List.of(line.replace("\"", "").split(d.toString())))))
        .findFirst();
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
            throw new BadInputException(
                row.place()
                    + ": a second, different header. Give each table as a file of its own.");
          }
          header = row;
        } else if (header != null && !String.join("", row.cells()).matches("\\s*(```)?")) {
          rows.add(row);
        }
      }
    } catch (UncheckedIOException e) {
      throw new BadInputException(
          name
              + " is truncated or not valid CSV: "
              + requireNonNull(e.getCause()).getMessage()
              + ".",
          e);
    }
    return header == null ? List.of() : new JmhCsvReader(header, rows).measurements(rows);
  }

  private static boolean isHeader(List<String> cells) {
    return FIXED_HEADINGS.stream()
        .allMatch(
            heading -> cells.stream().anyMatch(cell -> cell.strip().equalsIgnoreCase(heading)));
  }

  private List<Measurement> measurements(List<Row> rows) {
    Columns columns =
        new Columns(
            column("benchmark"),
            column("mode"),
            column("threads"),
            column("samples"),
            column("unit"));
    MetricRows cases = new MetricRows();
    rows.forEach(row -> add(cases, row, columns));
    return cases.take(Map.of());
  }

  private record Columns(int benchmark, int mode, int threads, int samples, int unit) {}

  private void add(MetricRows cases, Row row, Columns columns) {
    Map<String, String> params = new HashMap<>();
    for (int i = 0; i < headings.size(); i++) {
      String heading = headings.get(i).strip();
      if (heading.regionMatches(true, 0, PARAM, 0, PARAM.length()) && !cell(row, i).isEmpty()) {
        params.put(heading.substring(PARAM.length()).strip(), cell(row, i));
      }
    }
    String mode = required(row, columns.mode());
    Long threads = CsvNumbers.whole(cell(row, columns.threads()), row.place());
    CaseId id =
        new CaseId(
            required(row, columns.benchmark()),
            Mode.labelled(mode)
                .orElseThrow(
                    () ->
                        new BadInputException(
                            row.place()
                                + ": the mode '"
                                + mode
                                + "' is not thrpt, avgt, sample or ss.")),
            threads == null ? 1 : (int) Math.min(threads, Integer.MAX_VALUE),
            params);
    cases.add(
        id,
        new Metric(
            required(row, columns.unit()),
            numbers.decimal(cell(row, scoreColumn), row.place()),
            numbers.decimal(cell(row, errorColumn), row.place()),
            CsvNumbers.whole(cell(row, columns.samples()), row.place()),
            Map.of(),
            List.of(),
            List.of(),
            RESOLUTION));
  }

  private void requireWhole(Row row) {
    int size = row.cells().size();
    if (size < headings.size()
        || row.cells().stream().skip(headings.size()).anyMatch(cell -> !cell.isBlank())) {
      throw new BadInputException(
          row.place()
              + " has "
              + size
              + " fields, and the header has "
              + headings.size()
              + (size < headings.size()
                  ? ". The file is truncated, or this line is not a result."
                  : ". If its numbers have decimal commas without quotes, write it again with -rf"
                      + " json."));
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

  private int column(String regex) {
    Pattern heading = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    return IntStream.range(0, headings.size())
        .filter(i -> heading.matcher(headings.get(i).strip()).matches())
        .findFirst()
        .orElse(-1);
  }
}
