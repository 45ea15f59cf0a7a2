package rsabench.papers;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import rsabench.analysis.Summary;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Note;
import rsabench.document.Numbers;
import rsabench.document.Table;
import rsabench.stats.Interval;

/**
 * The share of random task sets that still meet every deadline once a scheme's task joins them.
 *
 * @param period of the scheme's task, in seconds
 */
record LoadTest(Measured measured, List<Workload> schemes, double period) {
  private static final List<Double> UTILISATIONS = List.of(0.5, 0.6, 0.7, 0.8, 0.9);
  private static final int SETS = 1000;
  private static final long SEED = 2026;
  private static final String NONE = "No cryptography";

  List<Block> blocks(Paper paper) {
    Random random = new Random(SEED);
    List<List<TaskSet>> sets =
        UTILISATIONS.stream()
            .map(load -> Stream.generate(() -> TaskSet.random(load, random)).limit(SETS).toList())
            .toList();
    ToDoubleFunction<Summary> p99 = summary -> summary.supportedPercentile(99);
    return List.of(
        new Note(
            "The load test draws "
                + Numbers.exact(SETS)
                + " sets of 8 to 12 tasks at each utilisation, by UUniFast-Discard from the seed "
                + SEED
                + ", with periods of 1 to 200 ms. One call every "
                + Numbers.exact(period * Measured.MILLIS)
                + " ms joins each set, and response-time analysis under rate-monotonic priorities"
                + " decides it. The longest call seen is no worst-case bound: it is often a pause"
                + " of the machine or the JVM, and a longer run would find a longer one. The second"
                + " table takes p99, which says more about the scheme."),
        table("Load test: schedulable sets, on the longest call seen", sets, Summary::max),
        plot(sets, Summary::max).figure(paper, "Load test, on the longest call seen"),
        table("Load test: schedulable sets, on p99", sets, p99),
        plot(sets, p99).figure(paper, "Load test, on p99"));
  }

  private Plot plot(List<List<TaskSet>> sets, ToDoubleFunction<Summary> field) {
    Plot plot =
        Plot.bars(schemes.stream().map(Workload::title).toList(), "Schedulable task sets (%)");
    for (int load : List.of(0, 2, 4)) {
      plot.with(
          "Utilisation " + UTILISATIONS.get(load),
          i ->
              Interval.bare(percent(sets.get(load), measured.seconds(schemes.get(i).id(), field))));
    }
    return plot;
  }

  private Table table(String title, List<List<TaskSet>> sets, ToDoubleFunction<Summary> field) {
    Sheet sheet =
        new Sheet(
            title,
            Stream.concat(
                    Stream.of("Scheme", "Cost (ms)"),
                    UTILISATIONS.stream().map(load -> "At " + load + " (%)"))
                .toArray(String[]::new));
    addRow(sheet, NONE, 0, sets);
    schemes.forEach(
        scheme -> addRow(sheet, scheme.title(), measured.seconds(scheme.id(), field), sets));
    return sheet.table();
  }

  private void addRow(Sheet sheet, String name, double cost, List<List<TaskSet>> sets) {
    sheet.add(
        Stream.concat(
                Stream.of(name, Cell.measured(cost * Measured.MILLIS)),
                sets.stream().map(same -> Cell.measured(percent(same, cost))))
            .toArray());
  }

  private double percent(List<TaskSet> sets, double cost) {
    return Double.isNaN(cost)
        ? Double.NaN
        : 100.0
            * (double)
                sets.stream()
                    .filter(set -> set.with(new TaskSet.Task(cost, period)).isSchedulable())
                    .count()
            / sets.size();
  }
}
