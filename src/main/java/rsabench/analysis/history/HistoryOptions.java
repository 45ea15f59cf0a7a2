package rsabench.analysis.history;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.MetricChoice;
import rsabench.results.Thresholds;

/**
 * What a user asks of a history.
 *
 * @param since the first run that the gate judges, if it is one
 * @param metric absent where the time is followed
 * @param commits of a repository that gives the order, oldest first, or none
 * @param machines a file that names each run's machine
 */
public record HistoryOptions(
    Predicate<CaseId> wanted,
    Thresholds thresholds,
    @Nullable String since,
    boolean allowMissing,
    @Nullable MetricChoice metric,
    List<String> commits,
    @Nullable Path machines) {}
