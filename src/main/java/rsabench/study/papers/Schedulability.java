package rsabench.study.papers;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Block;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Table;

/**
 * The share of random task sets that still meet every deadline once a scheme's task joins them.
 *
 * @param period of the scheme's task, in seconds
 */
record Schedulability(PaperResults measured, List<Workload> schemes, double period) {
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

    return List.of(
        new Note(
            "The load test draws "
                + Numbers.exact(SETS)
                + " sets of 8 to 12 tasks at each utilisation, by UUniFast-Discard from the seed "
                + SEED
                + ", with periods of 1 to 200 ms. One call every "
                + Numbers.exact(period * PaperResults.MILLIS)
                + " ms joins each set, and response-time analysis under rate-monotonic priorities"
                + " decides it. The longest call that we saw is not a worst-case bound. It is often"
                + " a pause of the machine or the JVM, and a longer run would find a longer one."
                + " The second table takes the 99th percentile (p99), which says more about the"
                + " scheme."),
        table(
            "Load test: task sets that meet every deadline, if each call takes as long as the"
                + " longest we saw",
            sets,
            Summary::max),
        paper.figure("Load test, on the longest call seen", chart(sets, Summary::max)),
        table(
            "Load test: task sets that meet every deadline, if each call takes its 99th percentile",
            sets,
            Summary::p99),
        paper.figure("Load test, on p99", chart(sets, Summary::p99)));
  }

  private ChartBuilder chart(List<List<TaskSet>> sets, ToDoubleFunction<Summary> field) {
    ChartBuilder chart =
        ChartBuilder.named(
            Figure.Kind.BARS,
            "",
            schemes.stream().map(Workload::title).toList(),
            "Schedulable task sets (%)");
    for (int load : List.of(0, 2, 4)) {
      chart.series(
          "Utilisation " + UTILISATIONS.get(load),
          i ->
              Interval.bare(percent(sets.get(load), measured.seconds(schemes.get(i).id(), field))));
    }
    return chart;
  }

  private Table table(String title, List<List<TaskSet>> sets, ToDoubleFunction<Summary> field) {
    List<Map.Entry<String, Double>> costs = new ArrayList<>(List.of(Map.entry(NONE, 0.0)));
    schemes.forEach(each -> costs.add(Map.entry(each.title(), measured.seconds(each.id(), field))));
    return TableBuilder.of(title, costs)
        .text("Scheme", Map.Entry::getKey)
        .measured("Cost", "ms", row -> row.getValue() * PaperResults.MILLIS)
        .each(
            UTILISATIONS,
            (table, load) ->
                table.measured(
                    "At utilisation " + load,
                    "%",
                    row -> percent(sets.get(UTILISATIONS.indexOf(load)), row.getValue())))
        .build();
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
