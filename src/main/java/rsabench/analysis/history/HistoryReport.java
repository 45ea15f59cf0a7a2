package rsabench.analysis.history;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.ProviderMentions;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.judge.Verdict;
import rsabench.analysis.report.Report;
import rsabench.output.document.Cell;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Link;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Texts;
import rsabench.output.document.Tone;
import rsabench.output.document.Warning;
import rsabench.output.document.Warning.Kind;
import rsabench.results.CaseId;

/** The report on a history: its changes, newest first, then a chart for each case. */
public record HistoryReport(History history) {
  public Document document() {
    HistoryCharts charts = new HistoryCharts(history);
    List<Section> sections = new ArrayList<>();
    Lists.grouped(history.changes, change -> change.isDrift() ? -1 : change.at())
        .forEach(event -> sections.add(section(event, charts)));
    List<Integer> kinds = IntStream.range(0, history.kinds.count()).boxed().toList();
    if (kinds.size() > 1) {
      Table table =
          TableBuilder.of("The kinds of machine that the runs had", kinds)
              .text("Kind", history.kinds.names()::get)
              .count("Runs", "", kind -> history.kinds.runs().get(kind).size())
              .text("First", kind -> history.when(Collections.min(history.kinds.runs().get(kind))))
              .text("Last", kind -> history.when(Collections.max(history.kinds.runs().get(kind))))
              .build();
      sections.add(Section.of("Machines", table, new Note(say("history/kinds"))));
    }

    sections.add(Section.of("Each case", List.of(new Note(say("history/charts"))), charts.all()));
    List<Table> passedOver =
        TableBuilder.of("What the folder holds besides runs", history.timeline.passedOver())
            .text("File, and why it is not a run", why -> why)
            .buildIfAny();
    sections.add(Section.of("Passed over", passedOver));
    boolean yardsticks =
        history.timeline.runs().stream().anyMatch(run -> !run.processor().timed().isEmpty());
    List<String> method = List.of(say("history/method"), say("history/yardstick", yardsticks));
    sections.add(Section.ofNotes("How changes are found", method));
    return ProviderMentions.spelledOut(
        new Document(opening(), Document.Opening.SENTENCE, sections, warnings(), this::export),
        history.trends.stream().map(trend -> trend.series().id()));
  }

  private String opening() {
    int runs = history.timeline.runs().size();
    long judged = history.trends.stream().filter(trend -> !trend.pieces().isEmpty()).count();
    if (judged == 0) {
      String verdict = history.fails() || history.isAlarmed() ? verdict() : "";
      return say("history/too-short", verdict, Trend.FEWEST_RUNS, runs);
    }
    long jumps = steps().map(StepOrDrift::at).distinct().count();
    long drifts = history.changes.stream().filter(StepOrDrift::isDrift).count();
    return say(
        "history/opening",
        verdict(),
        Numbers.counted(runs, "run"),
        Numbers.counted(judged, "case"),
        history.when(0),
        history.when(runs - 1),
        jumps == 0 ? null : jumps,
        jumps == 1,
        drifts == 0 ? "" : Numbers.counted(drifts, "slow drift"),
        history.changes.isEmpty() ? "" : headline(history.changes.get(0)),
        history.kinds.count() > 1 ? history.kinds.count() : null);
  }

  private String verdict() {
    if (history.since.isEmpty()) {
      return "";
    }
    String since = history.run(history.since.getAsInt()).title();
    long slower = history.changes(Verdict.SLOWER).stream().map(StepOrDrift::id).distinct().count();
    if (slower > 0) {
      return say("history/got-slower", Numbers.counted(slower, "case"), since);
    }
    if (history.fails()) {
      int lacking = history.last().failed().size() + history.missing().size();
      return say("history/not-measured", Numbers.counted(lacking, "case"));
    }
    boolean open =
        history.isAlarmed()
            || history.current().anyMatch(Trend::endsSlow)
            || !history.restarted().isEmpty()
            || !history.changes(Verdict.INCONCLUSIVE).isEmpty();
    return open
        ? say("history/undecided", since, history.isAlarmed())
        : say("history/passed", since);
  }

  private String headline(StepOrDrift change) {
    String name = change.id().describe();
    String ratio = TableBuilder.cell(change.ratio()).text();
    if (change.isDrift()) {
      return say("history/latest-drift", name, ratio, history.run(change.after()).title());
    }
    long others = steps().filter(each -> each.at() == change.at()).count() - 1;
    String together = others == 0 ? "" : Numbers.counted(others, "other case");
    return say("history/latest-step", name, ratio, history.run(change.at()).title(), together);
  }

