package rsabench.cli.options;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rsabench.measure.plan.Selection;
import rsabench.results.CaseId;

/** The options of a command that reports on stored results. */
public final class ReadingOptions {
  @Mixin public NameFilter names = new NameFilter();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Also write every format, the charts and the files for a LaTeX paper into this folder.")
  public @Nullable Path out;

  public Predicate<CaseId> wanted() {
    return new Selection(Map.of(), names.pattern())::includes;
  }
}
