package rsabench.analysis.history;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.DisplayUnit;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.ProviderMentions;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.Report;
import rsabench.output.document.Cell;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Texts;
import rsabench.output.document.Tone;
import rsabench.output.document.Warning;
import rsabench.results.CaseId;

/** The report on a history: its changes, newest first, then a chart for each case. */
public record HistoryReport(History history) {
  private static final int TICKS = 5;

  private static final String METHOD =
      "A step is a lasting jump in a case's time, and a drift a steady rise or fall. A step needs"
          + " three runs after it that agree, so one or two bad runs never count as a step. The"
          + " chance of any false change among all the cases is 5%. Brackets hold a 95% interval.";
  private static final String WITH_YARDSTICK =
      "Runs of RSA Bench time a fixed piece of work beside their cases, called the yardstick. Where"
          + " a run has one, the machine's speed on the day is taken out of its times, but not the"
          + " effect of another JDK, flag or processor.";
  private static final String WITHOUT_YARDSTICK =
      "These runs do not record how fast their machine was, so a change of the machine looks like a"
          + " change of the code.";

  public Document document() {
    List<Section> sections = new ArrayList<>();
    Lists.grouped(history.changes, change -> change.isDrift() ? -1 : change.at())
        .forEach(event -> sections.add(section(event)));
    List<Trend> changedFirst =
        history.trends.stream()
            .sorted(Comparator.comparing(trend -> trend.changes().isEmpty()))
            .toList();
    sections.add(
        Section.of(
            "Each case",
            List.of(new Note("The page has a chart for each case, those that changed first.")),
            changedFirst.stream()
                .limit(Report.MAX_FIGURES)
                .flatMap(trend -> chart(trend).stream())
                .toList()));
    sections.add(
        Section.of(
            "Passed over",
            TableBuilder.of("What the folder holds besides runs", history.timeline.passedOver())
                .text("File, and why it is not a run", why -> why)
                .buildIfAny()));
    boolean yardsticks = history.timeline.runs().stream().anyMatch(run -> !run.setting().isEmpty());
    sections.add(
        Section.ofNotes(
            "How changes are found",
            List.of(METHOD, yardsticks ? WITH_YARDSTICK : WITHOUT_YARDSTICK)));
    return ProviderMentions.spelledOut(
        new Document(opening(), Document.Opening.SENTENCE, sections, warnings(), this::export),
        history.trends.stream().map(trend -> trend.series().id()));
  }

  private String opening() {
    List<Snapshot> runs = history.timeline.runs();
    long judged = history.trends.stream().filter(trend -> !trend.pieces().isEmpty()).count();
    if (judged == 0) {
      return "Nothing can be said yet: a case needs "
          + Trend.FEWEST_RUNS
          + " runs, and no case has that many in these "
          + runs.size()
          + " runs.";
    }
    long events = steps().map(StepOrDrift::at).distinct().count();
    long drifts = history.changes.stream().filter(StepOrDrift::isDrift).count();
    String found =
        history.changes.isEmpty()
            ? "no change was found."
            : "there "
                + (events == 1
                    ? "was a lasting jump at 1 run"
                    : events == 0
                        ? "was no lasting jump"
                        : "were lasting jumps at " + events + " runs")
                + (drifts == 0 ? "" : ", and " + Numbers.counted(drifts, "slow drift"))
                + ". The latest: "
                + headline(history.changes.get(0))
                + ".";
    return verdict()
        + "In "
        + Numbers.counted(runs.size(), "run")
        + " of "
        + Numbers.counted(judged, "case")
        + ", from "
        + when(0)
        + " to "
        + when(runs.size() - 1)
        + ", "
        + found;
  }

  /** A run's day, or its name where all the runs are of one day. */
  private String when(int run) {
    return history.run(0).day().equals(history.last().day())
        ? history.run(run).name()
        : history.run(run).day();
  }

  private String verdict() {
    if (history.since.isEmpty()) {
      return "";
    }
    String since = " since " + history.run(history.since.getAsInt()).title() + ". ";
    if (!history.slowdowns().isEmpty()) {
      return "Failed: "
          + Numbers.counted(
              history.slowdowns().stream().map(StepOrDrift::id).distinct().count(), "case")
          + " got slower"
          + since;
    }
    if (history.fails()) {
      return "Failed: the last run could not measure "
          + Numbers.counted(history.last().failed().size(), "case")
          + ". ";
    }
    return late().findAny().isPresent()
        ? "Undecided: the latest runs are slow, but too few to tell" + since
        : "Passed: no slowdown was found" + since;
  }

  private String headline(StepOrDrift change) {
    long others = steps().filter(each -> !change.isDrift() && each.at() == change.at()).count() - 1;
    return change.id().describe()
        + (change.isDrift() ? " drifted to " : " has taken ")
        + TableBuilder.cell(change.ratio()).text()
        + " times as long "
        + (change.isDrift()
            ? "by " + history.run(change.after()).title()
            : "since " + history.run(change.at()).title())
        + (others > 0 ? ", together with " + Numbers.counted(others, "other case") : "");
  }

