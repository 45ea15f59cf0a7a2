package rsabench.measure.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import rsabench.fork.Link;

/** The only code of ours that joins another jar's class path. Our whole jar would bring its JMH. */
final class ForkClasses {
  private static final String PACKAGE = "rsabench/fork/";

  private ForkClasses() {}

  /** Returns a jar inside the folder. A JVM cannot archive classes with a folder on its path. */
  static synchronized Path copiedTo(Path scratch) throws IOException {
    Path jar = scratch.resolve("fork.jar");
    if (!Files.exists(jar)) {
      try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
        for (String name : names()) {
          out.putNextEntry(new ZipEntry(name));
          out.write(IOUtils.resourceToByteArray(name, Link.class.getClassLoader()));
        }
      }
    }
    return jar;
  }

  /** Those of the whole package, in our jar or in a build's folder of classes. */
  private static List<String> names() throws IOException {
    File home = FileUtils.toFile(Link.class.getProtectionDomain().getCodeSource().getLocation());
    if (home.isDirectory()) {
      return Stream.of(new File(home, PACKAGE).list()).map(PACKAGE::concat).toList();
    }
    try (ZipFile jar = new ZipFile(home)) {
      return jar.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.matches(PACKAGE + ".+"))
          .toList();
    }
  }
}
