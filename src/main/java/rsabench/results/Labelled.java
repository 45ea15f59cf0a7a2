package rsabench.results;

import java.util.Locale;

/** An enum whose constants are shown and stored as their names, in lower-case words. */
public interface Labelled {
  String name();

  default String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
