package rsabench.render;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rsabench.document.Document;
import rsabench.document.Figure;

/** A document's figures, drawn. */
final class Charts {
  static final Charts NONE = new Charts();

  private final IdentityHashMap<Figure, Chart> drawn = new IdentityHashMap<>();

  /** The stem names its files, and the SVG is for the page. */
  record Chart(String stem, String svg, String caption) {}

  private Charts() {}

  static Charts embedded(Document document, Consumer<String> warn) throws IOException {
    return draw(document, null, warn);
  }

  /** Also writes each chart as PNG, SVG and PDF. */
  static Charts saved(Document document, Path folder, Consumer<String> warn) throws IOException {
    return draw(document, folder, warn);
  }

  Optional<Chart> of(Figure figure) {
    return Optional.ofNullable(drawn.get(figure));
  }

  private static Charts draw(Document document, @Nullable Path folder, Consumer<String> warn)
      throws IOException {
    Charts charts = new Charts();
    if (document.blocks(Figure.class).isEmpty() || !canDrawText(warn)) {
      return charts;
    }
    FileStems stems = new FileStems();
    for (Figure figure : document.blocks(Figure.class)) {
      String stem = stems.next(figure.name(), "chart");
      ChartImage inPage = ChartPlot.of(figure, ChartSize.PAGE);
      String description = figure.title() + ". " + inPage.caption();
      if (folder != null) {
        ChartImage wide = ChartPlot.of(figure, ChartSize.WIDE);
        Files.createDirectories(folder);
        Files.write(folder.resolve(stem + ".png"), wide.png());
        Files.writeString(folder.resolve(stem + ".svg"), wide.svg(stem, description));
        Files.write(
            folder.resolve(stem + ".pdf"), ChartPdf.of(ChartPlot.of(figure, ChartSize.COLUMN)));
      }
      charts.drawn.put(figure, new Chart(stem, inPage.svg(stem, description), inPage.caption()));
    }
    return charts;
  }

  /** Slim images lack fonts or the libraries under them, and the JDK then fails in many ways. */
  private static boolean canDrawText(Consumer<String> warn) {
    try {
      ChartTheme.probeFonts();
      return true;
    } catch (RuntimeException | LinkageError | InternalError e) {
      if (ModuleLayer.boot().findModule("java.desktop").isEmpty()) {
        warn.accept(
            "No charts: this Java runtime lacks the module java.desktop. The tables are not"
                + " affected.");
        return false;
      }
      warn.accept(
          "No charts: this machine has no fonts that Java can use. Install fontconfig and"
              + " fonts-dejavu-core (on Alpine, font-dejavu; on Fedora, dejavu-sans-fonts),"
              + " then run `report` with --out again. The tables are not affected.");
      return false;
    }
  }
}
