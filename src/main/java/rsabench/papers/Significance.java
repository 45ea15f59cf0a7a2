package rsabench.papers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Statistic;
import rsabench.analysis.Summary;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Note;
import rsabench.document.Numbers;
import rsabench.document.Table;
import rsabench.stats.Anova;
import rsabench.stats.Difference;
import rsabench.stats.Regression;

/** The statistics that Ojeniyi et al. promise: whether schemes differ, by how much, and by size. */
record Significance(Measured measured) {
  private static final double SMALLEST_P = 1e-6;

  private record Pair(Workload first, Workload second, Difference difference) {}

  /** The ciphers are compared at each size, and pair by pair at one. */
  List<Block> blocks(
      List<String> names,
      List<Integer> sizes,
      IntFunction<List<Workload>> ciphers,
      int pairedSize,
      List<Workload> asymmetric) {
    Sheet anova =
        new Sheet("One-way ANOVA", "Groups", "F", "Degrees of freedom", "p", "Eta squared");
    sizes.forEach(
        bytes ->
            addAnova(anova, "Ciphers, " + Numbers.exact(bytes) + " bytes", ciphers.apply(bytes)));
    addAnova(anova, "Asymmetric operations", asymmetric);
    Sheet lines =
        new Sheet(
            "Median latency regressed on size",
            "Cipher",
            "For each byte (ns)",
            "Intercept (µs)",
            "R squared");
    for (int i = 0; i < names.size(); i++) {
      int cipher = i;
      Regression fit =
          Regression.of(
              sizes.stream().mapToDouble(bytes -> bytes).toArray(),
              sizes.stream()
                  .mapToDouble(
                      bytes ->
                          measured.seconds(ciphers.apply(bytes).get(cipher).id(), Summary::median))
                  .toArray());
      lines.add(
          names.get(i),
          Measured.cell(fit.slope().interval(CaseResult.CONFIDENCE).times(1e9)),
          Cell.measured(fit.intercept() * Measured.MICROS),
          Cell.measured(fit.determination()));
    }
    return List.of(
        new Note(
            "The paper promises statistical tests and prints none. In ours an observation is the"
                + " logarithm of a fork's median, or with one fork of a tenth of its turns: the"
                + " calls of one JVM are not independent. Cohen's d is in standard deviations of"
                + " those."),
        anova.table(),
        pairs(
            "Welch's tests: ciphers on " + Numbers.exact(pairedSize) + " bytes",
            ciphers.apply(pairedSize)),
        pairs("Welch's tests: asymmetric operations", asymmetric),
        lines.table(),
        new Note(
            "The largest message sets the slope, so the intercept is a poor guide to the"
                + " smallest."));
  }

  private void addAnova(Sheet sheet, String title, List<Workload> workloads) {
    List<double[]> groups = usable(workloads).stream().map(this::observations).toList();
    if (groups.size() < 2) {
      sheet.add(title, Cell.UNKNOWN, Cell.UNKNOWN, Cell.UNKNOWN, Cell.UNKNOWN);
      return;
    }
    Anova test = Anova.of(groups);
    sheet.add(
        title,
        Cell.measured(test.f()),
        test.betweenDegrees() + " and " + test.withinDegrees(),
        probability(test.p()),
        Cell.measured(test.etaSquared()));
  }

  private Table pairs(String title, List<Workload> workloads) {
    List<Workload> usable = usable(workloads);
    List<Pair> pairs = new ArrayList<>();
    for (Workload first : usable) {
      for (Workload second : usable.subList(usable.indexOf(first) + 1, usable.size())) {
        pairs.add(
            new Pair(first, second, Difference.of(observations(first), observations(second))));
      }
    }
    double[] corrected =
        Difference.holm(pairs.stream().mapToDouble(pair -> pair.difference().p()).toArray());
    Sheet sheet =
        new Sheet(
            title,
            "First",
            "Second",
            "First over second",
            "p after Holm's correction",
            "Cohen's d");
    for (int i = 0; i < corrected.length; i++) {
      Pair pair = pairs.get(i);
      sheet.add(
          pair.first().title(),
          pair.second().title(),
          Measured.cell(measured.ratio(pair.first().id(), pair.second().id(), Statistic.MEDIAN)),
          probability(corrected[i]),
          Cell.measured(pair.difference().cohensD()));
    }
    return sheet.table();
  }

  private List<Workload> usable(List<Workload> workloads) {
    return workloads.stream().filter(each -> observations(each).length > 1).toList();
  }

  private double[] observations(Workload workload) {
    return measured.find(workload.id()).stream()
        .flatMapToDouble(result -> Arrays.stream(result.observations(Statistic.MEDIAN)))
        .map(Math::log)
        .toArray();
  }

  private static Cell probability(double p) {
    return p < SMALLEST_P ? new Cell("below " + Numbers.exact(SMALLEST_P), p) : Cell.measured(p);
  }
}
