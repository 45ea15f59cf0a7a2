package rsabench.measure.process;

import static rsabench.text.Sentences.say;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import rsabench.results.BadInputException;

/** Names what a runtime that was cut down with {@code jlink} lacks. */
public final class JavaModules {
  private static final List<String> FOR_FORKS =
      List.of("java.logging", "java.management", "jdk.management", "jdk.unsupported");

  /** Without the others, a report has no charts and a zip cannot be read. */
  private static final List<String> ALL =
      Stream.concat(FOR_FORKS.stream(), Stream.of("java.desktop", "java.sql", "jdk.zipfs"))
          .toList();

  private JavaModules() {}

  public static boolean isHere(String module) {
    return ModuleLayer.boot().findModule(module).isPresent();
  }

  /** Refuses this JVM unless it can measure. */
  public static void requireHere() {
    if (!FOR_FORKS.stream().allMatch(JavaModules::isHere)) {
      throw new BadInputException(missingHere().orElseThrow());
    }
  }

  /** A message with all that this JVM lacks, if anything. */
  public static Optional<String> missingHere() {
    return missing(ALL, JavaModules::isHere, "This Java runtime");
  }

  /** Refuses another, under this name, unless forks can run on it. */
  public static void requireIn(Path java, String name) {
    try {
      ChildProcess.Ended list =
          ChildProcess.run(List.of(java.toString(), "--list-modules"), Duration.ofMinutes(1));
      List<String> lines = list.output().lines().toList();
      // Java 8 has no modules, and refuses the option.
      if (list.succeeded()) {
        Optional<String> missing =
            missing(
                FOR_FORKS,
                module -> lines.stream().anyMatch(line -> line.split("@", 2)[0].equals(module)),
                name + " has a runtime that");
        if (missing.isPresent()) {
          throw new BadInputException(missing.get());
        }
      }
    } catch (IOException | TimeoutException e) {
      // Starting a fork on it gives the cause.
    }
  }

  private static Optional<String> missing(List<String> needed, Predicate<String> has, String name) {
    List<String> missing = needed.stream().filter(has.negate()).sorted().toList();
    if (missing.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(say("process/modules-missing", name, String.join(",", missing)));
  }
}
