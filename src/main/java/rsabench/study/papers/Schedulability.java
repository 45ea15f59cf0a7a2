package rsabench.study.papers;

import static rsabench.text.Sentences.say;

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

  void addTo(PaperSection section) {
    Random random = new Random(SEED);
    List<List<TaskSet>> sets =
        UTILISATIONS.stream()
            .map(load -> Stream.generate(() -> TaskSet.random(load, random)).limit(SETS).toList())
            .toList();

    String millis = Numbers.exact(period * PaperResults.MILLIS);
    section.add(new Note(say("papers/load-test", Numbers.exact(SETS), SEED, millis)));
    section.table(table(say("papers/load-test-longest"), sets, Summary::max));
    section.figure("", "Load test, on the longest call seen", chart(sets, Summary::max));
    section.table(table(say("papers/load-test-p99"), sets, Summary::p99));
    section.figure("", "Load test, on p99", chart(sets, Summary::p99));
  }

  private ChartBuilder chart(List<List<TaskSet>> sets, ToDoubleFunction<Summary> field) {
    List<String> titles = schemes.stream().map(Workload::title).toList();
    double[] costs = schemes.stream().mapToDouble(s -> measured.seconds(s.id(), field)).toArray();
    ChartBuilder chart =
        ChartBuilder.named(Figure.Kind.BARS, "", titles, "Schedulable task sets (%)");
    for (int load : List.of(0, 2, 4)) {
      String name = "Utilisation " + UTILISATIONS.get(load);
      chart.series(name, i -> Interval.bare(percent(sets.get(load), costs[i])));
    }
    return chart;
  }

  private Table table(String title, List<List<TaskSet>> sets, ToDoubleFunction<Summary> field) {
    List<Map.Entry<String, Double>> costs = new ArrayList<>(List.of(Map.entry(NONE, 0.0)));
    schemes.forEach(each -> costs.add(Map.entry(each.title(), measured.seconds(each.id(), field))));
    TableBuilder<Map.Entry<String, Double>> table =
        TableBuilder.of(title, costs).text("Scheme", Map.Entry::getKey);
    table.measured("Cost", "ms", row -> row.getValue() * PaperResults.MILLIS);
    for (double load : UTILISATIONS) {
      List<TaskSet> loaded = sets.get(UTILISATIONS.indexOf(load));
      table.measured("At utilisation " + load, "%", row -> percent(loaded, row.getValue()));
    }
    return table.build();
  }

  private double percent(List<TaskSet> sets, double cost) {
    TaskSet.Task task = new TaskSet.Task(cost, period);
    double met = (double) sets.stream().filter(set -> set.with(task).isSchedulable()).count();
    return Double.isNaN(cost) ? Double.NaN : 100 * met / sets.size();
  }
}
