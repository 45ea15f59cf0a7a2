package rsabench.analysis.history;

import rsabench.results.CaseId;
import java.util.List;
import rsabench.results.MetricChoice;
import org.jspecify.annotations.Nullable;
import java.nio.file.Path;
import java.util.function.Predicate;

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
    double threshold,
    @Nullable String since,
    boolean allowMissing,
    @Nullable MetricChoice metric,
    List<String> commits,
    @Nullable Path machines) {}
