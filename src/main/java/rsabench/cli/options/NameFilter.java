package rsabench.cli.options;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rsabench.measure.plan.Selection;

/** The options that choose benchmarks by their names. */
public final class NameFilter {
  @Option(
      names = "--only",
      paramLabel = "REGEX",
      description = "Only benchmarks whose full name contains a match of this regular expression.")
  @Nullable String only;

  @Option(
      names = "--exclude",
      paramLabel = "REGEX",
      description =
          "Leave out the benchmarks whose full name contains a match. It may be repeated.")
  List<String> excluded = new ArrayList<>();

  /** Both as one expression, which a run records. Null where all are chosen. */
  public @Nullable String regex() {
    if (excluded.isEmpty()) {
      return only;
    }
    Stream.concat(excluded.stream(), Stream.ofNullable(only)).forEach(Selection::regex);
    String others =
        excluded.stream().map(each -> "(?!.*(?:" + each + "))").collect(Collectors.joining());
    return "^" + others + ".*?(?:" + Objects.requireNonNullElse(only, "") + ")";
  }

  public @Nullable Pattern pattern() {
    String regex = regex();
    return regex == null ? null : Selection.regex(regex);
  }
}
