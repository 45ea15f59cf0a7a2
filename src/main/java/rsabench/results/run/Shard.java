package rsabench.results.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.json.JsonValue;

/**
 * One of several parts of a run or a comparison, each measured by itself.
 *
 * @param number from 1 to the count
 * @param plan a hash of the cases of all the parts, which tells the parts of another whole
 * @param allCases how many cases the parts measure together
 */
public record Shard(int number, int count, String plan, int allCases) {
  public static final int MOST = 1000;

  /** As a user writes it, before anything is planned. */
  public static Shard parse(String text) {
    Matcher parts = Pattern.compile("([1-9]\\d{0,3})/([1-9]\\d{0,3})").matcher(text.strip());
    if (parts.matches()) {
      Shard shard =
          new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), "", 0);
      if (shard.number <= shard.count && shard.count <= MOST) {
        return shard;
      }
    }
    throw new BadInputException(
        "--shard takes K/N, such as 2/3, with K from 1 to N and N up to "
            + MOST
            + ", not '"
            + text
            + "'.");
  }

  /** As a part of these cases. */
  public Shard of(List<CaseId> all) {
    String names =
        all.stream().map(id -> id.fields().toString()).sorted().collect(Collectors.joining("\n"));
    return new Shard(
        number, count, UUID.nameUUIDFromBytes(names.getBytes(UTF_8)).toString(), all.size());
  }

  /** Its share of the items, in their order. The longest goes first, each to the emptiest shard. */
  public <T> List<T> share(List<T> items, Function<T, Duration> time) {
    long[] loads = new long[count];
    Set<T> own = new HashSet<>();
    for (T item : items.stream().sorted(Comparator.comparing(time).reversed()).toList()) {
      int emptiest =
          IntStream.range(0, count).reduce((a, b) -> loads[b] < loads[a] ? b : a).orElseThrow();
      loads[emptiest] += 1 + time.apply(item).toMillis();
      if (emptiest == number - 1) {
        own.add(item);
      }
    }
    return items.stream().filter(own::contains).toList();
  }

  /** The first lists the cases that no shard can measure. */
  public boolean listsSkipped() {
    return number == 1;
  }

  public String label() {
    return number + "/" + count;
  }

  public Map<String, Object> fields() {
    return new TreeMap<>(
        Map.of("number", number, "count", count, "plan", plan, "allCases", allCases));
  }

  public static Shard read(JsonValue tree) {
    int count = (int) tree.get("count").whole(1, MOST);
    return new Shard(
        (int) tree.get("number").whole(1, count),
        count,
        tree.get("plan").text(),
        (int) tree.get("allCases").whole(0, Integer.MAX_VALUE));
  }
}
