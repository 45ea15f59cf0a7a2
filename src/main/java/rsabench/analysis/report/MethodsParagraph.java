package rsabench.analysis.report;

import static rsabench.output.document.Numbers.counted;
import static rsabench.text.Sentences.say;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Facts;
import rsabench.analysis.cases.Input;
import rsabench.output.document.Numbers;
import rsabench.output.document.Paragraph;
import rsabench.output.document.Section;
import rsabench.results.Catalog;
import rsabench.results.Fork;
import rsabench.results.Measurement;
import rsabench.results.Mode;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Environment;
import rsabench.results.run.Processor;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;

/**
 * A paragraph for a paper's methods section. Each sentence is said only if the run bears it out.
 */
record MethodsParagraph(ResultSet results, RunRecord run) {
  private static final double GIB = 1 << 30;

  /** Only a run of ours records enough for one. */
  static Section section(List<Input> inputs) {
    List<Paragraph> paragraphs = new ArrayList<>();
    for (Input input : inputs) {
      RunRecord run = input.results().run();
      if (run != null && !input.results().measurements().isEmpty()) {
        String text = new MethodsParagraph(input.results(), run).text();
        paragraphs.add(
            new Paragraph.Methods(inputs.size() > 1 ? input.label() + ": " + text : text));
      }
    }
    return Section.of("Text for a paper's methods section", paragraphs);
  }

  private String text() {
    List<Measurement> all = results.measurements();
    List<Measurement> jmh = new ArrayList<>(all);
    jmh.removeIf(each -> each.setting("jmhVersion").isEmpty() && !Catalog.BUNDLED.has(each.id()));
    LocalDate date = LocalDate.ofInstant(run.date(), ZoneOffset.UTC);
    Request request = run.request();
    StringJoiner text = new StringJoiner(" ");
    text.add(
        say("methods/run", date, values(all, "jmhVersion"), request.profile(), request.seed()));
    text.add(machine()).add(software());
    Map<Mode, List<Measurement>> byMode =
        jmh.stream().collect(Collectors.groupingBy(each -> each.id().mode()));
    if (byMode.containsKey(Mode.SAMPLE_TIME)) {
      text.add(sampled(byMode.get(Mode.SAMPLE_TIME)));
    }
    if (byMode.containsKey(Mode.SINGLE_SHOT)) {
      text.add(shots(byMode.get(Mode.SINGLE_SHOT)));
    }
    if (all.size() > jmh.size()) {
      text.add(say("methods/outside-java", counted(all.size() - jmh.size(), "further case")));
    }
    return text.toString();
  }

  private String machine() {
    Environment where = run.environment();
    String cores = counted(where.cores(), "core");
    String quota = where.cpuQuota() == null ? null : Numbers.exact(where.cpuQuota());
    String memory = Numbers.significant(where.memoryBytes() / GIB);
    return say("methods/machine", cores, Processor.of(run).describe(), quota, memory, where.os());
  }

  private String software() {
    List<String> cited = Facts.loadedProviders(run).stream().map(Catalog.BUNDLED::cited).toList();
    return say(
        "methods/software",
        String.join(" and ", results.jdks()),
        run.environment().jdk(),
        String.join(" ", run.environment().jvmArgs()),
        String.join(", ", cited));
  }

  private String sampled(List<Measurement> cases) {
    List<Fork> forks = cases.stream().flatMap(each -> each.primary().forks().stream()).toList();
    return say(
        "methods/sampled",
        counted(cases.size(), "case"),
        range(cases, each -> each.primary().forks().size(), "fresh JVM"),
        range(forks, fork -> fork.iterations().size(), "iteration"),
        values(cases, "measurementTime"),
        forks.stream().allMatch(fork -> fork.group() != null),
        cases.stream().anyMatch(each -> each.primary().forks().size() <= 1),
        run.cases().stream().anyMatch(each -> each.notes().containsKey(CaseStatus.SHARED_JVM)),
        range(cases, each -> count(each, "warmupIterations"), "iteration"),
        values(cases, "warmupTime"),
        range(cases, each -> Math.max(1, count(each, "warmupBatchSize")), "call"));
  }

  private String shots(List<Measurement> cases) {
    CaseSet known = Input.of(results).cases().matching(CaseResult::hasKnownKeys);
    return say(
        "methods/shots",
        counted(cases.size(), "case"),
        range(cases, each -> each.primary().iterations().size(), "timed call"),
        range(cases, each -> each.primary().forks().size(), "fresh JVM"),
        cases.stream().anyMatch(each -> known.find(each.id()).isPresent()),
        range(cases, each -> count(each, "warmupIterations"), "call"));
  }

  private static int count(Measurement measured, String setting) {
    return measured
        .setting(setting)
        .filter(text -> text.matches("\\d{1,9}"))
        .map(Integer::parseInt)
        .orElse(0);
  }

  private static String values(List<Measurement> cases, String setting) {
    return cases.stream()
        .flatMap(each -> each.setting(setting).stream())
        .distinct()
        .collect(Collectors.joining(" or "));
  }

  private static <T> String range(List<T> items, ToIntFunction<T> count, String noun) {
    IntSummaryStatistics all = items.stream().mapToInt(count).summaryStatistics();
    return (all.getMin() < all.getMax() ? all.getMin() + " to " : "") + counted(all.getMax(), noun);
  }
}
