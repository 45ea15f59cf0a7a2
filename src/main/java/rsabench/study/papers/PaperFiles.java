package rsabench.study.papers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;

/** A paper's folder of data in the jar. */
record PaperFiles(String paper) {
  private static final Pattern NUMBERED = Pattern.compile("((?:Table|Figure) \\w+): (.)(.*)");

  /** The first paragraph of {@code about.txt}, such as "Naderi 2026". */
  String title() {
    return paragraphs("about").get(0);
  }

  /** "Table 3: signing" becomes "Signing (Naderi 2026, Table 3)", which LaTeX can number anew. */
  String credited(String caption) {
    Matcher numbered = NUMBERED.matcher(caption);
    return numbered.matches()
        ? numbered.group(2).toUpperCase(Locale.ROOT)
            + numbered.group(3)
            + " ("
            + title()
            + ", "
            + numbered.group(1)
            + ")"
        : caption + " (" + title() + ")";
  }

  String bibtex() {
    return text("citation.bib");
  }

  String citation() {
    return paragraphs("about").get(1);
  }

  List<String> paragraphs(String name) {
    return Arrays.stream(text(name + ".txt").split("\\R{2}"))
        .map(paragraph -> paragraph.strip().replaceAll("\\s+", " "))
        .toList();
  }

  PublishedTable table(String name) {
    try (CSVParser parser = CSVParser.parse(text(name + ".csv"), CSVFormat.DEFAULT)) {
      List<List<String>> lines = parser.stream().map(CSVRecord::toList).toList();
      return new PublishedTable(lines.get(0), lines.subList(1, lines.size()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<Claim> claims() {
    return table("claims").rows().stream()
        .map(
            row ->
                new Claim(
                    row.get(0),
                    row.get(1),
                    row.get(2),
                    ClaimRange.parse(row.get(3), row.get(2)),
                    row.get(4)))
        .toList();
  }

  private String text(String file) {
    try {
      return IOUtils.resourceToString(
          "rsabench/study/papers/" + paper + "/" + file, UTF_8, PaperFiles.class.getClassLoader());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
