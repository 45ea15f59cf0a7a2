package rsabench.results;

import java.util.Locale;

/** The two sides of a comparison. */
public enum Side {
  BASELINE,
  CANDIDATE;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Side other() {
    return this == BASELINE ? CANDIDATE : BASELINE;
  }
}
