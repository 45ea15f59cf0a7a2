package rsabench.results.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rsabench.results.BadInputException;

/** A parsed JSON value that knows its place, so that a wrong type gets a message that finds it. */
public record JsonValue(@Nullable Object raw, Supplier<String> place) {
  private static final Set<String> NOT_FINITE = Set.of("NaN", "+INF", "-INF");

  public boolean isAbsent() {
    return raw == null;
  }

  /** A member of this object; absent if either is. */
  public JsonValue get(String key) {
    return new JsonValue(map().get(key), () -> place.get() + ", \"" + key + "\"");
  }

  /** The members of this object in the file's order; none if it is absent. */
  public Map<String, JsonValue> members() {
    Map<String, JsonValue> members = new LinkedHashMap<>();
    map().keySet().forEach(key -> members.put(key.toString(), get(key.toString())));
    return members;
  }

  /** The items of this array; none if it is absent. */
  public List<JsonValue> items() {
    List<?> list = list();
    List<JsonValue> items = new ArrayList<>(list.size());
    for (Object item : list) {
      int number = items.size() + 1;
      items.add(new JsonValue(item, () -> place.get() + " item " + number));
    }
    return items;
  }

  public List<?> list() {
    if (raw instanceof List<?> list) {
      return list;
    }
    if (raw != null) {
      throw wrong("an array");
    }
    return List.of();
  }

  /** A string, or a number or boolean as it would be written. */
  public String text() {
    if (raw instanceof String || raw instanceof Number || raw instanceof Boolean) {
      return raw.toString();
    }
    throw wrong("text");
  }

  public @Nullable String optionalText() {
    return raw == null ? null : text();
  }

  public Map<String, String> textMembers() {
    Map<String, String> texts = new LinkedHashMap<>();
    members().forEach((name, value) -> texts.put(name, value.text()));
    return texts;
  }

  public <T> T oneOf(List<T> choices, Function<T, String> label) {
    return choices.stream()
        .filter(choice -> label.apply(choice).equals(text()))
        .findFirst()
        .orElseThrow(() -> wrong(choices.stream().map(label).collect(Collectors.joining(" or "))));
  }

  public List<String> texts() {
    return items().stream().map(JsonValue::text).toList();
  }

  /** A finite number, or null for an absent one and for JMH's spellings of the others. */
  public @Nullable Double optionalNumber() {
    if (raw instanceof Number number) {
      return Double.isFinite(number.doubleValue()) ? number.doubleValue() : null;
    }
    if (raw == null || NOT_FINITE.contains(raw)) {
      return null;
    }
    throw wrong("a number");
  }

  public long whole(long least, long most) {
    if (raw instanceof Number number
        && number.doubleValue() == (double) number.longValue()
        && number.longValue() >= least
        && number.longValue() <= most) {
      return number.longValue();
    }
    throw wrong("a whole number from " + least + " to " + most);
  }

  public BadInputException wrong(String expected) {
    String found =
        raw instanceof Map ? "an object" : raw instanceof List ? "an array" : "'" + raw + "'";
    return new BadInputException(
        place.get()
            + ": expected "
            + expected
            + ", but "
            + (raw == null
                ? "it is missing"
                : "found " + found.substring(0, Math.min(found.length(), 60)))
            + ".");
  }

  private Map<?, ?> map() {
    if (raw instanceof Map<?, ?> map) {
      return map;
    }
    if (raw != null) {
      throw wrong("an object");
    }
    return Map.of();
  }
}
