package rsabench.study.load;

import static java.util.stream.Collectors.joining;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.ProviderMentions;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.cases.Warnings;
import rsabench.analysis.report.EnvironmentSection;
import rsabench.analysis.report.ReportExport;
import rsabench.analysis.report.SampleRows;
import rsabench.analysis.report.Unmeasured;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Figure;
import rsabench.output.document.Highlights;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Warning;
import rsabench.results.run.LoadResult;
import rsabench.results.run.LoadStep;
import rsabench.study.suites.KeyAndDigest;
import rsabench.study.suites.Suite;

/** The report on a load run. */
public final class LoadReport {
  private static final double MILLIS = 1e3;
  private static final int MOST_NAMED = 4;

  /** Beyond this share of the median latency, waking up is worth a warning. */
  private static final double NOTABLE_LATENESS = 0.25;

  private LoadReport() {}

  public static Document of(Input input) {
    CaseSet alone = input.cases();
    List<LoadedCase> cases = new ArrayList<>();
    for (LoadResult result : input.results().loads()) {
      Optional<CaseResult> times = alone.find(result.id());
      if (times.isPresent()) {
        KeyAndDigest.scheme(result.id())
            .ifPresent(scheme -> cases.add(new LoadedCase(result, times.get(), scheme)));
      }
    }
    String answer = opening(cases);
    List<Section> sections = new ArrayList<>();
    sections.add(
        Section.of(
            Suite.ANSWER,
            List.of(highlights(cases), new Note(answer)),
            capacity(cases),
            chart(cases)));
    cases.forEach(each -> sections.add(Section.of(each.title(), steps(each))));
    sections.add(Unmeasured.section(List.of(input)));
    sections.add(EnvironmentSection.of(List.of(input)).asDetail());
    List<String> method =
        List.of(
            say("load-report/highest-rate"),
            say("load-report/latency"),
            say("load-report/columns"));
    sections.add(Section.ofNotes("How it is measured", method).asDetail());
    Supplier<Export> export = () -> export(input, cases, answer);
    return ProviderMentions.spelledOut(
        new Document("Capacity under load", sections, warnings(input, cases), export));
  }

  private static Export export(Input input, List<LoadedCase> cases, String answer) {
    Map<String, Object> extras = ReportExport.about(List.of(input));
    extras.put("answer", answer);
    return new Export(
        "cases",
        cases.stream().map(LoadedCase::fields).toList(),
        extras,
        SampleRows.of(input.cases().all()));
  }

  /** With more than two cases, there is room for their highest rates alone. */
  private static Highlights highlights(List<LoadedCase> cases) {
    List<Highlights.Item> items = new ArrayList<>();
    for (LoadedCase each : cases.stream().limit(MOST_NAMED).toList()) {
      items.add(
          new Highlights.Item(
              "Highest rate",
              Numbers.significant(each.most().value()) + " a second",
              each.title()));
      Optional<LoadStep> step =
          each.hasOneRate() ? Optional.of(each.result().steps().get(0)) : each.planned();
      if (step.isPresent() && cases.size() <= 2) {
        String label =
            each.hasOneRate() ? "Offered, and " + step.get().verdict().label() : "Plan for";
        double p99 = step.get().latency().p99();
        String tail =
            Double.isNaN(p99) ? "" : "99 in 100 calls took up to " + LoadedCase.millis(p99);
        items.add(
            new Highlights.Item(
                label, Numbers.significant(step.get().offered()) + " a second", tail));
      }
    }
    return new Highlights(items);
  }

  private static List<Table> capacity(List<LoadedCase> cases) {
    return TableBuilder.of("The most calls a second, with a 95% interval", cases)
        .text("Algorithm", LoadedCase::algorithm)
        .text("Provider", each -> each.alone().provider())
        .count("Threads", "", each -> each.result().threads())
        .time("Median call without load", MEDIAN, each -> Optional.of(each.alone()))
        .interval("Highest rate (calls a second)", LoadedCase::most)
        .interval("Times the first row's rate", each -> each.over(cases.get(0)))
        .onlyIf(cases.size() > 1)
        .buildIfAny();
  }

