package rsabench.analysis.cases;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Ways to split and join lists that keep their order. */
public final class Lists {
  /** Neighbouring iterations share the machine's state, so a lone fork is cut into few parts. */
  private static final int MAX_STRETCHES = 10;

  private Lists() {}

  /** The items with equal keys, in order of first appearance. */
  public static <T> List<List<T>> grouped(List<T> items, Function<T, ?> key) {
    Map<Object, List<T>> groups = new LinkedHashMap<>();
    items.forEach(
        item -> groups.computeIfAbsent(key.apply(item), unused -> new ArrayList<>()).add(item));
    return List.copyOf(groups.values());
  }

  /** The fewest consecutive parts of at most {@code limit} items, as even as can be. */
  public static <T> List<List<T>> parts(List<T> items, int limit) {
    return stretches(items, (items.size() + limit - 1) / limit);
  }

  /** Cuts a fork's iterations into consecutive stretches of nearly equal length. */
  public static <T> List<List<T>> stretches(List<T> iterations) {
    return stretches(iterations, Math.min(iterations.size(), MAX_STRETCHES));
  }

  public static <T> List<List<T>> stretches(List<T> items, int count) {
    long size = items.size();
    return LongStream.range(0, count)
        .mapToObj(i -> items.subList((int) (i * size / count), (int) ((i + 1) * size / count)))
        .toList();
  }

  /** The same items, with those of equal keys next to each other. */
  public static <T> List<T> adjacent(List<T> items, Function<T, ?> key) {
    return grouped(items, key).stream().flatMap(List::stream).toList();
  }

  @SafeVarargs
  public static <T> List<T> concat(List<? extends T>... lists) {
    List<T> all = new ArrayList<>();
    for (List<? extends T> list : lists) {
      all.addAll(list);
    }
    return all;
  }
}
