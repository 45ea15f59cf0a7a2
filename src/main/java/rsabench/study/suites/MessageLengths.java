package rsabench.study.suites;

import static rsabench.catalog.Param.MESSAGE_BYTES;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.report.Dimension;
import rsabench.analysis.report.Panel;
import rsabench.analysis.report.PanelFigures;
import rsabench.analysis.report.PanelTables;
import rsabench.catalog.Benchmark;
import rsabench.output.document.Block;
import rsabench.output.document.Section;

/** What a message's length costs, in a run that tried several. */
final class MessageLengths {
  private static final String AXIS = "Message (bytes)";

  private MessageLengths() {}

  static Section section(List<Benchmark> benchmarks, CaseSet cases) {
    List<Block> blocks = new ArrayList<>();
    for (Benchmark benchmark : benchmarks) {
      CaseSet own = cases.of(benchmark);
      if (own.values(MESSAGE_BYTES).size() > 1) {
        Panel panel =
            new Panel(benchmark.title() + " by message length", own.all(), Set.of(), List.of());
        Dimension length = panel.dimension(MESSAGE_BYTES.label()).orElseThrow();
        blocks.addAll(new PanelFigures(panel).lines(length, AXIS));
        blocks.add(new PanelTables(panel).pivot(length));
      }
    }
    return new Section("Message length", blocks);
  }
}
