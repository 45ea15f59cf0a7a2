package rsabench.output.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static rsabench.text.Sentences.say;

import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import rsabench.output.chart.ChartImage;
import rsabench.output.chart.ChartPlot;
import rsabench.output.chart.ChartSize;
import rsabench.output.chart.ChartTheme;
import rsabench.output.document.Document;
import rsabench.output.document.Figure;

/** A document's figures, drawn. */
final class Charts {
  static final Charts NONE = new Charts();

  private final IdentityHashMap<Figure, Chart> drawn = new IdentityHashMap<>();
  private final Map<String, Chart> byName = new HashMap<>();
  private final Map<String, ReportFiles.Content> files = new LinkedHashMap<>();

  /** The stem names its files, and the SVG is for the page. */
  record Chart(String stem, String svg, String caption) {}

  private Charts() {}

  Optional<Chart> of(Figure figure) {
    return Optional.ofNullable(drawn.get(figure));
  }

  /** By the name of its figure. Of several, the first that was drawn. */
  Optional<Chart> named(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /** Each chart as PNG, SVG and PDF, by the file's name. */
  Map<String, ReportFiles.Content> files() {
    return files;
  }

  static Charts embedded(Document document, Consumer<String> warn) throws IOException {
    Charts charts = new Charts();
    if (document.blocks(Figure.class).isEmpty() || !canDrawText(warn)) {
      return charts;
    }
    FileStems stems = new FileStems();
    for (Figure figure : document.blocks(Figure.class)) {
      String stem = stems.next(figure.name(), "chart");
      ChartImage inPage = ChartPlot.of(figure, ChartSize.PAGE);
      String description = figure.title() + ". " + inPage.caption();
      charts.addFiles(figure, stem, description);
      charts.drawn.put(figure, new Chart(stem, inPage.svg(stem, description), inPage.caption()));
      charts.byName.putIfAbsent(figure.name(), requireNonNull(charts.drawn.get(figure)));
    }
    return charts;
  }

  private void addFiles(Figure figure, String stem, String description) {
    Supplier<ChartImage> wide = () -> ChartPlot.of(figure, ChartSize.WIDE);
    files.put(stem + ".png", out -> out.write(wide.get().png()));
    files.put(stem + ".svg", out -> out.write(wide.get().svg(stem, description).getBytes(UTF_8)));
    files.put(stem + ".pdf", out -> out.write(ChartPlot.of(figure, ChartSize.COLUMN).pdf()));
  }

  /** Slim images lack fonts or the libraries under them, and the JDK then fails in many ways. */
  private static boolean canDrawText(Consumer<String> warn) {
    try {
      ChartTheme.probeFonts();
      return true;
    } catch (RuntimeException | LinkageError | InternalError e) {
      boolean desktop = ModuleLayer.boot().findModule("java.desktop").isPresent();
      warn.accept(desktop ? say("charts/no-fonts") : say("charts/no-desktop-module"));
      return false;
    }
  }
}
