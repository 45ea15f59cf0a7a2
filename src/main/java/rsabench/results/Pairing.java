package rsabench.results;

import java.util.List;

/**
 * Marks a run as one side of a live comparison. Both sides share the run's id, and their groups
 * pair up by index.
 *
 * @param subject what this side ran, by file names alone
 * @param threshold the slowdown that counts, such as 0.05
 */
public record Pairing(Side side, String subject, double threshold) {
  /** A case is judged only at these numbers of pairs: each look adds to the false alarms. */
  public static final List<Integer> LOOKS = List.of(3, 4, 5, 8, 12);

  public static final int FEWEST_PAIRS = LOOKS.get(0);
  public static final int MOST_PAIRS = LOOKS.get(LOOKS.size() - 1);
}
