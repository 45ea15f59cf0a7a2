package rsabench.output.render;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import rsabench.output.document.Document;

/** The forms in which a document can be written. */
public enum Format {
  TEXT("report.txt"),
  MD("report.md"),
  CSV("summary.csv"),
  JSON("report.json"),
  LATEX("tables.tex"),
  HTML("report.html"),
  /** Only when asked for, since it can be large. */
  SAMPLES("");

  private final String fileName;

  Format(String fileName) {
    this.fileName = fileName;
  }

  /** Writes a document that stands alone: only HTML can then hold its charts. */
  public void print(Document document, Writer out, Consumer<String> warn) throws IOException {
    write(document, this == HTML ? Charts.embedded(document, warn) : Charts.NONE, out);
  }

  /** The answer, for a terminal. */
  public static String brief(Document document) {
    return TextFormat.of(document, true);
  }

  /** Those that a report's folder has. */
  static List<Format> saved() {
    return Arrays.stream(values()).filter(format -> !format.fileName.isEmpty()).toList();
  }

  void write(Document document, Charts charts, Writer out) throws IOException {
    switch (this) {
      case TEXT -> out.write(TextFormat.of(document, false));
      case MD -> out.write(MarkdownFormat.of(document, charts));
      case CSV -> CsvFormat.write(document, out);
      case JSON -> JsonFormat.write(document, out);
      case LATEX -> out.write(LatexFormat.tables(document));
      case HTML -> HtmlFormat.write(document, charts, out);
      case SAMPLES -> CsvFormat.write(document.export().get().samples(), out);
    }
  }

  /** Its file in a report's folder. */
  public String fileName() {
    return fileName;
  }
}
