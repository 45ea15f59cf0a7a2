package rsabench.measure.process;

import java.util.List;
import rsabench.results.secrets.Secrets;

/** A run is meant to be sent to others, so its secrets and its user's home folder stay out. */
public final class Privacy {
  private Privacy() {}

  /** For what a JVM with these flags has said. */
  public static String scrub(String text, List<String> flags) {
    return scrub(Secrets.mask(text, flags));
  }

  public static String scrub(String text) {
    String home = System.getProperty("user.home");
    return home.length() > 1 ? text.replace(home, "~") : text;
  }
}
