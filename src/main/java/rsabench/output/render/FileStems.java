package rsabench.output.render;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Makes names into stems that differ from each other, and are safe on any file system. */
final class FileStems {
  private static final int LONGEST = 80;

  private final Set<String> taken = new HashSet<>();

  /** The kind, such as "chart", completes a name that could not stand alone. */
  String next(String name, String kind) {
    String words = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    String base = words.substring(0, Math.min(words.length(), LONGEST)).replaceAll("^-|-$", "");
    // Windows keeps these names for devices.
    if (base.matches("|con|prn|aux|nul|(com|lpt)\\d")) {
      base += kind;
    }
    String stem = base;
    for (int number = 2; !taken.add(stem); number++) {
      stem = base + "-" + number;
    }
    return stem;
  }
}
