package rsabench.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Parsed JSON, for a test to walk. */
public record Json(Object value) {
  public static Json parse(String text) {
    try {
      return new Json(JSON.std.anyFrom(text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Json read(Path file) throws IOException {
    return parse(Files.readString(file));
  }

  public static String write(Object tree) {
    try {
      return JSON.std.asString(tree);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A member that must be there, if only as null. */
  public Json get(String key) {
    assertThat(map()).containsKey(key);
    return new Json(map().get(key));
  }

  @SuppressWarnings("unchecked")
  public Map<String, Object> map() {
    return (Map<String, Object>) value;
  }

  public List<Json> items() {
    return value instanceof List<?> list ? list.stream().map(Json::new).toList() : List.of(this);
  }

  public String text(String key) {
    return (String) get(key).value;
  }

  /** Null where the JSON has null. */
  public Double number(String key) {
    return get(key).value == null ? null : ((Number) get(key).value).doubleValue();
  }
}
