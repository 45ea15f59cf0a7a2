package rsabench.study.papers;

import static rsabench.analysis.cases.CaseResult.CONFIDENCE;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.study.papers.Ojeniyi.ASYMMETRIC;
import static rsabench.study.papers.Ojeniyi.BULK;
import static rsabench.study.papers.Ojeniyi.SIZES;
import static rsabench.study.papers.Ojeniyi.ciphers;
import static rsabench.study.papers.PaperResults.MICROS;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Anova;
import rsabench.analysis.stats.Interval;
import rsabench.analysis.stats.Regression;
import rsabench.analysis.stats.WelchTest;
import rsabench.output.document.Cell;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Table;
import rsabench.results.CaseId;

/** The statistics that Ojeniyi et al. promise: whether schemes differ, by how much, and by size. */
record Significance(PaperResults measured) {
  private static final double SMALLEST_P = 1e-6;

  private record Pair(Workload first, Workload second, Interval ratio, WelchTest difference) {}

  private record Groups(String name, @Nullable Anova test) {
    Cell cell(Function<Anova, Cell> field) {
      return test == null ? Cell.UNKNOWN : field.apply(test);
    }
  }

  /** The ciphers are compared at each size, and pair by pair at one. */
  void addTo(PaperSection section) {
    section.add(new Note(say("papers/tests")));
    section.table(anovas());
    String title = "Welch's tests: ciphers on " + Numbers.exact(BULK) + " bytes";
    section.table(pairs(title, ciphers(BULK)));
    section.table(pairs("Welch's tests: asymmetric operations", ASYMMETRIC));
    section.table(regressions(ciphers(BULK).stream().map(Workload::title).toList()));
    section.add(new Note(say("papers/regression")));
  }

  private Table anovas() {
    List<Groups> rows = new ArrayList<>();
    for (int bytes : SIZES) {
      rows.add(groups("Ciphers, " + Numbers.exact(bytes) + " bytes", ciphers(bytes)));
    }
    rows.add(groups("Asymmetric operations", ASYMMETRIC));
    Function<Anova, Cell> degrees =
        test -> Cell.text(test.betweenDegrees() + " and " + test.withinDegrees());
    return TableBuilder.of("One-way ANOVA", rows)
        .text("Groups", Groups::name)
        .cells("F", "", row -> row.cell(test -> Cell.measured(test.f())))
        .cells("Degrees of freedom", "", row -> row.cell(degrees))
        .cells("p", "", row -> row.cell(test -> probability(test.p())))
        .cells("Eta squared", "", row -> row.cell(test -> Cell.measured(test.etaSquared())))
        .build();
  }

  private Groups groups(String name, List<Workload> workloads) {
    List<double[]> groups = usable(workloads).stream().map(this::observations).toList();
    return new Groups(name, groups.size() < 2 ? null : Anova.of(groups));
  }

  private Table regressions(List<String> names) {
    Function<String, Regression> fit = name -> regression(names.indexOf(name));
    Function<String, Interval> slope = fit.andThen(line -> line.slope().interval(CONFIDENCE));
    return TableBuilder.of("Median latency regressed on size", names)
        .text("Cipher", name -> name)
        .cells("For each byte", "ns", name -> PaperResults.cell(slope.apply(name).times(1e9)))
        .cells("Intercept", "µs", name -> Cell.measured(fit.apply(name).intercept() * MICROS))
        .cells("R squared", "", name -> Cell.measured(fit.apply(name).determination()))
        .build();
  }

  private Regression regression(int cipher) {
    Stream<CaseId> ids = SIZES.stream().map(bytes -> ciphers(bytes).get(cipher).id());
    return Regression.of(
        SIZES.stream().mapToDouble(bytes -> bytes).toArray(),
        ids.mapToDouble(id -> measured.seconds(id, Summary::median)).toArray());
  }

  private Table pairs(String title, List<Workload> workloads) {
    List<Workload> usable = usable(workloads);
    List<Pair> pairs = new ArrayList<>();
    for (Workload first : usable) {
      for (Workload second : usable.subList(usable.indexOf(first) + 1, usable.size())) {
        WelchTest test = WelchTest.of(observations(first), observations(second));
        pairs.add(new Pair(first, second, measured.ratio(first.id(), second.id()), test));
      }
    }
    double[] corrected =
        WelchTest.holm(pairs.stream().mapToDouble(pair -> pair.difference().p()).toArray());
    return TableBuilder.of(title, pairs)
        .text("First", pair -> pair.first.title())
        .text("Second", pair -> pair.second.title())
        .cells("First over second", "", pair -> PaperResults.cell(pair.ratio))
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
