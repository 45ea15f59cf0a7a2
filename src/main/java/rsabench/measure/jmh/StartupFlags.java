package rsabench.measure.jmh;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import rsabench.analysis.cases.Lists;
import rsabench.measure.plan.WarmUpCatalog;

/** The JVM flags that shorten a warm-up by count. The trial warm-up shows that times stay. */
final class StartupFlags {
  private static final List<String> FLAGS =
      List.of(
          "-XX:CompileCommand=quiet",
          // Loading a large provider makes this hot just as it ends: 0.4 s of useless compiling.
          "-XX:CompileCommand=exclude,java.security.Provider::parseLegacy",
          // By default a method that waits for the compiler is dropped once it rests for 50 ms.
          "-XX:TieredCompileTaskTimeout=60000",
          // Hot loops are compiled with their methods, and not also once to enter them midway.
          "-XX:Tier4BackEdgeThreshold=2000000000",
          // Only starting up makes these hot.
          "-XX:CompileCommand=exclude,java.util.concurrent.ConcurrentHashMap::transfer",
          "-XX:CompileCommand=exclude,java.security.Provider*::<init>",
          "-XX:CompileCommand=exclude,jdk.internal.reflect.ClassFileAssembler::*",
          // JMH sorts and serialises each turn's result. In small pieces that compiles far sooner.
          "-XX:CompileCommand=dontinline,java.io.Object*::*",
          "-XX:CompileCommand=dontinline,org.openjdk.jmh.util.*::*",
          "-XX:CompileCommand=dontinline,java.util.TreeMap::*");

  private final Path archive;

  StartupFlags(Path scratch) {
    archive = scratch.resolve("classes.jsa");
  }

  /** For one fork, which leaves its loaded classes for the later ones to map. */
  List<String> archiving() {
    return with("-XX:ArchiveClassesAtExit=" + archive);
  }

  List<String> flags() {
    return Files.exists(archive) ? with("-XX:SharedArchiveFile=" + archive) : with();
  }

  private static List<String> with(String... more) {
    return Lists.concat(FLAGS, WarmUpCatalog.BUNDLED.startupFlags(), List.of(more));
  }
}
