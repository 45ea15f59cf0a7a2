package rsabench.measure.plan;

import java.time.Duration;
import java.util.Arrays;
import rsabench.results.BadInputException;
import rsabench.results.Labelled;
import rsabench.results.Mode;

/** How much to measure. A turn always holds a call, so the counts hold however slow a call is. */
public enum Profile implements Labelled {
  QUICK(1, 5, 9),
  STANDARD(3, 7, 3),
  THOROUGH(10, 10, 10);

  private static final int TURNS = 100;

  private static final Duration KEY_STRETCH = Duration.ofMillis(400);
  private static final int MOST_KEYS_IN_A_STRETCH = 5;

  private final int forks;

  private final int shots;
  private final int knownKeys;

  Profile(int forks, int shots, int knownKeys) {
    this.knownKeys = knownKeys;
    this.forks = forks;

    this.shots = shots;
  }

  public static Profile named(String name) {
    return Arrays.stream(values())
        .filter(profile -> profile.label().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no profile '" + name + "'. Choose from quick, standard, thorough."));
  }

  public int forks() {
    return forks;
  }

  /** For each fork. One short key would catch the machine at a single speed, so those get more. */
  int knownKeys(Duration key) {
    return knownKeys
        * (int) Math.max(1, Math.min(MOST_KEYS_IN_A_STRETCH, KEY_STRETCH.dividedBy(key)));
  }

  /** The measured iterations of each fork. */
  public int turns(Mode mode) {
    return mode == Mode.SINGLE_SHOT ? shots : TURNS;
  }
}
