package rsabench.render;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rsabench.document.Document;
import rsabench.document.Figure;

/** A document's figures, drawn. */
final class Charts {
  static final Charts NONE = new Charts();
  private static final int LONGEST_STEM = 80;

  private final IdentityHashMap<Figure, Chart> drawn = new IdentityHashMap<>();

  /** The stem names its files, and is safe on any file system. */
  record Chart(String stem, String svg) {}

  private Charts() {}

  static Charts embedded(Document document, Consumer<String> warn) throws IOException {
    return draw(document, null, warn);
  }

  /** Also writes each chart as PNG and SVG. */
  static Charts saved(Document document, Path folder, Consumer<String> warn) throws IOException {
    return draw(document, folder, warn);
  }

  Optional<Chart> of(Figure figure) {
    return Optional.ofNullable(drawn.get(figure));
  }

  private static Charts draw(Document document, @Nullable Path folder, Consumer<String> warn)
      throws IOException {
    Charts charts = new Charts();
    if (document.figures().isEmpty() || !canDrawText(warn)) {
      return charts;
    }
    Set<String> stems = new HashSet<>();
    for (Figure figure : document.figures()) {
      String stem = stem(figure.name(), stems);
      ChartImage image = ChartPlot.of(figure);
      Chart chart = new Chart(stem, image.svg(stem, figure.title() + ". " + figure.caption()));
      if (folder != null) {
        Files.createDirectories(folder);
        Files.write(folder.resolve(stem + ".png"), image.png());
        Files.writeString(folder.resolve(stem + ".svg"), chart.svg());
      }
      charts.drawn.put(figure, chart);
    }
    return charts;
  }

  private static String stem(String name, Set<String> taken) {
    String words = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    String base =
        words.substring(0, Math.min(words.length(), LONGEST_STEM)).replaceAll("^-|-$", "");
    // Windows keeps these names for devices.
    if (base.matches("|con|prn|aux|nul|(com|lpt)\\d")) {
      base += "chart";
    }
    String stem = base;
    for (int number = 2; !taken.add(stem); number++) {
      stem = base + "-" + number;
    }
    return stem;
  }

  /** Slim images lack fonts or the libraries under them, and the JDK then fails in many ways. */
  private static boolean canDrawText(Consumer<String> warn) {
    try {
      ChartTheme.probeFonts();
      return true;
    } catch (RuntimeException | LinkageError | InternalError e) {
      warn.accept(
          "No charts: this machine has no fonts that Java can use. Install fontconfig and"
              + " fonts-dejavu-core (on Alpine, font-dejavu; on Fedora, dejavu-sans-fonts),"
              + " then run `report` with --out again. The tables are not affected.");
      return false;
    }
  }
}
