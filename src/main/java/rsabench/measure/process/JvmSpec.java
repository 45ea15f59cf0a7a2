package rsabench.measure.process;

import static rsabench.results.BadInputException.refusal;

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
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import rsabench.analysis.cases.Lists;
import rsabench.fork.ForkFlags;
import rsabench.fork.JarIndex;
import rsabench.fork.Message;
import rsabench.fork.Parent;

/**
 * The code and the JVM that forks run on.
 *
 * @param inheritedArgs those that this process was started with
 * @param addedArgs those that the user gave for these forks alone
 * @param properties system properties that are told over a fork's link, and so not recorded
 * @param secrets told over that link too, and held nowhere but in the fork's memory
 */
public record JvmSpec(
    Path java,
    List<Path> classPath,
    List<String> inheritedArgs,
    List<String> addedArgs,
    Map<String, String> properties,
    Map<String, String> secrets) {
  /** A debugger and JMX. Their port is this process's, and a debugger may wait to be attached. */
  private static final Pattern LISTENS =
      Pattern.compile(
          "(?s)(-agentlib:jdwp|-agentpath:[^=]*jdwp|-Xrunjdwp|-Xdebug|-Dcom\\.sun\\.management\\.).*");

  /** Flags that write a JVM's memory to a file or run a tool on it, and files of unseen flags. */
  private static final Pattern DUMPS =
      Pattern.compile(
          "(?s)(-XX:(\\+(HeapDump|CrashOnOutOfMemoryError|CreateCoredumpOnCrash)"
              + "|On(OutOfMemory)?Error=|CRaCCheckpointTo=|Flags=|VMOptionsFile=)"
              + "|-Xdump(?!:none)|-(agentlib:|Xrun)hprof|@).*");

  public JvmSpec {
    classPath = List.copyOf(classPath);
    inheritedArgs = List.copyOf(inheritedArgs);
    addedArgs = List.copyOf(addedArgs);
    properties = Map.copyOf(properties);
    secrets = Map.copyOf(secrets);
    if (!secrets.isEmpty()) {
      requireNoDump(inheritedArgs);
      requireNoDump(addedArgs);
    }
  }

  /** This jar, on this JVM, with the flags that it was started with. */
  public static JvmSpec current() {
    return new JvmSpec(
        Path.of(System.getProperty("java.home"), "bin", "java"),
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .toList(),
        ownFlags().stream().filter(LISTENS.asMatchPredicate().negate()).toList(),
        List.of(),
        Map.of(),
        Map.of());
  }

  /** The names of this JVM's flags that forks go without. */
  public static List<String> withheldFlags() {
    return ownFlags().stream().filter(LISTENS.asMatchPredicate()).map(JvmSpec::name).toList();
  }

  /** Refuses flags that could put a user's key or PIN into a file. */
  public static void requireNoDump(List<String> flags) {
    for (String flag : flags) {
      if (DUMPS.matcher(flag).matches()) {
        throw refusal("process/dumps-heap", name(flag));
      }
    }
  }

  /** The JDK of {@link #current}. */
  public static String currentJdk() {
    return JarIndex.jdk();
  }

  /** Takes a {@code java}, or a JDK's folder. */
  public JvmSpec withJava(Path other) {
    Path program = Files.isDirectory(other) ? other.resolve("bin").resolve("java") : other;
    return new JvmSpec(program, classPath, inheritedArgs, addedArgs, properties, secrets);
  }

  public JvmSpec told(Map<String, String> newProperties, Map<String, String> newSecrets) {
    return new JvmSpec(java, classPath, inheritedArgs, addedArgs, newProperties, newSecrets);
  }

  /** Another JMH jar in place of this one. */
  public JvmSpec withJar(Path jar) {
    return new JvmSpec(java, List.of(jar), inheritedArgs, addedArgs, properties, secrets);
  }

  /** With these first on the class path, where they replace any class that is bundled. */
  public JvmSpec withClassPathFirst(List<Path> first) {
    return new JvmSpec(
        java, Lists.concat(first, classPath), inheritedArgs, addedArgs, properties, secrets);
  }

  public JvmSpec withArgs(List<String> args) {
    return new JvmSpec(
        java, classPath, inheritedArgs, Lists.concat(addedArgs, args), properties, secrets);
  }

  /** For a JVM that only serves the forks. */
  public JvmSpec withoutSecrets() {
    return told(Map.of(), Map.of());
  }

  /** Whether its flags leave the compiler and the collector as they come. */
  public boolean isStock() {
    return jvmArgs().stream()
        .noneMatch(arg -> arg.matches("(?s)-(X(?!m[sx]|ss)|javaagent|agent).*"));
  }

  /** The user's flags. */
  public List<String> jvmArgs() {
    return Lists.concat(inheritedArgs, addedArgs);
  }

  public ForkFlags flags(List<String> defaults, boolean ownBenchmark) {
    // A core file would hold the secrets too.
    List<String> guard = secrets.isEmpty() ? List.of() : List.of("-XX:-CreateCoredumpOnCrash");
    return new ForkFlags(Lists.concat(defaults, guard), inheritedArgs, addedArgs, ownBenchmark);
  }

  /** Runs a class of ours on this class path, and so beside that jar's own JMH. */
  public ChildProcess start(List<String> flags, Path scratch, Class<?> main, Object argument)
      throws IOException {
    return ChildProcess.start(
        withClassPathFirst(List.of(ForkClasses.copiedTo(scratch)))
            .command(
                Lists.concat(flags, List.of("-Djava.io.tmpdir=" + scratch)),
                main,
                argument.toString()));
  }

  public List<String> command(List<String> flags, Class<?> main, String... arguments) {
    List<String> command = new ArrayList<>(List.of(java.toString()));
    command.addAll(flags);
    command.add("-cp");
    command.add(
        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    command.add(main.getName());
    command.addAll(List.of(arguments));
    return command;
  }

  Message.Briefing briefing(Path scratch, Map<String, String> more) {
    Map<String, String> all = new HashMap<>(properties);
    all.putAll(more);
    all.put(Parent.SCRATCH_PROPERTY, scratch.toString());
    return new Message.Briefing(all, secrets);
  }

  /** Without its flags and secrets. */
  @Override
  public String toString() {
    return java.toString();
  }

  private static List<String> ownFlags() {
    JavaModules.requireHere();
    return ManagementFactory.getRuntimeMXBean().getInputArguments();
  }

  private static String name(String flag) {
    return flag.split("=", 2)[0];
  }
}
