package rsabench.study.load;

import static rsabench.analysis.cases.Statistic.MEDIAN;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.ProviderMentions;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.cases.Warnings;
import rsabench.analysis.report.EnvironmentSection;
import rsabench.analysis.report.Unmeasured;
import rsabench.output.document.Cell;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Figure;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Warning;
import rsabench.results.run.LoadStep;
import rsabench.study.suites.KeyAndDigest;

/** The report on a load run. */
public final class LoadReport {
  private static final double MILLIS = 1e3;

  /** Beyond this share of the median latency, waking up is worth a warning. */
  private static final double NOTABLE_LATENESS = 0.25;

  private static final List<String> METHOD =
      List.of(
          "The highest rate is the mean over periods of one second, spread through the run, in"
              + " which every thread made calls without a pause. No service can run at that rate,"
              + " because with random arrivals the queue would grow without end. The rate to plan"
              + " for is about 70% of it. Cases take turns, so that changes in the machine's speed"
              + " affect them alike.",
          "Calls arrive at random times and join one queue. An arrival never waits for an earlier"
              + " call to end. Latency counts from when a call was due, so a stall shows in every"
              + " call behind it. p50 is the median, and p99 is the time within which 99 in 100"
              + " calls ended. It needs 100 calls, and p99.9 needs 1,000; a longer --duration gives"
              + " more.",
          "A rate is sustained if every call was made and the threads were idle for at least 3% of"
              + " the time. Where it is not, the latencies are lower bounds. The wake-up delay is"
              + " how long after its call was due a waiting thread woke, which is part of the"
              + " latency. CPU used is the processor time of the whole process, in cores.");

  private LoadReport() {}

  public static Document of(Input input) {
    CaseSet alone = input.cases();
    List<LoadedCase> cases =
        input.results().loads().stream()
            .flatMap(
                result ->
                    alone.find(result.id()).stream()
                        .flatMap(
                            times ->
                                KeyAndDigest.scheme(result.id())
                                    .map(scheme -> new LoadedCase(result, times, scheme))
                                    .stream()))
            .toList();
    String answer = new LoadAnswer(cases).sentence();
    List<Section> sections = new ArrayList<>();
    sections.add(Section.of("Capacity", capacity(cases), chart(cases)));
    cases.forEach(each -> sections.add(Section.of(each.title(), steps(each))));
    sections.add(Unmeasured.section(List.of(input)));
    sections.add(EnvironmentSection.of(List.of(input)));
    sections.add(Section.ofNotes("How it is measured", METHOD));
    return ProviderMentions.spelledOut(
        new Document(
            answer,
            Document.Opening.SENTENCE,
            sections,
            warnings(input, cases),
            () ->
                new Export(
                    "cases",
                    cases.stream().map(LoadedCase::fields).toList(),
                    Map.of(
                        "answer", answer,
                        "inputs", List.of(EnvironmentSection.fields(input)),
                        "notMeasured",
                            Unmeasured.in(List.of(input)).stream()
                                .map(Unmeasured::fields)
                                .toList()))));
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
    return TableBuilder.of("Latency at each rate", each.result().steps())
        .measured("Offered", "per s", LoadStep::offered)
        .numbers(
            "Share of the highest rate",
            "%",
            step -> Cell.count(Math.round(100 * step.offered() / each.most().value())))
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
    ChartBuilder chart =
        ChartBuilder.lines(
            "Load (% of each case's highest rate)",
            List.of(0, 20, 40, 60, 80, 100), "Latency (ms)");
    for (LoadedCase each : cases) {
      List<LoadStep> steps =
          each.result().steps().stream()
              .filter(
                  step ->
                      step.verdict() == LoadStep.Verdict.SUSTAINED
                          && step.offered() <= each.most().value())
              .toList();
      ToDoubleFunction<LoadStep> share = step -> 100 * step.offered() / each.most().value();
      chart.forProvider(each.alone().provider());
      chart.points(each.title() + ", p99", steps, share, step -> MILLIS * step.latency().p99());
      chart.points(each.title() + ", p50", steps, share, step -> MILLIS * step.latency().p50());
    }
    return chart.build(
        "Latency against load",
        "Each point is a rate that was sustained. The tables give the rates in calls a second.");
  }

  private static List<Warning> warnings(Input input, List<LoadedCase> cases) {
    return Stream.of(
            Warnings.of(input, List.of()),
            Warning.Kind.THREADS_BEYOND_CORES.naming(
                cases.stream()
                    .filter(each -> each.alone().lacksCoresFor(each.result().threads()))
                    .map(LoadedCase::title)),
            Warning.Kind.LATE_GENERATOR.naming(
                cases.stream()
                    .filter(
                        each ->
                            each.result().steps().stream()
                                .anyMatch(
                                    step ->
                                        step.late().p50()
                                            > NOTABLE_LATENESS * step.latency().p50()))
                    .map(LoadedCase::title)))
        .flatMap(List::stream)
        .toList();
  }
}
