package rsabench.cli.options;

import static rsabench.results.BadInputException.refusal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rsabench.fork.Parent;
import rsabench.measure.pairs.LiveComparison;
import rsabench.measure.pairs.LiveSettings;
import rsabench.measure.process.JvmSpec;
import rsabench.results.BadInputException;
import rsabench.results.MetricChoice;
import rsabench.results.Side;
import rsabench.results.Thresholds;

/** What the two sides of a live comparison run on, and for how long. */
public final class LiveOptions {
  @Option(
      names = "--baseline-classpath",
      paramLabel = "JAR",
      description = "Put this first on the baseline's class path, such as an older provider.")
  List<Path> baselineClassPath = new ArrayList<>();

  @Option(
      names = "--baseline-provider-jar",
      paramLabel = "JAR",
      description = "The baseline's version of your own provider, whose class --provider names.")
  List<Path> baselineProviderJars = new ArrayList<>();

  @Option(
      names = "--baseline-java",
      paramLabel = "PATH",
      description = "The baseline's java, or its JDK's folder.")
  @Nullable Path baselineJava;

  @Option(
      names = "--baseline-jvm-arg",
      paramLabel = "ARG",
      description = "A flag for the baseline's forks; it outranks a benchmark's own.")
  List<String> baselineArgs = new ArrayList<>();

  @Option(
      names = "--candidate-classpath",
      paramLabel = "JAR",
      description = "Put this first on the candidate's class path.")
  List<Path> candidateClassPath = new ArrayList<>();

  @Option(
      names = "--candidate-provider-jar",
      paramLabel = "JAR",
      description = "The candidate's version of it.")
  List<Path> candidateProviderJars = new ArrayList<>();

  @Option(
      names = "--candidate-java",
      paramLabel = "PATH",
      description = "The candidate's java, or its JDK's folder.")
  @Nullable Path candidateJava;

  @Option(
      names = "--candidate-jvm-arg",
      paramLabel = "ARG",
      description = "A flag for the candidate's forks; it outranks a benchmark's own.")
  List<String> candidateArgs = new ArrayList<>();

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      converter = DurationConverter.class,
      description =
          "Start no more pairs of forks after this time, such as 10m. Every case still gets its"
              + " first three pairs.")
  @Nullable Duration budget;

  @Option(
      names = "--warm-up",
      paramLabel = "TIME",
      converter = DurationConverter.class,
      description = "Warm-up for each fork (default: as declared, or else 2s).")
  @Nullable Duration warmUp;

  @Option(
      names = "--iteration",
      paramLabel = "TIME",
      converter = DurationConverter.class,
      description =
          "The length of a measured iteration, for benchmarks that cannot be measured in short"
              + " turns (default: as declared, or else 1s).")
  @Nullable Duration iteration;

  @Option(
      names = "--prof",
      paramLabel = "PROFILER",
      description = "A JMH profiler that --metric needs, other than gc.")
  List<String> profilers = new ArrayList<>();

  @Option(
      names = "--measure-all",
      description = "Also measure the cases whose code is the same on both sides.")
  boolean measureAll;

  @Option(names = "--no-explain", description = "Do not profile the cases that got slower.")
  boolean noExplain;

  @Option(
      names = "--dry-run",
      description = "List the cases, how each would be measured and the expected time, and stop.")
  public boolean dryRun;

  @Option(
      names = "--shard",
      paramLabel = "K/N",
      description =
          "Measure only the Kth of N parts, to share the work among CI jobs. A folder that holds"
              + " all N parts is read as one comparison.")
  public @Nullable String shard;

  @Mixin public ForkOptions forks = new ForkOptions();

  public LiveSettings settings(Thresholds thresholds, @Nullable MetricChoice metric) {
    if (metric == null && !profilers.isEmpty()) {
      throw new BadInputException(
          "--prof only supplies a metric. Name the one that decides with --metric.");
    }
    return new LiveSettings(
        thresholds,
        metric,
        budget,
        warmUp,
        iteration,
        forks.timeout,
        profilers,
        measureAll,
        !noExplain);
  }

  public List<Path> providerJars(Side side) {
    if (baselineProviderJars.isEmpty() != candidateProviderJars.isEmpty()) {
      throw refusal("cli/one-provider-jar");
    }
    return side == Side.BASELINE ? baselineProviderJars : candidateProviderJars;
  }

  public List<String> otherJavas() {
    return Stream.of(baselineJava, candidateJava)
        .filter(Objects::nonNull)
        .map(String::valueOf)
        .toList();
  }

  /** One side runs the given jar, or else this one. */
  public LiveComparison.SideSpec side(Side side, Optional<Path> jar, ProviderOptions.Opened own) {
    if (!own.credentials().secrets().isEmpty() || own.jars().apart()) {
      jar.ifPresent(
          file ->
              Jars.requireClass(file, Parent.class, "--key, --pkcs11 and such a --provider-jar"));
    }
    JvmSpec usual = own.on(jar.map(JvmSpec.current()::withJar).orElseGet(JvmSpec::current));
    Path java = side == Side.BASELINE ? baselineJava : candidateJava;
    // Java passes over a class path entry that does not exist, and both sides would be the same.
    classPath(side).stream().filter(Predicate.not(Files::isDirectory)).forEach(Jars::require);
    JvmSpec jvm =
        usual
            .withJava(java == null ? usual.java() : java)
            .withClassPathFirst(classPath(side))
            .withArgs(side == Side.BASELINE ? baselineArgs : candidateArgs);
    String name = "The " + side.label() + jar.map(path -> ", " + path + ",").orElse("");
    return new LiveComparison.SideSpec(jvm, name, describe(side, jar));
  }

  /** By file names alone, since folders can name a user. */
  private String describe(Side side, Optional<Path> jar) {
    String own = jar.map(path -> String.valueOf(path.getFileName())).orElse("RSA Bench");
    List<String> first =
        Stream.concat(classPath(side).stream(), providerJars(side).stream())
            .map(path -> String.valueOf(path.getFileName()))
            .toList();
    return first.isEmpty() ? own : own + " with " + String.join(", ", first);
  }

  private List<Path> classPath(Side side) {
    return side == Side.BASELINE ? baselineClassPath : candidateClassPath;
  }
}
