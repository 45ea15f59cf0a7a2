package rsabench.measure.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rsabench.measure.code.ClassFile.Ability;
import rsabench.results.Sides;

/** The code of two sides. It calls a benchmark unchanged only where nothing leaves a doubt. */
public final class CodeDiff implements AutoCloseable {
  private static final String CLASS = ".class";
  private static final String SERVICES = "META-INF/services/";

  /** JMH finds benchmarks by name on every side. What it finds shows among the loaded classes. */
  private static final Pattern HARNESS =
      Pattern.compile("org/openjdk/jmh/(?!samples/|benchmarks/).*|rsabench/fork/.*");

  /**
   * JMH loads these in every fork. They lead further only where a benchmark's own code names them.
   */
  private static final Pattern HARNESS_LIBRARIES =
      Pattern.compile("(joptsimple|org/apache/commons/math3)/.*");

  /** JMH makes these from annotations, which are part of the classes. */
  private static final Set<String> GENERATED =
      Set.of("META-INF/BenchmarkList", "META-INF/CompilerHints");

  private final Sides<ClassPath> sides;
  private final Map<String, Boolean> same = new HashMap<>();
  private final Map<String, List<ClassFile>> classes = new HashMap<>();

  public CodeDiff(Sides<List<Path>> classPaths) throws IOException {
    sides =
        new Sides<>(new ClassPath(classPaths.baseline()), new ClassPath(classPaths.candidate()));
  }

  /** Whether all that these classes can reach is the same. Other words among them do no harm. */
  public boolean isSameFrom(Collection<String> classNames) {
    if (sides.map(ClassPath::roots).areEqual()) {
      return true;
    }
    try {
      return sides.map(ClassPath::multiRelease).areEqual()
          && areSame(
              name ->
                  name.startsWith(SERVICES)
                      || HARNESS.matcher(name).matches()
                      || HARNESS_LIBRARIES.matcher(name).matches())
          && reachesOnlySame(classNames);
    } catch (RuntimeException unreadable) {
      return false;
    }
  }

  /** Whether a method, as {@code a.B.c}, has other code on the two sides, or is on one only. */
  public boolean hasChanged(String method) {
    int dot = method.lastIndexOf('.');
    String file = method.substring(0, Math.max(0, dot)).replace('.', '/') + CLASS;
    try {
      return !isSame(file)
          && !sides
              .map(
                  side ->
                      side.read(file).stream()
                          .limit(1)
                          .flatMap(
                              bytes ->
                                  Stream.ofNullable(
                                      ClassFile.methods(bytes).get(method.substring(dot + 1))))
                          .toList())
              .areEqual();
    } catch (RuntimeException unreadable) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    sides.baseline().close();
    sides.candidate().close();
  }

  private boolean reachesOnlySame(Collection<String> classNames) {
    Deque<String> waiting = new ArrayDeque<>();
    classNames.forEach(name -> waiting.add(name.replace('.', '/')));
    waiting.removeIf(HARNESS_LIBRARIES.asMatchPredicate());
    // The JDK loads these by itself, whenever it first needs one.
    waiting.addAll(providers(service -> !has(service.replace('.', '/') + CLASS)));
    Set<String> seen = new HashSet<>();
    Set<Ability> abilities = EnumSet.noneOf(Ability.class);
    while (!waiting.isEmpty()) {
      String file = waiting.remove() + CLASS;
      if (!has(file) || !seen.add(file) || HARNESS.matcher(file).matches()) {
        continue;
      }
      if (!isSame(file)) {
        return false;
      }
      for (ClassFile each : parsed(file)) {
        waiting.addAll(each.names());
        if (each.abilities().contains(Ability.SERVICES) && !abilities.contains(Ability.SERVICES)) {
          waiting.addAll(providers(service -> true));
        }
        abilities.addAll(each.abilities());
      }
    }
    return !abilities.contains(Ability.OUTSIDE)
        && (!abilities.contains(Ability.ANY_FILE) || areSame(name -> !GENERATED.contains(name)));
  }

  private List<String> providers(Predicate<String> service) {
    return sides.candidate().names().stream()
        .filter(
            name -> name.startsWith(SERVICES) && service.test(name.substring(SERVICES.length())))
        .flatMap(name -> sides.candidate().read(name).stream())
        .flatMap(bytes -> new String(bytes, UTF_8).lines())
        .map(line -> line.replaceFirst("#.*", "").strip().replace('.', '/'))
        .toList();
  }

  private List<ClassFile> parsed(String file) {
    return classes.computeIfAbsent(
        file, unused -> sides.candidate().read(file).stream().map(ClassFile::of).toList());
  }

  private boolean has(String file) {
    return sides.stream().anyMatch(side -> side.names().contains(file));
  }

  private boolean areSame(Predicate<String> wanted) {
    return sides.stream()
        .flatMap(side -> side.names().stream())
        .filter(wanted)
        .allMatch(this::isSame);
  }

  private boolean isSame(String file) {
    return same.computeIfAbsent(file, unused -> sides.map(side -> side.content(file)).areEqual());
  }
}
