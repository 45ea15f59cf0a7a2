package rsabench.analysis.history;

import static java.util.Objects.requireNonNull;
import static rsabench.results.BadInputException.refusal;
import static rsabench.results.run.CaseStatus.State.FAILED;
import static rsabench.results.run.CaseStatus.State.PENDING;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Unit;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Fact;
import rsabench.results.run.Origin;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.run.ShortNames;
import rsabench.results.run.Yardstick;
import rsabench.results.secrets.Masking;
import rsabench.results.store.Zips;

/**
 * What a history keeps of one run: little enough that thousands fit in memory.
 *
 * @param name its file's or folder's, without the extension
 * @param setting the processor, JDK and flags of its yardstick; empty without one
 * @param fastest the yardstick's fastest call, in microseconds
 * @param fromTable the cases that a table gave under a shortened name
 * @param failed the cases that it should have measured, and did not
 */
record Snapshot(
    String name,
    @Nullable Instant date,
    Origin origin,
    Map<Fact, String> facts,
    String setting,
    double fastest,
    Map<CaseId, Point> points,
    Set<CaseId> fromTable,
    List<CaseId> failed) {
  static final Pattern EXTENSION = Pattern.compile("(?<=.)\\.[A-Za-z]+(\\.gz)?$");

  private static final List<Fact> TELLING =
      List.of(
          Fact.CPU, Fact.CORES, Fact.OS, Fact.JDK, Fact.JVM_FLAGS, Fact.JAVA, Fact.VM, Fact.TOOL);

  /**
   * One case in one run.
   *
   * @param log of its time in seconds, so that more is slower in every mode
   * @param logYardstick of the yardstick's time beside it, in microseconds; NaN without one
   * @param provider with its version, where the run noted it
   */
  record Point(double log, double logYardstick, boolean inSeconds, String provider) {}

  /** Its cases keep their secrets until {@link #masked} has seen every run. */
  static Snapshot of(Path path, ResultSet results) {
    Masking masking = Masking.of(List.of(results));
    ResultSet shown = masking.apply(results);
    if (!shown.gaps().isEmpty()) {
      throw refusal("history/partly-read", path, Texts.firstFew(shown.gaps(), "; "));
    }
    Map<CaseId, Point> points = new LinkedHashMap<>();
    for (CaseResult result : new Input("", results).cases().all()) {
      if (result.copy() > 1) {
        throw refusal("history/case-twice", results.name(), masking.apply(result.id()).describe());
      }
      Point point = point(result);
      if (Double.isFinite(point.log)) {
        points.put(result.id(), point);
      }
    }
    Map<Fact, String> facts = new LinkedHashMap<>(Facts.of(shown));
    facts.keySet().retainAll(TELLING);
    if (facts.containsKey(Fact.JDK)) {
      facts.remove(Fact.JAVA);
    }
    RunRecord run = shown.run();
    Yardstick yardstick = run == null ? null : run.yardstick();
    String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
    return new Snapshot(
        run == null || Zips.isZip(path) ? nameOf(path) : name,
        run == null ? null : run.date(),
        run == null ? Origin.UNKNOWN : run.request().origin(),
        facts,
        yardstick == null ? "" : facts.get(Fact.CPU) + yardstick.jvm() + yardstick.work(),
        yardstick == null ? Double.NaN : yardstick.fastest(),
        points,
        results.measurements().stream()
            .filter(Measurement::isFromTable)
            .map(Measurement::id)
            .collect(Collectors.toSet()),
        results.statuses().stream()
            .filter(status -> status.state() == FAILED || status.state() == PENDING)
            .map(CaseStatus::id)
            .toList());
  }

  static String nameOf(Path path) {
    return EXTENSION
        .matcher(String.valueOf(path.toAbsolutePath().normalize().getFileName()))
        .replaceFirst("");
  }

  /** So that tables and other files of one suite make one series. */
  Snapshot withFullNames(ShortNames names) {
    Map<CaseId, Point> named = new LinkedHashMap<>();
    points.forEach(
        (id, point) ->
            named.put(fromTable.contains(id) ? names.complete(id, points.keySet()) : id, point));
    return new Snapshot(name, date, origin, facts, setting, fastest, named, fromTable, failed);
  }

  Snapshot masked(Masking masking) {
    Map<CaseId, Point> shown = new LinkedHashMap<>();
    points.forEach((id, point) -> shown.put(masking.apply(id), point));
    List<CaseId> lacking = failed.stream().map(masking::apply).toList();
    return new Snapshot(name, date, origin, facts, setting, fastest, shown, Set.of(), lacking);
  }

  List<CaseId> ids() {
    return Stream.concat(points.keySet().stream(), failed.stream()).toList();
  }

  /** What could explain a change in a case, by name. What is not known is empty. */
  Map<String, String> circumstances(CaseId id) {
    Map<String, String> all = new LinkedHashMap<>();
    all.put("Revision", revision().replaceFirst("(.{10}).*", "$1"));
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
    boolean inSeconds = result.unit().kind() != Unit.Kind.OTHER;
    return new Point(log, yardstick, inSeconds, result.servedBy().orElse("").intern());
  }
}