  private Section section(List<StepOrDrift> event) {
    StepOrDrift first = event.get(0);
    TableBuilder<StepOrDrift> table =
        TableBuilder.of(
                "How many times as long a call takes after the change, with a 95% interval", event)
            .text("Case", change -> change.id().describe())
            .cells(
                "Change",
                "",
                change ->
                    change.log().value() > 0
                        ? Cell.verdict("slower", Tone.BAD)
                        : Cell.verdict("faster", Tone.GOOD))
            .interval("Times as long", StepOrDrift::ratio)
            .text(
                first.isDrift() ? "Over the runs" : "Between the runs",
                change ->
                    history.run(change.before()).title()
                        + (first.isDrift() ? " to " : " and ")
                        + history.run(change.after()).title());
    List<String> also =
        event.stream()
            .flatMap(change -> history.circumstances(change).stream())
            .distinct()
            .toList();
    return Section.of(
        first.isDrift()
            ? "Slow drift"
            : history.run(first.at()).title()
                + ": "
                + Numbers.counted(event.size(), "case")
                + " changed",
        table.build(),
        new Note(
            also.isEmpty()
                ? "The runs record no other change at that point, such as one of the JDK or the"
                    + " machine."
                : "These changed at the same time. " + Texts.firstFew(also, ". ") + "."));
  }

  private List<Figure> chart(Trend trend) {
    Series series = trend.series();
    int last = history.timeline.runs().size() - 1;
    List<Figure.Tick> ticks =
        IntStream.range(0, TICKS)
            .map(i -> i * last / (TICKS - 1))
            .distinct()
            .mapToObj(i -> new Figure.Tick(i, Texts.shortened(when(i), 14)))
            .toList();
    DisplayUnit unit =
        series.inSeconds()
            ? DisplayUnit.ofTime(Math.exp(series.logs().get(series.logs().size() - 1)))
            : new DisplayUnit("relative", Math.exp(series.logs().get(0)));
    List<Map.Entry<Integer, Double>> fitted =
        trend.pieces().stream()
            .flatMap(
                piece ->
                    Stream.of(piece.from(), piece.to() - 1)
                        .map(i -> Map.entry(i, piece.at(i).value())))
            .toList();
    return ChartBuilder.over("Run", ticks, "Time per call (" + unit.label() + ")")
        .points(
            "Each run",
            IntStream.range(0, series.runs().size()).boxed().toList(),
            i -> series.runs().get(i),
            i -> Math.exp(series.logs().get(i)) / unit.size())
        .points(
            "Fitted",
            fitted,
            end -> series.runs().get(end.getKey()),
            end -> Math.exp(end.getValue()) / unit.size())
        .build(
            series.id().describe(),
            series.id().describe()
                + (series.adjusted() ? ", with the machine's speed taken out." : ", as measured."));
  }

  private List<Warning> warnings() {
    List<Warning> warnings = new ArrayList<>();
    history
        .timeline
        .damaged()
        .forEach(fault -> warnings.add(Warning.Kind.RUN_PASSED_OVER.with(fault)));
    warnings.addAll(Warning.Kind.LATEST_RUNS_SLOW.naming(late()));
    warnings.addAll(
        Warning.Kind.LATEST_RUN_FAILED.naming(
            history.last().failed().stream().map(CaseId::describe)));
    warnings.addAll(
        Warning.Kind.TOO_FEW_RUNS.naming(
            history.trends.stream()
                .filter(trend -> trend.pieces().isEmpty())
                .map(trend -> trend.series().id().describe()),
            Trend.FEWEST_RUNS));
    if (history.trends.size() > Report.MAX_FIGURES) {
      warnings.add(Warning.Kind.CHARTS_CAPPED.with(Report.MAX_FIGURES, history.trends.size()));
    }
    return warnings;
  }

  private Stream<String> late() {
    return history.trends.stream()
        .filter(trend -> trend.lateStrays() > 0)
        .map(trend -> trend.series().id().describe());
  }

  private Stream<StepOrDrift> steps() {
    return history.changes.stream().filter(change -> !change.isDrift());
  }

  private Export export() {
    return new Export(
        "changes",
        steps().map(this::fields).toList(),
        Map.of(
            "drifts",
                history.changes.stream().filter(StepOrDrift::isDrift).map(this::fields).toList(),
            "answer", opening(),
            "threshold", history.threshold,
            "runs", history.timeline.runs().stream().map(Snapshot::at).toList(),
            "passedOver", history.timeline.passedOver()));
  }

  private Map<String, @Nullable Object> fields(StepOrDrift change) {
    Map<String, @Nullable Object> fields = change.id().fields();
    fields.put("at", history.run(change.at()).at());
    fields.put("ratio", change.ratio().value());
    fields.put("low", change.ratio().low());
    fields.put("high", change.ratio().high());
    fields.put("label", history.run(change.at()).origin().label());
    fields.put("before", history.run(change.before()).at());
    fields.put("after", history.run(change.after()).at());
    fields.put("alsoChanged", history.circumstances(change));
    return fields;
  }
}