  private static Table steps(LoadedCase each) {
    double most = each.most().value();
    return TableBuilder.of("Latency at each rate", each.result().steps())
        .measured("Offered", "per s", LoadStep::offered)
        .count("Share of the highest rate", "%", step -> Math.round(100 * step.offered() / most))
        .measured("Achieved", "per s", LoadStep::achieved)
        .text("Verdict", step -> step.verdict().label())
        .measured("p50", "ms", step -> MILLIS * step.latency().p50())
        .measured("p99", "ms", step -> MILLIS * step.latency().p99())
        .measured("p99.9", "ms", step -> MILLIS * step.latency().p999())
        .measured("Max", "ms", step -> MILLIS * step.latency().max())
        .measured("Wake-up delay, p99", "ms", step -> MILLIS * step.late().p99())
        .measured("CPU used", "cores", LoadStep::cpuCores)
        .build();
  }

  /** Over shares and not rates, so that cases of any speed fit one axis. */
  private static List<Figure> chart(List<LoadedCase> cases) {
    if (cases.isEmpty() || cases.get(0).hasOneRate()) {
      return List.of();
    }
    String axis = "Load (% of each case's highest rate)";
    ChartBuilder chart = ChartBuilder.lines(axis, List.of(0, 20, 40, 60, 80, 100), "Latency (ms)");
    for (LoadedCase each : cases) {
      List<LoadStep> steps =
          each.result().steps().stream()
              .filter(step -> step.verdict() == LoadStep.Verdict.SUSTAINED)
              .filter(step -> step.offered() <= each.most().value())
              .toList();
      ToDoubleFunction<LoadStep> share = step -> 100 * step.offered() / each.most().value();
      chart.forProvider(each.alone().provider());
      chart.points(each.title() + ", p99", steps, share, step -> MILLIS * step.latency().p99());
      chart.points(each.title() + ", p50", steps, share, step -> MILLIS * step.latency().p50());
    }
    return chart.build("Latency against load", say("load-report/chart"));
  }

  private static List<Warning> warnings(Input input, List<LoadedCase> cases) {
    Stream<LoadedCase> cramped =
        cases.stream().filter(each -> each.alone().lacksCoresFor(each.result().threads()));
    Stream<LoadedCase> late = cases.stream().filter(LoadReport::wokeLate);
    List<Warning> warnings = new ArrayList<>(Warnings.of(input, List.of()));
    warnings.addAll(Warning.Kind.THREADS_BEYOND_CORES.naming(cramped.map(LoadedCase::title)));
    warnings.addAll(Warning.Kind.LATE_GENERATOR.naming(late.map(LoadedCase::title)));
    return warnings;
  }

  private static boolean wokeLate(LoadedCase each) {
    return each.result().steps().stream()
        .anyMatch(step -> step.late().p50() > NOTABLE_LATENESS * step.latency().p50());
  }

  /** The sentence that the report opens with. */
  private static String opening(List<LoadedCase> cases) {
    if (cases.isEmpty()) {
      return "No case has been measured.";
    }
    LoadedCase first = cases.get(0);
    int threads = first.result().threads();
    boolean cramped = first.alone().lacksCoresFor(threads);
    Double cores = cramped ? first.alone().usableCores().orElse(null) : null;
    List<LoadedCase> named = cases.stream().limit(MOST_NAMED).toList();
    return say(
        "load-report/opening",
        Numbers.counted(threads, "thread"),
        cores == null ? "" : Numbers.exact(cores) + (cores == 1 ? " core" : " cores"),
        named.stream().map(each -> each.finding(first)).collect(joining("; ")),
        cases.size() > MOST_NAMED ? cases.size() - MOST_NAMED : null,
        first.hasOneRate() ? "" : latencies(named));
  }

  private static String latencies(List<LoadedCase> named) {
    List<String> tails = new ArrayList<>();
    for (LoadedCase each : named) {
      double p99 = each.planned().map(step -> step.latency().p99()).orElse(Double.NaN);
      if (Double.isNaN(p99)) {
        return "";
      }
      tails.add(LoadedCase.millis(p99));
    }
    return say("load-report/latencies", named.size() > 1, String.join(" and ", tails));
  }
}
