package rsabench.measure.process;

import static rsabench.results.BadInputException.refusal;

import java.io.IOException;
import java.nio.file.Path;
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

  /** Every commit of a repository, each after its parents. */
  public static List<String> commits(Path folder) {
    List<String> command =
        List.of("git", "-C", folder.toString(), "rev-list", "--all", "--date-order", "--reverse");
    try {
      List<String> lines =
          ChildProcess.run(command, Duration.ofMinutes(2)).output().lines().toList();
      List<String> commits =
          lines.stream().filter(line -> line.matches("[0-9a-f]{40,64}")).toList();
      if (commits.isEmpty()) {
        throw refusal(
            "history/git-failed", folder, lines.isEmpty() ? "it has none." : lines.get(0));
      }
      return commits;
    } catch (IOException | TimeoutException e) {
      throw refusal("history/git-failed", folder, e.getMessage());
    }
  }

  private static @Nullable String revision() {
    List<String> command = List.of("git", "rev-parse", "HEAD");
    try {
      String output = ChildProcess.run(command, Duration.ofSeconds(30)).output().strip();
      return output.matches("[0-9a-f]{40,64}") ? output : null;
    } catch (IOException | TimeoutException notInstalled) {
      return null;
    }
  }
}
