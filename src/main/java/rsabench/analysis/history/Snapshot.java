package rsabench.analysis.history;

import static java.util.Objects.requireNonNull;
import static rsabench.results.BadInputException.refusal;
import static rsabench.results.run.CaseStatus.State.FAILED;
import static rsabench.results.run.CaseStatus.State.PENDING;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Facts;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.MachineAdjustment;
import rsabench.analysis.cases.Statistic;
import rsabench.output.document.Texts;
import rsabench.results.Basis;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.MetricChoice;
import rsabench.results.read.ActionData;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Fact;
import rsabench.results.run.Origin;
import rsabench.results.run.Processor;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.run.ShortNames;
import rsabench.results.secrets.Masking;
import rsabench.results.store.Zips;

/**
 * What a history keeps of one run: little enough that thousands fit in memory.
 *
 * @param name its file's or folder's, without the extension
 * @param fromTable the cases that a table gave under a shortened name
 * @param failed the cases that it should have measured, and did not
 * @param link to its commit, or empty
 */
record Snapshot(
    String name,
    @Nullable Instant date,
    Origin origin,
    Map<Fact, String> facts,
    Processor processor,
    Map<CaseId, Point> points,
    Set<CaseId> fromTable,
    List<CaseId> failed,
    String link) {
  private static final Pattern COMMIT =
      Pattern.compile("(?<![0-9A-Za-z])g?(?=\\d*[a-f]|\\d{7}\\b)([0-9a-f]{7,40})(?![0-9A-Za-z])");

  static final Pattern EXTENSION = Pattern.compile("(?<=.)\\.[A-Za-z]+(\\.gz)?$");

  /** The last digit that JMH prints. */
  private static final double LEAST_METRIC = 0.001;

  private static final List<Fact> TELLING =
      List.of(
          Fact.CPU,
          Fact.CPU_MODEL,
          Fact.CORES,
          Fact.OS,
          Fact.JDK,
          Fact.JVM_FLAGS,
          Fact.JAVA,
          Fact.VM,
          Fact.TOOL);

  /**
   * One case in one run.
   *
   * @param log of its time in seconds, so that more is slower in every mode
   * @param logYardstick of the yardstick's time beside it, in microseconds; NaN without one
   * @param provider with its version, where the run noted it
   */
  record Point(double log, double logYardstick, Basis basis, String provider) {}

  /** Its cases keep their secrets until {@link #masked} has seen every run. */
  static Snapshot of(Path path, ResultSet results, @Nullable MetricChoice metric) {
    Masking masking = Masking.of(List.of(results));
    ResultSet shown = masking.apply(results);
    if (!shown.gaps().isEmpty()) {
      throw refusal("history/partly-read", path, Texts.firstFew(shown.gaps(), "; "));
    }
    Map<CaseId, Point> points = new LinkedHashMap<>();
    List<CaseId> failed = new ArrayList<>(unfinished(results));
    for (CaseResult result : new Input("", results).cases().all()) {
      if (result.copy() > 1) {
        throw refusal("history/case-twice", results.name(), masking.apply(result.id()).describe());
      }
      Point point = pointOf(result, metric);
      if (!result.basis().whole()) {
        failed.add(result.id());
      } else if (point != null && Double.isFinite(point.log)) {
        points.put(result.id(), point);
      }
    }
    RunRecord run = shown.run();
    String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
    return new Snapshot(
        run == null || Zips.isZip(path) ? nameOf(path) : name,
        run == null ? null : run.date(),
        run == null ? Origin.UNKNOWN : run.request().origin(),
        tellingFacts(shown),
        shown.processor(),
        points,
        results.measurements().stream()
            .filter(Measurement::isFromTable)
            .map(Measurement::id)
            .collect(Collectors.toSet()),
        failed,
        "");
  }

  static Snapshot of(Path path, ActionData.Run run, ResultSet results) {
    String name = run.commit().replaceFirst("(?s)(.{7}).*", "$1");
    return new Snapshot(
        name,
        run.date(),
        new Origin(null, run.commit()),
        Map.of(),
        Processor.UNKNOWN,
        of(path, results, null).points,
        Set.of(),
        List.of(),
        run.link());
  }

  static String nameOf(Path path) {
    return EXTENSION
        .matcher(String.valueOf(path.toAbsolutePath().normalize().getFileName()))
        .replaceFirst("");
  }

  /** With one object for each case of the series, which would else be most of its memory. */
  Snapshot sharing(Map<CaseId, CaseId> known) {
    Map<CaseId, Point> shared = new LinkedHashMap<>();
    points.forEach((id, point) -> shared.put(known.computeIfAbsent(id, first -> first), point));
    Set<CaseId> tabled =
        fromTable.stream().map(id -> known.getOrDefault(id, id)).collect(Collectors.toSet());
    return holding(shared, tabled, failed);
  }

  private Snapshot holding(Map<CaseId, Point> others, Set<CaseId> tabled, List<CaseId> lacking) {
    return new Snapshot(name, date, origin, facts, processor, others, tabled, lacking, link);
  }

  /** Its own, or else that in its name. */
  @Nullable Instant date(NameDates dates) {
    return date != null ? date : dates.in(name);
  }

  /** As it records it, or else as its name has it, or else empty. */
  String commit() {
    Matcher found = COMMIT.matcher(name);
    return !revision().isEmpty() ? revision() : found.find() ? found.group(1) : "";
  }

  /** Seven digits may be a commit, but beside no other number they are the counter. */
  String nameWithoutCommit() {
    String rest = COMMIT.matcher(name).replaceAll("");
    return rest.matches("\\D*") && commit().matches("\\d+") ? name : rest;
  }

  /** So that tables and other files of one suite make one series. */
  Snapshot withFullNames(ShortNames names) {
    Map<CaseId, Point> named = new LinkedHashMap<>();
    points.forEach(
        (id, point) ->
            named.put(fromTable.contains(id) ? names.complete(id, points.keySet()) : id, point));
    return holding(named, fromTable, failed);
  }

  Snapshot masked(Masking masking) {
    Map<CaseId, Point> shown = new LinkedHashMap<>();
    points.forEach((id, point) -> shown.put(masking.apply(id), point));
    List<CaseId> lacking = failed.stream().map(masking::apply).toList();
    return holding(shown, Set.of(), lacking);
  }

  List<CaseId> ids() {
    return Stream.concat(points.keySet().stream(), failed.stream()).toList();
  }

  /** What could explain a change in a case, by name. What is not known is empty. */
  Map<String, String> circumstances(CaseId id) {
    Map<String, String> all = new LinkedHashMap<>();
    all.put("Revision", commit().replaceFirst("(.{10}).*", "$1"));
    all.put("Provider", requireNonNull(points.get(id)).provider);
    facts.forEach((fact, value) -> all.put(fact.label(), value));
    return all;
  }

  String revision() {
    return Objects.requireNonNullElse(origin.revision(), "");
  }

  /** As JSON names it. */
  String at() {
    return date == null ? name : date.toString();
  }

  /** For a reader. */
  String title() {
    return date == null
        ? name
        : Objects.requireNonNullElse(origin.label(), name) + " (" + day() + ")";
  }

  String day() {
    return date == null ? name : LocalDate.ofInstant(date, ZoneOffset.UTC).toString();
  }

  private static Point point(CaseResult result) {
    Statistic statistic = result.evidence().statistic();
    double value = result.value(statistic);
    double log = Math.log(result.isRate() ? result.id().threads() / value : value);
    double yardstick = MachineAdjustment.slowness(result, statistic, 1);
    return new Point(log, yardstick, result.basis(), result.servedBy().orElse("").intern());
  }

  private static @Nullable Point point(CaseResult result, MetricChoice choice) {
    Metric found = result.measurement().secondary().get(choice.name());
    if (found == null || found.score() == null) {
      return null;
    }
    CaseResult own = result.secondary(result.id().benchmark(), found.perIteration(choice.name()));
    // Zero has no logarithm, and under a byte a call is what JMH itself allocates.
    double least = own.unit().label().equals("B/op") ? 1 : LEAST_METRIC * own.unit().factor();
    double log =
        Math.log(
            Math.max(
                least, requireNonNull(own.measurement().primary().score()) * own.unit().factor()));
    boolean lower = choice.better(own.unit()) == MetricChoice.Better.LOWER;
    return new Point(
        lower ? log : -log, Double.NaN, own.basis(), result.servedBy().orElse("").intern());
  }

  private static @Nullable Point pointOf(CaseResult result, @Nullable MetricChoice metric) {
    return metric == null ? point(result) : point(result, metric);
  }

  private static List<CaseId> unfinished(ResultSet results) {
    return results.statuses().stream()
        .filter(status -> status.state() == FAILED || status.state() == PENDING)
        .map(CaseStatus::id)
        .toList();
  }

  private static Map<Fact, String> tellingFacts(ResultSet results) {
    Map<Fact, String> facts = new LinkedHashMap<>(Facts.of(results));
    facts.keySet().retainAll(TELLING);
    if (facts.containsKey(Fact.JDK)) {
      facts.remove(Fact.JAVA);
    }
    return facts;
  }
}
