package rsabench.cli.options;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rsabench.measure.plan.Selection;
import rsabench.results.CaseId;

/** The options of a command that reports on stored results. */
public final class ReadingOptions {
  @Option(
      names = "--only",
      paramLabel = "REGEX",
      description = "Only benchmarks whose full name contains a match of this regular expression.")
  public @Nullable String only;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Also write every format, the charts and the files for a LaTeX paper into this folder.")
  public @Nullable Path out;

  public Predicate<CaseId> wanted() {
    return new Selection(Map.of(), only == null ? null : Selection.regex(only))::includes;
  }
}
