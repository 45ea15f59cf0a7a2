package rsabench.output.document;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A result for programs: unrounded, with null or NaN for what cannot be known. Values are strings,
 * numbers, booleans, lists, maps and records. A record's components keep their order, and a method
 * named getX or isX would add a field.
 *
 * @param name what the records are, such as {@code cases}
 * @param records the rows of the CSV, each a record or a map
 * @param extras further fields that only JSON has room for
 */
public record Export(String name, List<?> records, Map<String, Object> extras, Samples samples) {
  public Export(String name, List<?> records, Map<String, Object> extras) {
    this(name, records, extras, Samples.NONE);
  }

  public Export {
    records = List.copyOf(records);
    extras = Collections.unmodifiableSortedMap(new TreeMap<>(extras));
  }
}
