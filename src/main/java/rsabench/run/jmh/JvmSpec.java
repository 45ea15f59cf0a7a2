package rsabench.run.jmh;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.fork.JarIndex;
import rsabench.results.Secrets;

/**
 * The code and the JVM that forks run on.
 *
 * @param inheritedArgs go before the flags in a benchmark's annotations, as under JMH's own main
 * @param addedArgs go last, and so outrank the annotations
 * @param environment added to that of each process, and never recorded: it may hold secrets
 */
public record JvmSpec(
    Path java,
    List<Path> classPath,
    List<String> inheritedArgs,
    List<String> addedArgs,
    Map<String, String> environment) {
  public JvmSpec {
    environment = Map.copyOf(environment);
    classPath = List.copyOf(classPath);
    inheritedArgs = List.copyOf(inheritedArgs);
    addedArgs = List.copyOf(addedArgs);
  }

  /** This jar, on this JVM, with the flags that it was started with. */
  public static JvmSpec current() {
    return new JvmSpec(
        Path.of(System.getProperty("java.home"), "bin", "java"),
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .toList(),
        ManagementFactory.getRuntimeMXBean().getInputArguments(),
        List.of(),
        Map.of());
  }

  /** Takes a {@code java}, or a JDK's folder. */
  public JvmSpec withJava(Path other) {
    Path program = Files.isDirectory(other) ? other.resolve("bin").resolve("java") : other;
    return new JvmSpec(program, classPath, inheritedArgs, addedArgs, environment);
  }

  public JvmSpec withEnvironment(Map<String, String> more) {
    Map<String, String> all = new HashMap<>(environment);
    all.putAll(more);
    return new JvmSpec(java, classPath, inheritedArgs, addedArgs, all);
  }

  /** The JDK of {@link #current}. */
  public static String currentJdk() {
    return JarIndex.jdk();
  }

  /** Another JMH jar in place of this one. */
  public JvmSpec withJar(Path jar) {
    return new JvmSpec(java, List.of(jar), inheritedArgs, addedArgs, environment);
  }

  /** With these first on the class path, where they replace any class that is bundled. */
  public JvmSpec withClassPathFirst(List<Path> first) {
    return new JvmSpec(
        java,
        Stream.concat(first.stream(), classPath.stream()).toList(),
        inheritedArgs,
        addedArgs,
        environment);
  }

  public JvmSpec withArgs(List<String> args) {
    return new JvmSpec(
        java,
        classPath,
        inheritedArgs,
        Stream.concat(addedArgs.stream(), args.stream()).toList(),
        environment);
  }

  /** Whether its flags leave the compiler and the collector as they come. */
  public boolean isStock() {
    return jvmArgs().stream()
        .noneMatch(arg -> arg.matches("(?s)-(X(?!m[sx]|ss)|javaagent|agent).*"));
  }

  public List<String> jvmArgs() {
    return Stream.concat(inheritedArgs.stream(), addedArgs.stream()).toList();
  }

  @Override
  public String toString() {
    return java + " " + Secrets.maskFlags(jvmArgs());
  }

  /** Runs a class of ours on this class path, and so beside that jar's own JMH. */
  public ProcessBuilder process(
      List<String> flags, Path scratch, Class<?> main, Object... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(java.toString()));
    command.addAll(flags);
    String path =
        withClassPathFirst(List.of(ForkClasses.copiedTo(scratch))).classPath.stream()
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    command.addAll(List.of("-Djava.io.tmpdir=" + scratch, "-cp", path, main.getName()));
    Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(environment);
    return builder;
  }
}
