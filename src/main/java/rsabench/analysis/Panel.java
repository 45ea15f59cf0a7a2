package rsabench.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rsabench.document.Figure;
import rsabench.results.Mode;
import rsabench.stats.Interval;

/** Cases that can share a table and an axis: one mode, one quantity, and the ways they differ. */
public final class Panel {
  private final String title;
  private final List<Dimension> dimensions;
  private final List<CaseResult> results;
  private final Map<List<String>, CaseResult> byCoordinates = new HashMap<>();
  private final Statistic statistic;
  private final @Nullable Reference reference;

  /** A baseline, found among a panel's own dimensions. */
  record Reference(Dimension dimension, String value) {
    Baseline baseline() {
      return new Baseline(dimension.name(), value);
    }
  }

  /**
   * @param pinned parameters to show even where they have one value
   * @param baselines in order of preference; failing all, ratios refer to the first column
   */
  Panel(String title, List<CaseResult> cases, Set<String> pinned, List<Baseline> baselines) {
    this.title = title;
    dimensions =
        Dimension.allOf(cases).stream()
            .filter(dimension -> dimension.size() > 1 || pinned.contains(dimension.name()))
            .toList();
    results =
        cases.stream()
            .sorted(
                dimensions.stream()
                    .map(dimension -> Comparator.<CaseResult>comparingInt(dimension::rank))
                    .reduce(Comparator::thenComparing)
                    .orElse(Comparator.comparingInt(unused -> 0)))
            .toList();
    results.forEach(result -> byCoordinates.put(coordinates(result, dimensions), result));
    boolean singleCalls = cases.get(0).id().mode() == Mode.SAMPLE_TIME;
    statistic =
        singleCalls && cases.stream().noneMatch(result -> Double.isNaN(result.summary().median()))
            ? Statistic.MEDIAN
            : Statistic.MEAN;
    reference = chooseReference(baselines);
  }

  public String title() {
    return title;
  }

  List<Dimension> dimensions() {
    return dimensions;
  }

  public List<CaseResult> results() {
    return results;
  }

  /** The median of single calls, which a stall cannot move; otherwise the mean, JMH's score. */
  public Statistic statistic() {
    return statistic;
  }

  Mode mode() {
    return results.get(0).id().mode();
  }

  boolean isRate() {
    return results.get(0).isRate();
  }

  Scale scale() {
    return Scale.fitting(results, statistic);
  }

  /** What the values are, for a heading or an axis: "Median time per call". */
  String quantity() {
    return statistic.heading()
        + switch (results.get(0).unit().kind()) {
          case TIME -> " time per call";
          case RATE -> " throughput";
          case OTHER -> " score";
        };
  }

  Optional<Reference> reference() {
    return Optional.ofNullable(reference);
  }

  Optional<Dimension> dimension(String name) {
    return dimensions.stream().filter(dimension -> dimension.name().equals(name)).findFirst();
  }

  List<Dimension> without(Dimension excluded) {
    return dimensions.stream().filter(dimension -> !dimension.equals(excluded)).toList();
  }

  /**
   * The dimension to lay side by side: the inputs, else words before numbers, and few before many.
   */
  Optional<Dimension> across() {
    return dimension(Dimension.INPUT)
        .or(
            () ->
                dimensions.stream()
                    .filter(dimension -> dimension.size() > 1)
                    .min(
                        Comparator.comparing((Dimension d) -> d.size() > Figure.MAX_SERIES)
                            .thenComparing(Dimension::isNumeric)
                            .thenComparing(Dimension::size)));
  }

  /** The cases in lists that differ in one dimension alone. */
  List<List<CaseResult>> along(Dimension dimension) {
    List<Dimension> others = without(dimension);
    return Lists.grouped(results, result -> coordinates(result, others));
  }

  /** The case that has another value in one dimension, and is otherwise the same. */
  Optional<CaseResult> counterpart(CaseResult result, Dimension dimension, String value) {
    List<String> coordinates = new ArrayList<>(coordinates(result, dimensions));
    coordinates.set(dimensions.indexOf(dimension), value);
    return Optional.ofNullable(byCoordinates.get(coordinates));
  }

  /** A case over its baseline, if it has one. */
  Optional<Interval> ratio(CaseResult result) {
    return reference()
        .flatMap(chosen -> counterpart(result, chosen.dimension(), chosen.value()))
        .map(
            baseline ->
                baseline.equals(result)
                    ? Interval.bare(1)
                    : Contrast.ratio(result, baseline, statistic));
  }

  /** Names a case by its values in these dimensions. */
  static String phrase(CaseResult result, List<Dimension> dimensions) {
    return dimensions.stream()
        .map(dimension -> dimension.phrase(dimension.of(result)))
        .collect(Collectors.joining(", "));
  }

  private static List<String> coordinates(CaseResult result, List<Dimension> dimensions) {
    return dimensions.stream().map(dimension -> dimension.of(result)).toList();
  }

  private @Nullable Reference chooseReference(List<Baseline> baselines) {
    for (Baseline baseline : baselines) {
      for (Dimension dimension : dimensions) {
        if (dimension.name().equals(baseline.name())
            && dimension.has(baseline.value())
            && dimension.size() > 1) {
          return new Reference(dimension, baseline.value());
        }
      }
    }
    return across().map(first -> new Reference(first, first.values().get(0))).orElse(null);
  }
}
