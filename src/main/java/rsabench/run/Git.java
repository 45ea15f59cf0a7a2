package rsabench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import rsabench.results.Origin;

/** The git repository that a run is started in, if there is one. */
public final class Git {
  private Git() {}

  /** Where a run that starts now comes from. */
  public static Origin origin(@Nullable String label) {
    return new Origin(label, revision());
  }

  private static @Nullable String revision() {
    try {
      Process git =
          new ProcessBuilder("git", "rev-parse", "HEAD").redirectErrorStream(true).start();
      String output = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
      return output.matches("[0-9a-f]{40,64}") ? output : null;
    } catch (IOException notInstalled) {
      return null;
    }
  }
}
