package rsabench.render;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import rsabench.document.Document;

/** A document on disk: every format, the charts, and the parts of a paper. */
public final class ReportFolder {
  static final String CHARTS = "charts";

  private ReportFolder() {}

  /** The files that {@link #write} replaces, besides those in its two subfolders. */
  public static List<Path> files(Path folder) {
    return Arrays.stream(Format.values()).map(format -> folder.resolve(format.fileName())).toList();
  }

  public static void write(Document document, Path folder, Consumer<String> warn)
      throws IOException {
    Files.createDirectories(folder);
    Charts charts = Charts.saved(document, folder.resolve(CHARTS), warn);
    LatexFolder.write(document, charts, folder.resolve("latex"));
    for (Format format : Format.values()) {
      try (Writer out = Files.newBufferedWriter(folder.resolve(format.fileName()))) {
        format.write(document, charts, out);
      }
    }
  }
}
