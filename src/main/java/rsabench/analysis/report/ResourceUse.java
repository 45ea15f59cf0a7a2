package rsabench.analysis.report;

import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.TableBuilder;
import rsabench.output.document.Cell;
import rsabench.output.document.Section;
import rsabench.results.Resource;

/** What {@code run --resources} measured, a row for each case. */
final class ResourceUse {
  private ResourceUse() {}

  static Section section(CaseSet cases) {
    CaseSet rows =
        cases.matching(
            result ->
                result.measurement().secondary().keySet().stream()
                    .anyMatch(name -> name.startsWith(Resource.PREFIX)));
    return Section.of(
            "Resources",
            TableBuilder.of(
                    "What one call uses, and the most memory that its whole JVM held", rows.all())
                .text("Input", CaseResult::source)
                .onlyIf(rows.groupBy(CaseResult::source).size() > 1)
                .text("Case", row -> row.id().describe())
                .numbers(
                    "Allocated", "bytes", row -> Cell.metered(row.resource(Resource.ALLOCATED)))
                .numbers("CPU time", "µs", row -> Cell.metered(row.resource(Resource.CPU)))
                .numbers("Energy", "mJ", row -> Cell.metered(row.resource(Resource.ENERGY) * 1e3))
                .numbers(
                    "Peak memory", "MiB", row -> Cell.metered(row.resource(Resource.PEAK_RESIDENT)))
                .buildIfAny())
        .explainedBy(
            "Allocation counts only the Java heap. The peak is resident memory, so it includes the"
                + " JVM, its heap of 64 MiB, and what a native provider holds. CPU time leaves out"
                + " the garbage collector and the compiler. Energy is the whole processor's, and"
                + " needs readable powercap counters.");
  }
}
