package rsabench.analysis.report;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Input;
import rsabench.output.document.Numbers;
import rsabench.output.document.Paragraph;
import rsabench.output.document.Section;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.Fork;
import rsabench.results.Measurement;
import rsabench.results.Mode;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Environment;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;

/**
 * A paragraph for a paper's methods section. Each sentence is said only if the run bears it out.
 */
record MethodsParagraph(ResultSet results, RunRecord run) {
  private static final double GIB = 1 << 30;

  /** Only a run of ours records enough for one. */
  static Section section(List<Input> inputs) {
    return Section.of(
        "Text for a paper's methods section",
        inputs.stream()
            .filter(input -> !input.results().measurements().isEmpty())
            .flatMap(
                input ->
                    Stream.ofNullable(input.results().run())
                        .map(
                            run ->
                                new Paragraph.Methods(
                                    (inputs.size() > 1 ? input.label() + ": " : "")
                                        + new MethodsParagraph(input.results(), run).text())))
            .toList());
  }

  private String text() {
    List<Measurement> jmh =
        results.measurements().stream()
            .filter(
                each -> each.setting("jmhVersion").isPresent() || Catalog.BUNDLED.has(each.id()))
            .toList();
    return Stream.of(
            machine(),
            software(),
            sampled(inMode(jmh, Mode.SAMPLE_TIME)),
            shots(inMode(jmh, Mode.SINGLE_SHOT)),
            others(results.measurements().size() - jmh.size()))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" "));
  }

  private String machine() {
    Environment where = run.environment();
    return "We measured on "
        + LocalDate.ofInstant(run.date(), ZoneOffset.UTC)
        + " with RSA Bench"
        + values(results.measurements(), "jmhVersion")
            .map(version -> " and JMH " + version)
            .orElse("")
        + ", using the "
        + run.request().profile()
        + " profile and the seed "
        + run.request().seed()
        + ". The machine had "
        + Numbers.counted(where.cores(), "core")
        + " of "
        + where.cpu()
        + (where.cpuQuota() == null
            ? ""
            : ", limited to a quota of " + Numbers.exact(where.cpuQuota()))
        + " and "
        + Numbers.significant(where.memoryBytes() / GIB)
        + " GiB of memory, and ran "
        + where.os()
        + ".";
  }

  private String software() {
    Environment where = run.environment();
    List<String> providers =
        run.cases().stream()
            .flatMap(status -> Stream.ofNullable(status.notes().get(CaseStatus.SERVED_BY)))
            .distinct()
            .sorted()
            .map(Catalog.BUNDLED::cited)
            .toList();
    return (results.jdks().isEmpty()
            ? "Java was " + where.jdk()
            : "Each case ran on the JDKs " + String.join(" and ", results.jdks()))
        + (where.jvmArgs().isEmpty()
            ? ""
            : ", with the added flags " + String.join(" ", where.jvmArgs()))
        + "."
        + (providers.isEmpty()
            ? ""
            : " The implementations were " + String.join(", ", providers) + ".");
  }

  private static String sampled(List<Measurement> cases) {
    if (cases.isEmpty()) {
      return "";
    }
    List<Fork> forks = cases.stream().flatMap(each -> each.primary().forks().stream()).toList();
    boolean turns = forks.stream().allMatch(fork -> fork.group() != null);
    boolean repeated = cases.stream().allMatch(each -> each.primary().forks().size() > 1);
    return "In "
        + Numbers.counted(cases.size(), "case")
        + " we timed single calls after a warm-up. Each of these ran in "
        + range(cases.stream().mapToInt(each -> each.primary().forks().size()), "fresh JVM")
        + ", each for "
        + range(forks.stream().mapToInt(fork -> fork.iterations().size()), "iteration")
        + values(cases, "measurementTime")
            .map(time -> " of " + time + ", or of one call where that takes longer")
            .orElse("")
        + "."
        + (turns
            ? " The JVMs of related cases were alive together and took turns, one iteration at a"
                + " time and in a shuffled order, so that changes in the machine's speed affect"
                + " them alike. Ratios between such cases are taken within each round of turns."
            : "")
        + " Intervals are 95% Student's t intervals on the logarithmic scale, "
        + (repeated
            ? "with each JVM as one observation."
            : "with each JVM as one observation; for a case with one JVM they rest on parts of its"
                + " run, and leave out how much JVMs differ.");
  }

  private String shots(List<Measurement> cases) {
    List<CaseId> known =
        Input.of(results).cases().stream()
            .filter(CaseResult::hasKnownKeys)
            .map(CaseResult::id)
            .toList();
    return cases.isEmpty()
        ? ""
        : "In "
            + Numbers.counted(cases.size(), "case")
            + " each call was an iteration of its own (JMH's single-shot mode), with "
            + range(
                cases.stream().mapToInt(each -> each.primary().iterations().size()), "timed call")
            + " for each case, in "
            + range(cases.stream().mapToInt(each -> each.primary().forks().size()), "fresh JVM")
            + "."
            + (cases.stream().anyMatch(each -> known.contains(each.id()))
                ? " Where the provider's search for primes allows it, keys were generated from"
                    + " seeds that cover the distribution of work evenly, which gives its mean"
                    + " and median but not its extremes."
                : "");
  }

  private static String others(int count) {
    return count == 0
        ? ""
        : "Programs outside Java timed "
            + Numbers.counted(count, "further case")
            + " with their own timing loops.";
  }

  private static List<Measurement> inMode(List<Measurement> all, Mode mode) {
    return all.stream().filter(each -> each.id().mode() == mode).toList();
  }

  private static Optional<String> values(List<Measurement> cases, String setting) {
    return cases.stream()
        .flatMap(each -> each.setting(setting).stream())
        .distinct()
        .reduce((first, next) -> first + " or " + next);
  }

  private static String range(IntStream counts, String noun) {
    IntSummaryStatistics all = counts.summaryStatistics();
    return (all.getMin() < all.getMax() ? all.getMin() + " to " : "")
        + Numbers.counted(all.getMax(), noun);
  }
}
