package rsabench.measure.process;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import rsabench.results.run.Origin;

/** The git repository that a run is started in, if there is one. */
public final class Git {
  private Git() {}

  /** Where a run that starts now comes from. */
  public static Origin origin(@Nullable String label) {
    return new Origin(label, revision());
  }

  private static @Nullable String revision() {
    try (ChildProcess git = ChildProcess.start(List.of("git", "rev-parse", "HEAD"))) {
      String output = git.finish(Duration.ofSeconds(30)).strip();
      return output.matches("[0-9a-f]{40,64}") ? output : null;
    } catch (IOException | TimeoutException notInstalled) {
      return null;
    }
  }
}
