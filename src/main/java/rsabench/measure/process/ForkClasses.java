package rsabench.measure.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import rsabench.fork.CompilerQueue;
import rsabench.fork.FineTimer;
import rsabench.fork.ForkFlags;
import rsabench.fork.ForkHost;
import rsabench.fork.JarIndex;
import rsabench.fork.Link;
import rsabench.fork.Message;
import rsabench.fork.Parent;
import rsabench.fork.Powercap;
import rsabench.fork.RawResults;
import rsabench.fork.ResourceProfiler;
import rsabench.fork.RestProfiler;
import rsabench.fork.TurnProfiler;

/** The only code of ours that joins another jar's class path. Our whole jar would bring its JMH. */
final class ForkClasses {
  private static final List<Class<?>> CLASSES =
      List.of(
          CompilerQueue.class,
          FineTimer.class,
          ForkFlags.class,
          ForkHost.class,
          JarIndex.class,
          Link.class,
          Message.class,
          Parent.class,
          Powercap.class,
          RawResults.class,
          ResourceProfiler.class,
          RestProfiler.class,
          TurnProfiler.class);

  private ForkClasses() {}

  /** Returns a jar inside the folder. A JVM cannot archive classes with a folder on its path. */
  static synchronized Path copiedTo(Path scratch) throws IOException {
    Path jar = scratch.resolve("fork.jar");
    if (!Files.exists(jar)) {
      try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
        List<Class<?>> classes = new ArrayList<>(CLASSES);
        classes.addAll(List.of(Message.class.getDeclaredClasses()));
        for (Class<?> each : classes) {
          String name = each.getName().replace('.', '/') + ".class";
          out.putNextEntry(new ZipEntry(name));
          out.write(IOUtils.resourceToByteArray(name, each.getClassLoader()));
        }
      }
    }
    return jar;
  }
}
