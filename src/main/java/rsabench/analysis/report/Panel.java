package rsabench.analysis.report;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Contrast;
import rsabench.analysis.cases.DisplayUnit;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Cell;
import rsabench.output.document.Figure;
import rsabench.results.Mode;

/** Cases that can share a table and an axis: one mode, one quantity, and the ways they differ. */
public final class Panel {
  private final String title;
  private final List<Dimension> dimensions;
  private final List<Dimension> ofReport;
  private final CaseSet cases;
  private final Map<CaseResult, CaseResult> baselines = new HashMap<>();
  private final DisplayUnit unit;
  private final Statistic statistic;
  private final @Nullable Reference reference;

  /** A baseline, found among a panel's own dimensions. */
  record Reference(Dimension dimension, String value) {
    RatioReference baseline() {
      return new RatioReference(dimension.name(), value);
    }
  }

  /**
   * @param pinned parameters to show even where they have one value
   * @param references in order of preference; failing all, ratios refer to the first column
   */
  public Panel(
      String title, List<CaseResult> results, Set<String> pinned, List<RatioReference> references) {
    this(title, results, pinned, references, List.of());
  }

  /** One of several, given the dimensions of all their cases together. */
  Panel(
      String title,
      List<CaseResult> results,
      Set<String> pinned,
      List<RatioReference> references,
      List<Dimension> ofReport) {
    this.title = title;
    this.ofReport = ofReport;
    dimensions =
        Dimension.allOf(results).stream()
            .filter(dimension -> dimension.size() > 1 || pinned.contains(dimension.name()))
            .toList();
    Comparator<CaseResult> byRanks =
        Comparator.comparing(
            result -> dimensions.stream().mapToInt(each -> each.rank(result)).toArray(),
            Arrays::compare);
    cases = new CaseSet(results.stream().sorted(byRanks).toList());
    statistic = Statistic.of(results);
    unit = DisplayUnit.fitting(cases.all(), statistic);
    reference = chooseReference(references);
    if (reference != null) {
      baselines.putAll(counterparts(reference.dimension(), reference.value()));
    }
  }

  public String title() {
    return title;
  }

  List<Dimension> dimensions() {
    return dimensions;
  }

  public CaseSet cases() {
    return cases;
  }

  public List<CaseResult> results() {
    return cases.all();
  }

  public Statistic statistic() {
    return statistic;
  }

  Mode mode() {
    return cases.any().id().mode();
  }

  boolean isRate() {
    return cases.any().isRate();
  }

  public DisplayUnit unit() {
    return unit;
  }

  /** A case's value with its interval, in the unit that the panel shows. */
  Interval shown(CaseResult result) {
    return unit.interval(result, statistic);
  }

  /** What the values are, for a heading or an axis: "Median time per call". */
  String quantity() {
    return statistic.heading()
        + switch (cases.any().unit().kind()) {
          case TIME -> " time per call";
          case RATE -> " throughput";
          case OTHER -> " score";
        };
  }

  Optional<Reference> reference() {
    return Optional.ofNullable(reference);
  }

  public Optional<Dimension> dimension(String name) {
    return dimensions.stream().filter(dimension -> dimension.name().equals(name)).findFirst();
  }

  Optional<Dimension> inputs() {
    return dimensions.stream().filter(dimension -> dimension.is(Dimension.INPUT)).findFirst();
  }

  /** The report's inputs, if it has several, though this panel may lack some. */
  Optional<Dimension> inputsOfReport() {
    return ofReport.stream()
        .filter(each -> each.is(Dimension.INPUT) && each.size() > 1)
        .findFirst();
  }

  /** A case's place among all the values that a parameter has in the report. */
  int rankInReport(Dimension own, CaseResult result) {
    return ofReport.stream()
        .filter(
            each ->
                each.name().equals(own.name())
                    && !own.is(Dimension.BENCHMARK)
                    && each.has(own.of(result)))
        .findFirst()
        .orElse(own)
        .rank(result);
  }

  List<Dimension> without(Dimension excluded) {
    return dimensions.stream().filter(dimension -> !dimension.equals(excluded)).toList();
  }

  /**
   * The dimension to lay side by side: the inputs, else words before numbers, and few before many.
   */
  Optional<Dimension> across() {
    Comparator<Dimension> best =
        Comparator.comparing((Dimension each) -> each.size() > Figure.MAX_SERIES)
            .thenComparing(Dimension::isNumeric)
            .thenComparing(Dimension::size);
    return inputs().or(() -> dimensions.stream().filter(each -> each.size() > 1).min(best));
  }

  /** The cases in sets that differ in one dimension alone. */
  List<CaseSet> along(Dimension dimension) {
    List<Dimension> others = without(dimension);
    return cases.groupBy(result -> others.stream().map(each -> each.of(result)).toList());
  }

  /** For each case, the one that has this value in one dimension and is otherwise the same. */
  Map<CaseResult, CaseResult> counterparts(Dimension dimension, String value) {
    Map<CaseResult, CaseResult> found = new LinkedHashMap<>();
    for (CaseSet line : along(dimension)) {
      line.where(dimension::of, value)
          .first()
          .ifPresent(other -> line.all().forEach(result -> found.put(result, other)));
    }
    return found;
  }

  /** A case over its baseline, or unknown without one. */
  Interval ratio(CaseResult result) {
    CaseResult baseline = baselines.get(result);
    if (baseline == null) {
      return Interval.UNKNOWN;
    }
    return baseline.equals(result)
        ? Interval.bare(1)
        : Contrast.ratio(result, baseline, statistic).interval();
  }

  Optional<CaseResult> baselineOf(CaseResult result) {
    return Optional.ofNullable(baselines.get(result)).filter(other -> !other.equals(result));
  }

  Cell ratioCell(CaseResult result) {
    return result.marked(TableBuilder.cell(ratio(result)), baselines.getOrDefault(result, result));
  }

  /** Names a case by what tells it from the others. */
  String name(CaseResult result) {
    return dimensions.stream().map(each -> each.phrase(result)).collect(Collectors.joining(", "));
  }

  private @Nullable Reference chooseReference(List<RatioReference> references) {
    for (RatioReference baseline : references) {
      for (Dimension each : dimensions) {
        if (each.name().equals(baseline.name()) && each.has(baseline.value()) && each.size() > 1) {
          return new Reference(each, baseline.value());
        }
      }
    }
    return across().map(first -> new Reference(first, first.values().get(0))).orElse(null);
  }
}
