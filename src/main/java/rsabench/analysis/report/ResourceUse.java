package rsabench.analysis.report;

import static rsabench.output.document.Cell.metered;
import static rsabench.text.Sentences.say;

import java.util.List;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.TableBuilder;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.Resource;

/** What {@code run --resources} measured, a row for each case. */
final class ResourceUse {
  private ResourceUse() {}

  static Section section(CaseSet cases) {
    CaseSet rows = cases.matching(ResourceUse::isMetered);
    List<Table> table =
        TableBuilder.of(
                "What one call uses, and the most memory that its whole JVM held", rows.all())
            .text("Input", CaseResult::source)
            .onlyIf(rows.groupBy(CaseResult::source).size() > 1)
            .text("Case", row -> row.id().describe())
            .numbers("Allocated", "bytes", row -> metered(row.resource(Resource.ALLOCATED)))
            .numbers("CPU time", "µs", row -> metered(row.resource(Resource.CPU)))
            .numbers("Energy", "mJ", row -> metered(row.resource(Resource.ENERGY) * 1e3))
            .numbers("Peak memory", "MiB", row -> metered(row.resource(Resource.PEAK_RESIDENT)))
            .buildIfAny();
    return Section.of("Resources", table).explainedBy(say("report/resources"));
  }

  private static boolean isMetered(CaseResult result) {
    return result.measurement().secondary().keySet().stream()
        .anyMatch(name -> name.startsWith(Resource.PREFIX));
  }
}
