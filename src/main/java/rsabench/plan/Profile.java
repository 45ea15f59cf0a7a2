package rsabench.plan;

import java.util.Arrays;
import java.util.Locale;
import rsabench.results.BadInputException;
import rsabench.results.Mode;

/** How much to measure. A turn always holds a call, so the counts hold however slow a call is. */
public enum Profile {
  QUICK(1, 120, 5),
  STANDARD(3, 200, 7),
  THOROUGH(10, 200, 10);

  private final int forks;
  private final int turns;
  private final int shots;

  Profile(int forks, int turns, int shots) {
    this.forks = forks;
    this.turns = turns;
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

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public int forks() {
    return forks;
  }

  /** The measured iterations of each fork. */
  public int turns(Mode mode) {
    return mode == Mode.SINGLE_SHOT ? shots : turns;
  }
}
