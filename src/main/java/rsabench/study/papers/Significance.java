package rsabench.study.papers;

import static java.util.Objects.requireNonNull;
import static rsabench.analysis.cases.Statistic.MEDIAN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Anova;
import rsabench.analysis.stats.Regression;
import rsabench.analysis.stats.WelchTest;
import rsabench.output.document.Block;
import rsabench.output.document.Cell;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Table;

/** The statistics that Ojeniyi et al. promise: whether schemes differ, by how much, and by size. */
record Significance(PaperResults measured) {
  private static final double SMALLEST_P = 1e-6;

  private record Pair(Workload first, Workload second, WelchTest difference) {}

  /** The ciphers are compared at each size, and pair by pair at one. */
  List<Block> blocks(
      List<String> names,
      List<Integer> sizes,
      IntFunction<List<Workload>> ciphers,
      int pairedSize,
      List<Workload> asymmetric) {
    return List.of(
        new Note(
            "The paper promises statistical tests and prints none. In ours an observation is the"
                + " logarithm of a fork's median, or with one fork of a tenth of its turns: the"
                + " calls of one JVM are not independent. Cohen's d is in standard deviations of"
                + " those."),
        anova(sizes, ciphers, asymmetric),
        pairs(
            "Welch's tests: ciphers on " + Numbers.exact(pairedSize) + " bytes",
            ciphers.apply(pairedSize)),
        pairs("Welch's tests: asymmetric operations", asymmetric),
        regressions(names, sizes, ciphers),
        new Note(
            "The largest message sets the slope, so the intercept is a poor guide to the"
                + " smallest."));
  }

  private Table anova(
      List<Integer> sizes, IntFunction<List<Workload>> ciphers, List<Workload> asymmetric) {
    Map<String, Optional<Anova>> tests = new LinkedHashMap<>();
    sizes.forEach(
        bytes ->
            tests.put("Ciphers, " + Numbers.exact(bytes) + " bytes", anova(ciphers.apply(bytes))));
    tests.put("Asymmetric operations", anova(asymmetric));
    Function<Function<Anova, Cell>, Function<String, Cell>> field =
        cell -> name -> requireNonNull(tests.get(name)).map(cell).orElse(Cell.UNKNOWN);
    return TableBuilder.of("One-way ANOVA", List.copyOf(tests.keySet()))
        .text("Groups", name -> name)
        .cells("F", "", field.apply(test -> Cell.measured(test.f())))
        .cells(
            "Degrees of freedom",
            "",
            field.apply(test -> Cell.text(test.betweenDegrees() + " and " + test.withinDegrees())))
        .cells("p", "", field.apply(test -> probability(test.p())))
        .cells("Eta squared", "", field.apply(test -> Cell.measured(test.etaSquared())))
        .build();
  }

  private Optional<Anova> anova(List<Workload> workloads) {
    List<double[]> groups = usable(workloads).stream().map(this::observations).toList();
    return groups.size() < 2 ? Optional.empty() : Optional.of(Anova.of(groups));
  }

  private Table regressions(
      List<String> names, List<Integer> sizes, IntFunction<List<Workload>> ciphers) {
    Function<String, Regression> fit =
        name ->
            Regression.of(
                sizes.stream().mapToDouble(bytes -> bytes).toArray(),
                sizes.stream()
                    .map(bytes -> ciphers.apply(bytes).get(names.indexOf(name)))
                    .mapToDouble(cipher -> measured.seconds(cipher.id(), Summary::median))
                    .toArray());
    return TableBuilder.of("Median latency regressed on size", names)
        .text("Cipher", name -> name)
        .cells(
            "For each byte",
            "ns",
            fit.andThen(
                line -> PaperResults.cell(line.slope().interval(CaseResult.CONFIDENCE).times(1e9))))
        .cells(
            "Intercept",
            "µs",
            fit.andThen(line -> Cell.measured(line.intercept() * PaperResults.MICROS)))
        .cells("R squared", "", fit.andThen(line -> Cell.measured(line.determination())))
        .build();
  }

  private Table pairs(String title, List<Workload> workloads) {
    List<Workload> usable = usable(workloads);
    List<Pair> pairs = new ArrayList<>();
    for (Workload first : usable) {
      for (Workload second : usable.subList(usable.indexOf(first) + 1, usable.size())) {
        pairs.add(new Pair(first, second, WelchTest.of(observations(first), observations(second))));
      }
    }
    double[] corrected =
        WelchTest.holm(pairs.stream().mapToDouble(pair -> pair.difference().p()).toArray());
    return TableBuilder.of(title, pairs)
        .text("First", pair -> pair.first.title())
        .text("Second", pair -> pair.second.title())
        .cells(
            "First over second",
            "",
            pair -> PaperResults.cell(measured.ratio(pair.first.id(), pair.second.id(), MEDIAN)))
        .cells("p after Holm's correction", "", pair -> probability(corrected[pairs.indexOf(pair)]))
        .cells("Cohen's d", "", pair -> Cell.measured(pair.difference.cohensD()))
        .build();
  }

  private List<Workload> usable(List<Workload> workloads) {
    return workloads.stream().filter(each -> observations(each).length > 1).toList();
  }

  private double[] observations(Workload workload) {
    return measured.find(workload.id()).stream()
        .flatMapToDouble(result -> Arrays.stream(result.observations(MEDIAN)))
        .map(Math::log)
        .toArray();
  }

  private static Cell probability(double p) {
    return p < SMALLEST_P ? new Cell("below " + Numbers.exact(SMALLEST_P), p) : Cell.measured(p);
  }
}
