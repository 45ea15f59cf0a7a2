package rsabench.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import rsabench.fork.ForkHost;
import rsabench.fork.JarIndex;
import rsabench.fork.Powercap;
import rsabench.fork.RawResult;
import rsabench.fork.ResourceProfiler;
import rsabench.fork.TurnProfiler;
import rsabench.fork.Wire;

/** The only code of ours that joins another jar's class path. Our whole jar would bring its JMH. */
final class ForkClasses {
  private static final List<Class<?>> CLASSES =
      List.of(
          ForkHost.class,
          JarIndex.class,
          Powercap.class,
          RawResult.class,
          ResourceProfiler.class,
          TurnProfiler.class,
          Wire.class);

  private ForkClasses() {}

  /** Returns a class path entry inside the folder. */
  static synchronized Path copiedTo(Path scratch) throws IOException {
    Path root = scratch.resolve("classes");
    for (Class<?> each : CLASSES) {
      String name = each.getName().replace('.', '/') + ".class";
      Path file = root.resolve(name);
      if (!Files.exists(file)) {
        Files.createDirectories(file.getParent());
        try (InputStream in = requireNonNull(each.getResourceAsStream("/" + name))) {
          Files.copy(in, file);
        }
      }
    }
    return root;
  }
}
