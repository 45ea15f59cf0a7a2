package rsabench.cli.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a command that can use stored results in place of measuring. */
public final class StoredOptions {
  @Option(
      names = "--from",
      paramLabel = "INPUT",
      description = "Measure nothing, and use these stored results. advise takes several.")
  public List<String> from = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Where the run and every format go (default: results/<UTC time>, or with --from"
              + " nowhere).")
  public @Nullable Path out;
}
