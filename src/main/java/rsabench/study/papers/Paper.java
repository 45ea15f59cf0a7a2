package rsabench.study.papers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import rsabench.measure.plan.Plan;
import rsabench.output.document.Paragraph;

/** A published experiment. Its words and numbers are in the jar, in a folder of its name. */
abstract class Paper {
  /** As typed after {@code reproduce}. */
  final String name;

  Paper(String name) {
    this.name = name;
  }

  abstract Plan plan();

  /** In its own numbering. */
  abstract void addTablesAndFigures(PaperResults measured, PaperSection section);

  /** What was measured for each claim, by the claim's number. */
  abstract Map<String, ClaimEvidence> evidence(PaperResults measured);

  /** The results as its tables show them, so that a claim can say where it differs from those. */
  PaperResults asTabled(PaperResults measured) {
    return measured.byDividing(UnaryOperator.identity());
  }

  /** The feature release of the JDK that it used, where it names one. */
  OptionalInt java() {
    return OptionalInt.empty();
  }

  /** The first paragraph of {@code about.txt}, such as "Naderi 2026". */
  String title() {
    return paragraphs("about").get(0);
  }

  Paragraph.Citation citation() {
    return new Paragraph.Citation(paragraphs("about").get(1), text("citation.bib"));
  }

  List<String> paragraphs(String file) {
    return Arrays.stream(text(file + ".txt").split("\\R{2}"))
        .map(paragraph -> paragraph.strip().replaceAll("\\s+", " "))
        .toList();
  }

  PublishedTable table(String file) {
    CSVParser parser = Uncheck.get(() -> CSVParser.parse(text(file + ".csv"), CSVFormat.DEFAULT));
    List<List<String>> lines = parser.stream().map(CSVRecord::toList).toList();
    return new PublishedTable(lines.get(0), lines.subList(1, lines.size()));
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
    String path = "/rsabench/study/papers/" + name + "/" + file;
    return Uncheck.get(() -> IOUtils.resourceToString(path, UTF_8));
  }
}
