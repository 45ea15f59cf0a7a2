package rsabench.fork;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides the JVM flags of every kind of fork. The user's win. */
@SuppressWarnings("serial")
public final class ForkFlags implements Serializable {
  /** A fresh heap faults on each page that a call is the first to use, as no warm JVM does. */
  public static final String PRE_TOUCH = "-XX:+AlwaysPreTouch";

  private static final long MOST_TO_TOUCH = 1L << 30;
  private static final String SIZE = "(\\d+)([kKmMgGtT]?)";
  private static final Pattern LEAST_HEAP =
      Pattern.compile("(?:-Xm[sn]|-XX:(?:InitialHeap|MinHeap|New)Size=)" + SIZE);
  private static final Pattern MOST_HEAP = Pattern.compile("(?:-Xmx|-XX:MaxHeapSize=)" + SIZE);
  private static final Pattern COLLECTOR =
      Pattern.compile("-XX:\\+Use(Serial|Parallel|G1|Z|Shenandoah|Epsilon|ConcMarkSweep)GC");

  private final List<String> defaults;
  private final List<String> inherited;
  private final List<String> added;
  private final boolean ownBenchmark;

  /**
   * Each list outranks those before it.
   *
   * @param defaults the product's
   * @param inherited those that the user started the product with
   * @param added those that the user gave for these forks
   * @param ownBenchmark whether the benchmark is the product's. Its annotations are then defaults
   *     too. Those on a user's benchmark outrank inherited flags, as under JMH's own main
   */
  public ForkFlags(
      List<String> defaults, List<String> inherited, List<String> added, boolean ownBenchmark) {
    this.defaults = new ArrayList<>(defaults);
    this.inherited = new ArrayList<>(inherited);
    this.added = new ArrayList<>(added);
    this.ownBenchmark = ownBenchmark;
  }

  /** For a JVM whose benchmark declares no flags. */
  public List<String> resolve() {
    return resolve(Collections.emptyList(), null, Collections.emptyList());
  }

  /**
   * The fork's flags, given those of its benchmark's {@code @Fork}.
   *
   * @param replacing its {@code jvmArgs}, which JMH puts in place of the inherited flags
   */
  public List<String> resolve(
      Collection<String> prepended,
      @Nullable Collection<String> replacing,
      Collection<String> appended) {
    Collection<String> own = replacing == null ? Collections.emptyList() : replacing;
    List<String> flags = new ArrayList<>();
    for (Collection<String> rank :
        ownBenchmark
            ? Arrays.asList(prepended, own, appended, defaults, inherited, added)
            : Arrays.asList(
                defaults, prepended, replacing == null ? inherited : own, appended, added)) {
      // The JVM takes the last of two values, but does not start on flags that contradict.
      for (String flag : rank) {
        flags.removeIf(earlier -> contradict(earlier, flag) || contradict(flag, earlier));
      }
      flags.addAll(rank);
    }
    // Two such heaps might not fit beside each other. The first such flag is the product's.
    if (defaults.contains(PRE_TOUCH)
        && flags.stream().anyMatch(flag -> leastHeap(flag) > MOST_TO_TOUCH)) {
      flags.remove(PRE_TOUCH);
    }
    return flags;
  }

  /** The bytes of heap that a flag asks for at the start, or else 0. */
  public static long leastHeap(String flag) {
    return bytes(LEAST_HEAP.matcher(flag));
  }

  /** The bytes that a flag limits the heap to, or else 0. */
  public static long mostHeap(String flag) {
    return bytes(MOST_HEAP.matcher(flag));
  }

  private static boolean contradict(String one, String other) {
    if (COLLECTOR.matcher(one).matches() && COLLECTOR.matcher(other).matches()) {
      return !one.equals(other);
    }
    return mostHeap(other) > 0 && leastHeap(one) > mostHeap(other);
  }

  private static long bytes(Matcher flag) {
    if (!flag.matches()) {
      return 0;
    }
    String unit = flag.group(2).toLowerCase(Locale.ROOT);
    int power = unit.isEmpty() ? 0 : 1 + "kmgt".indexOf(unit);
    return new BigInteger(flag.group(1)).shiftLeft(10 * power).longValue();
  }
}
