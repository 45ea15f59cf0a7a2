package rsabench.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Fills in the templates beside this class, which hold what the product says.
 *
 * <p>An entry of {@code topic.mustache} starts with a line such as {@code [name first second]}: its
 * name, and those of its values. Its text runs to the next such line, and a line break counts as a
 * space. Lines that start with {@code #} are comments. {@code {{#first}}...{{/first}}} is left out
 * where that value is null, false or empty.
 */
public final class Sentences {
  private static final Map<String, Map<String, Entry>> TOPICS = new ConcurrentHashMap<>();
  private static final Map<String, Template> COMPILED = new ConcurrentHashMap<>();

  record Entry(List<String> values, String text) {}

  private Sentences() {}

  /** The key is {@code topic/name}, and the values are in the order of the entry's first line. */
  public static String say(String key, @Nullable Object... values) {
    String[] path = key.split("/", 2);
    Entry entry = Objects.requireNonNull(topic(path[0]).get(path[1]), key);
    Map<String, @Nullable Object> named = new HashMap<>();
    for (int i = 0; i < entry.values.size(); i++) {
      named.put(entry.values.get(i), values[i]);
    }
    return COMPILED.computeIfAbsent(key, unused -> compile(entry.text)).execute(named);
  }

  /** Hides the 25 ms that the template library takes to load behind parsing the command line. */
  public static void loadInBackground() {
    Thread loader =
        new Thread(() -> compile("{{#a}}{{a}}{{/a}}").execute(new HashMap<>(Map.of("a", "b"))));
    loader.setDaemon(true);
    loader.start();
  }

  static Template compile(String text) {
    return Mustache.compiler()
        .escapeHTML(false)
        .emptyStringIsFalse(true)
        .nullValue("")
        .compile(text);
  }

  static Map<String, Entry> topic(String name) {
    return TOPICS.computeIfAbsent(name, Sentences::read);
  }

  private static Map<String, Entry> read(String topic) {
    String path = "/rsabench/text/" + topic + ".mustache";
    String file = Uncheck.get(() -> IOUtils.resourceToString(path, UTF_8));
    Map<String, Entry> entries = new HashMap<>();
    String name = "";
    for (String line : file.lines().map(String::strip).toList()) {
      if (line.startsWith("[") && line.endsWith("]")) {
        List<String> words = List.of(line.substring(1, line.length() - 1).split(" "));
        name = words.get(0);
        if (entries.put(name, new Entry(words.subList(1, words.size()), "")) != null) {
          throw new IllegalStateException(topic + " has two entries " + name);
        }
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        Entry soFar = Objects.requireNonNull(entries.get(name));
        entries.put(name, new Entry(soFar.values, (soFar.text + " " + line).strip()));
      }
    }
    return entries;
  }
}
