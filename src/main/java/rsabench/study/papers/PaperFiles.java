package rsabench.study.papers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;

/** A paper's folder of data in the jar. */
record PaperFiles(String paper) {

  /** The first paragraph of {@code about.txt}, such as "Naderi 2026". */
  String title() {
    return paragraphs("about").get(0);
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
    List<Claim> claims = new ArrayList<>();
    for (List<String> row : table("claims").rows()) {
      ClaimRange rule = ClaimRange.parse(row.get(3), row.get(2));
      claims.add(new Claim(row.get(0), row.get(1), row.get(2), rule, row.get(4)));
    }
    return claims;
  }

  private String text(String file) {
    try {
      return IOUtils.resourceToString("/rsabench/study/papers/" + paper + "/" + file, UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
