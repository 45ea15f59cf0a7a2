package rsabench.output.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import rsabench.output.document.Document;

/**
 * A document as files: every format, the charts, and the parts of a paper. A file's name is its
 * path in the report's folder, with {@code /} on every system.
 */
public final class ReportFiles {
  public static final String CHARTS = "charts";
  public static final String LATEX = "latex";
  public static final String CLAIMS = "claims.csv";
  public static final String PUBLISHED = "published.csv";
  public static final String ARTICLE = "latex/sample-article.tex";
  public static final String METHODS = "latex/methods.tex";
  public static final String REFERENCES = "latex/references.bib";

  /** Made only when it is written, so that every name can be checked first. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private ReportFiles() {}

  /** The names that every report has, outside its subfolders. */
  public static List<String> formats() {
    return Format.saved().stream().map(Format::fileName).toList();
  }

  public static Map<String, Content> of(Document document, Consumer<String> warn)
      throws IOException {
    Charts charts = Charts.embedded(document, warn);
    Map<String, Content> files = new LinkedHashMap<>();
    for (Format format : Format.saved()) {
      files.put(format.fileName(), content(format, document, charts));
    }
    charts.files().forEach((name, content) -> files.put(CHARTS + "/" + name, content));
    LatexFormat.folder(document, charts)
        .forEach(
            (name, text) -> files.put(LATEX + "/" + name, out -> out.write(text.getBytes(UTF_8))));
    return files;
  }

  public static Content csv(Document document) {
    return content(Format.CSV, document, Charts.NONE);
  }

  private static Content content(Format format, Document document, Charts charts) {
    return out -> {
      Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
      format.write(document, charts, writer);
      writer.flush();
    };
  }
}
