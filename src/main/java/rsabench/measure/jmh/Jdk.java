package rsabench.measure.jmh;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import rsabench.measure.process.JvmSpec;
import rsabench.results.BadInputException;

/**
 * A JDK that forks of our own benchmarks run on.
 *
 * @param label its version, with a number added where an earlier one has the same
 * @param description with its vendor
 */
public record Jdk(Path java, String label, String description) {
  private static final int OLDEST = 17;

  /** Starts each one, given by its folder or its {@code java}, and refuses one that will not do. */
  public static List<Jdk> at(List<Path> paths, BiFunction<JvmSpec, String, JarContents> contents) {
    List<Jdk> jdks = new ArrayList<>();
    Map<String, Integer> seen = new HashMap<>();
    for (Path path : paths) {
      JvmSpec jvm = JvmSpec.current().withJava(path);
      JarContents found = contents.apply(jvm, "The Java at " + path);
      String version = found.javaVersion();
      if (Integer.parseInt(version.replaceFirst("\\D.*", "")) < OLDEST) {
        throw new BadInputException(
            path + " is Java " + version + ", and the benchmarks need " + OLDEST + " or later.");
      }
      int copy = seen.merge(version, 1, Integer::sum);
      jdks.add(new Jdk(jvm.java(), version + (copy == 1 ? "" : " #" + copy), found.jdk()));
    }
    return jdks;
  }
}
