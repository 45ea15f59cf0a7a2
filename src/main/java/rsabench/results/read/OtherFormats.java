package rsabench.results.read;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Formats that people have results in, and that we do not read: each with its remedy. */
public final class OtherFormats {
  private static final String ONLY =
      " Only results of JMH, `openssl speed` and `bssl speed` are read.";

  private record Format(Pattern sign, String reason) {
    Format(String sign, String reason) {
      this(Pattern.compile(sign, Pattern.MULTILINE), reason);
    }
  }

  private static final List<Format> ALL =
      List.of(
          new Format(
              "\\\\multicolumn\\{\\d\\}\\{c\\}\\{\\\\texttt\\{Score|\\\\texttt\\{Benchmark\\}",
              "is JMH's LaTeX table, which leaves out the mode. Give the run's console output, or"
                  + " run JMH with -rf json."),
          new Format(
              "\"primaryMetric\" *:",
              "holds JMH's JSON with other text before it. Keep only the JSON, from its first [ to"
                  + " its last ]."),
          new Format(
              "\"numCalls\" *:",
              "is the JSON of `bssl speed`. Run that without -json, and save its output."),
          new Format(
              "\"cpu_time\" *:|^Benchmark +Time +CPU +Iterations",
              "is from Google Benchmark." + ONLY),
          new Format("^Benchmark\\S*\\s+\\d+\\s+[\\d.]+ ns/op", "is from Go's benchmarks." + ONLY),
          new Format("BenchmarkDotNet", "is from BenchmarkDotNet." + ONLY),
          new Format(
              "(?s)\\APK\\x03\\x04.*(xl/workbook|opendocument)",
              "is a spreadsheet. Save the sheet as CSV."),
          new Format(
              "\\APK\\x03\\x04",
              "is a jar, which holds code and no results. Run its benchmarks with -rf json, and"
                  + " give that file."),
          new Format(
              "(?s)\\A.{257}ustar",
              "is a tar archive. Unpack it and name the folder, or give a zip."),
          new Format("\\A%PDF-", "is a PDF. Copy the table's text into a file."),
          new Format("\\A\\x1f", "is packed with gzip. End its name in .gz, or unpack it."),
          new Format(
              "(?i)\\A\\s*<(!doctype html|html)",
              "is a web page. Give the result file that it was made from."));

  private OtherFormats() {}

  /** Goes on from the file's name. */
  public static Optional<String> reason(String head) {
    return ALL.stream()
        .filter(format -> format.sign.matcher(head).find())
        .map(Format::reason)
        .findFirst();
  }
}
