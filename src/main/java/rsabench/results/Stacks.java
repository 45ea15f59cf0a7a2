package rsabench.results;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A profile, in the folded form that flame graphs take.
 *
 * @param micros by stack: its methods from the outermost, with semicolons between
 */
public record Stacks(Map<String, Long> micros) {
  private static final Pattern LINE = Pattern.compile("(?m)^(\\S++) (\\d{1,12})$");

  public Stacks {
    micros = Collections.unmodifiableSortedMap(new TreeMap<>(micros));
  }

  public static Stacks parse(String folded) {
    Map<String, Long> micros = new HashMap<>();
    LINE.matcher(folded)
        .results()
        .forEach(line -> micros.merge(line.group(1), Long.valueOf(line.group(2)), Long::sum));
    return new Stacks(micros);
  }

  public static List<String> methodsOf(String stack) {
    return List.of(stack.split(";", -1));
  }

  public String folded() {
    return micros.entrySet().stream()
        .map(each -> each.getKey() + " " + each.getValue() + "\n")
        .collect(Collectors.joining());
  }

  public long total() {
    return micros.values().stream().mapToLong(time -> time).sum();
  }

  public Stacks heaviest(int count) {
    return new Stacks(
        micros.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .limit(count)
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  /** With the same shares of another total. */
  public Stacks scaledTo(double other) {
    Map<String, Long> scaled = new HashMap<>(micros);
    double factor = other / (double) total();
    scaled.replaceAll((stack, time) -> Math.round((double) time * factor));
    return new Stacks(scaled);
  }
}
