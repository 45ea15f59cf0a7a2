package rsabench.results.read;

import static rsabench.text.Sentences.say;

import java.util.List;
import java.util.regex.Pattern;
import rsabench.results.BadInputException;

/** Formats that people have results in, and that we do not read: each with its remedy. */
public final class OtherFormats {
  private record Format(String sign, String what, String adviceKey) {}

  /** These may hold the text of a result, which must not be read from among the rest. */
  private static final List<Format> CONTAINERS =
      List.of(
          new Format(
              "(?s)\\APK\\x03\\x04.*(xl/workbook|opendocument)",
              "is a spreadsheet",
              "reading/spreadsheet"),
          new Format("\\APK\\x03\\x04", "is a jar, which holds code and no results", "reading/jar"),
          new Format("(?s)\\A.{257}ustar\\b", "is a tar archive", "reading/tar"),
          new Format("\\A%PDF-", "is a PDF", "reading/pdf"),
          new Format("\\A\\x1f", "is packed with gzip", "reading/gzip"));

  private static final String OTHER_TOOL = "reading/other-tool";
  private static final List<Format> TEXTS =
      List.of(
          new Format(
              "\\\\multicolumn\\{\\d\\}\\{c\\}\\{\\\\texttt\\{Score|\\\\texttt\\{Benchmark\\}",
              "is JMH's LaTeX table, which leaves out the mode",
              "reading/latex"),
          new Format(
              "\"primaryMetric\" *:",
              "holds JMH's JSON with other text before it",
              "reading/text-before-json"),
          new Format("\"numCalls\" *:", "is the JSON of `bssl speed`", "reading/bssl-json"),
          new Format(
              "\"cpu_time\" *:|^Benchmark +Time +CPU +Iterations",
              "is from Google Benchmark",
              OTHER_TOOL),
          new Format(
              "^Benchmark\\S*\\s+\\d+\\s+[\\d.]+ ns/op", "is from Go's benchmarks", OTHER_TOOL),
          new Format(
              "\\Awindow\\.BENCHMARK_DATA",
              "is a series of github-action-benchmark",
              "reading/series"),
          new Format("BenchmarkDotNet", "is from BenchmarkDotNet", OTHER_TOOL),
          new Format("(?i)\\A\\s*<(!doctype html|html)", "is a web page", "reading/web-page"));

  private OtherFormats() {}

  /** Refuses a file that starts like an archive or a PDF. */
  public static void refuseContainer(String name, String head) {
    refuse(name, head, CONTAINERS);
  }

  /** Refuses a text that we could not read, if its start shows what it is. */
  public static void refuseText(String name, String head) {
    refuse(name, head, TEXTS);
  }

  private static void refuse(String name, String head, List<Format> formats) {
    for (Format format : formats) {
      if (Pattern.compile(format.sign, Pattern.MULTILINE).matcher(head).find()) {
        throw new BadInputException.NotResults(name, format.what, say(format.adviceKey));
      }
    }
  }
}
