package rsabench.results.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static rsabench.results.BadInputException.refusal;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import rsabench.results.CaseId;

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
      int number = Integer.parseInt(parts.group(1));
      int count = Integer.parseInt(parts.group(2));
      if (number <= count && count <= MOST) {
        return new Shard(number, count, "", 0);
      }
    }
    throw refusal("storing/bad-shard", text, MOST);
  }

  /** As a part of these cases. */
  public Shard of(List<CaseId> all) {
    String names =
        all.stream().map(id -> id.fields().toString()).sorted().collect(Collectors.joining("\n"));
    String hash = UUID.nameUUIDFromBytes(names.getBytes(UTF_8)).toString();
    return new Shard(number, count, hash, all.size());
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
}