  private Section section(List<StepOrDrift> event, HistoryCharts charts) {
    StepOrDrift first = event.get(0);
    Cell slower = Cell.verdict("slower", Tone.BAD);
    Cell faster = Cell.verdict("faster", Tone.GOOD);
    TableBuilder<StepOrDrift> table =
        TableBuilder.of(say("history/table"), event)
            .cells(
                "Case",
                "",
                change ->
                    Cell.text(change.id().describe())
                        .linkedTo(new Link.ToFigure(charts.name(change.id()))))
            .cells("Change", "", change -> change.log().value() > 0 ? slower : faster)
            .interval(
                history.options.metric() == null ? "Times as long" : "Times as bad",
                StepOrDrift::ratio)
            .text(first.isDrift() ? "Over the runs" : "Between the runs", this::span)
            .cells("Commit", "", this::commit)
            .onlyIf(!first.isDrift() && !history.run(first.at()).commit().isEmpty());
    Set<String> also = new LinkedHashSet<>();
    event.forEach(change -> also.addAll(history.circumstances(change)));
    String changed = history.run(first.at()).title() + ": " + Numbers.counted(event.size(), "case");
    Note note = new Note(say("history/circumstances", Texts.firstFew(List.copyOf(also), ". ")));
    return Section.of(first.isDrift() ? "Slow drift" : changed + " changed", table.build(), note);
  }

  private String span(StepOrDrift change) {
    String link = change.isDrift() ? " to " : " and ";
    return history.run(change.before()).title() + link + history.run(change.after()).title();
  }

  private Cell commit(StepOrDrift change) {
    Snapshot run = history.run(change.at());
    Cell commit = Cell.text(run.commit().replaceFirst("(?s)(.{7}).*", "$1"));
    return run.link().isEmpty() ? commit : commit.linkedTo(new Link.ToWeb(run.link()));
  }

  private List<Warning> warnings() {
    List<Warning> warnings = new ArrayList<>();
    for (String fault : history.timeline.damaged()) {
      warnings.add(Kind.RUN_PASSED_OVER.with(fault));
    }
    warnings.addAll(
        Kind.LATEST_RUNS_SLOW.naming(
            history
                .current()
                .filter(Trend::endsSlow)
                .map(trend -> trend.series().id().describe())));
    warnings.addAll(Kind.CASES_GONE.naming(history.missing().stream().map(CaseId::describe)));
    warnings.addAll(
        Kind.SERIES_RESTARTED.naming(history.restarted().stream().map(CaseId::describe)));
    warnings.addAll(
        Kind.MACHINE_OR_CODE.listing(
            Stream.concat(history.commonSteps().stream(), history.takeovers.stream())
                .distinct()
                .map(run -> history.run(run).title())
                .toList()));
    warnings.addAll(
        Kind.LATEST_RUN_FAILED.naming(history.last().failed().stream().map(CaseId::describe)));
    warnings.addAll(
        Kind.TOO_FEW_RUNS.naming(cases(trend -> trend.pieces().isEmpty()), Trend.FEWEST_RUNS));
    if (history.trends.size() > Report.MAX_FIGURES) {
      warnings.add(Kind.CHARTS_CAPPED.with(Report.MAX_FIGURES, history.trends.size()));
    }
    return warnings;
  }

  private Stream<String> cases(Predicate<Trend> wanted) {
    return history.trends.stream().filter(wanted).map(trend -> trend.series().id().describe());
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
            "answer",
            opening(),
            "threshold",
            history.options.thresholds().usual(),
            "machines",
            Arrays.stream(
                    history.kinds.of(
                        IntStream.range(0, history.timeline.runs().size()).boxed().toList()))
                .mapToObj(history.kinds.names()::get)
                .toList(),
            "missing",
            history.missing().stream().map(CaseId::fields).toList(),
            "runs",
            history.timeline.runs().stream().map(Snapshot::at).toList(),
            "passedOver",
            history.timeline.passedOver()));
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
    Snapshot run = history.run(change.at());
    fields.put("commit", run.commit().isEmpty() ? null : run.commit());
    fields.put("commitUrl", run.link().isEmpty() ? null : run.link());
    return fields;
  }
}
