package rsabench.output.document;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A result for programs: unrounded, with null or NaN for what cannot be known. Values are strings,
 * numbers, booleans, lists and maps.
 *
 * @param name what the records are, such as {@code cases}
 * @param records the rows of the CSV
 * @param extras further fields that only JSON has room for
 */
public record Export(
    String name, List<Map<String, @Nullable Object>> records, Map<String, Object> extras) {
  public Export {
    records = List.copyOf(records);
    extras = Collections.unmodifiableSortedMap(new TreeMap<>(extras));
  }
}
