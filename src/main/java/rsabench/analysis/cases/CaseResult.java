package rsabench.analysis.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.stats.Estimate;
import rsabench.analysis.stats.Interval;
import rsabench.analysis.stats.Sample;
import rsabench.output.document.Cell;
import rsabench.results.Basis;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.Fork;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Mode;
import rsabench.results.Parameter;
import rsabench.results.Resource;
import rsabench.results.Unit;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Yardstick;

/** One case of one input, with its statistics. Two are the same only if they are one object. */
public final class CaseResult {
  public static final double CONFIDENCE = 0.95;

  /** A ratio closer to 1 is printed as 1.00. */
  private static final double SMALLEST_GAP = 0.005;

  private final String source;
  private final int copy;
  private final Measurement measurement;
  private final Evidence evidence;
  private final @Nullable RunRecord run;

  private final Map<String, String> notes;
  private final Siblings siblings;
  private final Unit unit;
  private final Summary summary;
  private final Map<Statistic, Estimate> estimates = new EnumMap<>(Statistic.class);
  private @Nullable Turns turns;

  /**
   * @param copy 1, or more where an input holds the same case again
   * @param independentShots each shot does its own random work, which outweighs what forks differ
   *     by
   */
  CaseResult(
      String source,
      int copy,
      Measurement measurement,
      boolean independentShots,
      @Nullable RunRecord run,
      Siblings siblings) {
    this.siblings = siblings;
    this.run = run;

    this.notes = notesOn(measurement.id(), run);
    this.source = source;
    this.copy = copy;
    this.measurement = measurement;

    this.unit = Unit.of(measurement.primary().unit());
    this.summary = Summary.of(measurement.primary());
    this.evidence = Evidence.of(measurement, summary, independentShots);
  }

  private static Map<String, String> notesOn(CaseId id, @Nullable RunRecord run) {
    for (CaseStatus status : run == null ? List.<CaseStatus>of() : run.cases()) {
      if (status.id().equals(id)) {
        return status.notes();
      }
    }
    return Map.of();
  }

  public String source() {
    return source;
  }

  /** The cores of its machine, or a container's quota if that is less. Only a run knows them. */
  public Optional<Double> usableCores() {
    return Optional.ofNullable(run).map(known -> known.environment().usableCores());
  }

  /** Whether so many threads would lack cores. One that waits for a token needs none. */
  public boolean lacksCoresFor(int threads) {
    return !Catalog.BUNDLED.runsOnDevice(id())
        && threads > Math.max(1, usableCores().orElse(Double.POSITIVE_INFINITY));
  }

  public int copy() {
    return copy;
  }

  public CaseId id() {
    return measurement.id();
  }

  /** Empty where it has no such parameter. */
  public String get(Parameter param) {
    return param.of(id());
  }

  /** The JCA provider and version that its forks really loaded, where a run noted them. */
  public Optional<String> servedBy() {
    return Optional.ofNullable(notes.get(CaseStatus.SERVED_BY));
  }

  /** Whether two shards of one run measured the two, perhaps on different machines. */
  public boolean isApartFrom(CaseResult other) {
    return source.equals(other.source) && !shard().equals(other.shard());
  }

  String shard() {
    return notes.getOrDefault(CaseStatus.SHARD, "");
  }

  Siblings siblings() {
    return siblings;
  }

  /** The best speed of the machine that measured it. */
  Optional<FullSpeed> machine() {
    return siblings.fullSpeed(this);
  }

  /** Its typical call at that speed, in seconds. Unknown unless the yardstick follows it. */
  public Interval atFullSpeed() {
    return machine().map(speed -> speed.timeOf(this)).orElse(Interval.UNKNOWN);
  }

  /** For a reader. */
  public String provider() {
    String served = notes.get(CaseStatus.SERVED_BY);
    return served == null
        ? get(Parameter.Common.PROVIDER)
        : Catalog.BUNDLED.providerName(id(), served);
  }

  public int number(Parameter param) {
    return param.number(id());
  }

  public Measurement measurement() {
    return measurement;
  }

  /** One of its secondary metrics as a case of its own, under this name. */
  public CaseResult secondary(String benchmark, Metric metric) {
    List<Fork> own = new ArrayList<>(metric.forks());
    for (int i = 0; own.size() == forks().size() && i < own.size(); i++) {
      own.set(i, new Fork(own.get(i).iterations(), forks().get(i).group()));
    }
    CaseId id = id().named(benchmark);
    Measurement alone =
        new Measurement(
            id, measurement.forkCount(), measurement.settings(), metric.withForks(own), Map.of());
    return new CaseResult(source, copy, alone, hasIndependentShots(), run, new Siblings());
  }

  public Evidence evidence() {
    return evidence;
  }

  public Basis basis() {
    return Basis.of(measurement);
  }

  Optional<RunRecord> run() {
    return Optional.ofNullable(run);
  }

  public boolean hasIndependentShots() {
    return evidence instanceof Evidence.Shots;
  }

  /** Whether its keys came from seeds that are spread over all amounts of work. */
  public boolean hasKnownKeys() {
    return knownWork().isPresent();
  }

  Optional<KnownWork> knownWork() {
    return Optional.ofNullable(evidence instanceof Evidence.Shots shots ? shots.known() : null);
  }

  /** What the yardstick read while a fork took its turns. */
  public Optional<Yardstick.Reading> yardstick(Fork fork) {
    if (run == null || run.yardstick() == null) {
      return Optional.empty();
    }
    return run.yardstick().groups().entrySet().stream()
        .filter(group -> run.groupName(group.getKey()).equals(fork.group()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  public Unit unit() {
    return unit;
  }

  public boolean isTime() {
    return unit.kind() == Unit.Kind.TIME;
  }

  /** Whether higher is faster. The unit decides, and for one that we do not know, the mode. */
  public boolean isRate() {
    return unit.kind() == Unit.Kind.RATE || (!isTime() && id().mode() == Mode.THROUGHPUT);
  }

  public Summary summary() {
    return summary;
  }

  public List<Fork> forks() {
    return measurement.primary().forks();
  }

  public @Nullable Integer forkCount() {
    return forks().isEmpty() || Objects.equals(measurement.forkCount(), 0)
        ? measurement.forkCount()
        : Integer.valueOf(forks().size());
  }

  /** In seconds a call or calls a second, so that any two cases compare. */
  public double value(Statistic statistic) {
    return statistic.of(summary) * unit.factor();
  }

  /** The mean time of a call on one of its threads, in any mode. */
  public double secondsPerCall() {
    return isRate() ? id().threads() / value(Statistic.MEAN) : value(Statistic.MEAN);
  }

  /** How many times as long this takes as another case, with a 95% interval. */
  public Interval over(CaseResult other, Statistic statistic) {
    return equals(other) ? Interval.bare(1) : Contrast.timeRatio(this, other, statistic).interval();
  }

  /** Whether the data cannot say which of the two is faster. */
  public boolean tiesWith(CaseResult other, Statistic statistic) {
    Interval ratio = over(other, statistic);
    return Math.abs(ratio.value() - 1) < SMALLEST_GAP || (ratio.low() <= 1 && ratio.high() >= 1);
  }

  /** Its value with a unit, for a sentence. */
  public String phrase(Statistic statistic) {
    return phrase(value(statistic), statistic);
  }

  /** Another value in the same unit. */
  String phrase(double value, Statistic statistic) {
    DisplayUnit shown = DisplayUnit.fitting(List.of(this), statistic);
    return Cell.measured(value / shown.size()).text() + " " + shown.label();
  }

  /** How many times as long it takes, for a sentence. */
  public String phraseOver(CaseResult other, Statistic statistic) {
    return marked(Cell.measured(over(other, statistic).value()), other).text();
  }

  /** Its ratio to another case, with a mark if they are of different shards. */
  public Cell marked(Cell ratio, CaseResult other) {
    return isApartFrom(other) ? ratio.withAside("across machines") : ratio;
  }

  /** Its value, with a 95% interval. */
  public Interval interval(Statistic statistic) {
    Interval bounds = logEstimate(statistic).interval(CONFIDENCE).exp();
    return new Interval(value(statistic), bounds.low(), bounds.high());
  }

  /** A field of its summary, in seconds if it is a time. */
  public double seconds(ToDoubleFunction<Summary> field) {
    return field.applyAsDouble(summary) * unit.factor();
  }

  /** What metering found, or NaN. */
  public double resource(Resource resource) {
    Metric metric = measurement.secondary().get(resource.metricName());
    return metric == null || metric.score() == null ? Double.NaN : metric.score();
  }

  /** The independent values that its interval rests on, in the unit of {@link #value}. */
  public double[] observations(Statistic statistic) {
    return values(evidence.parts(), statistic);
  }

  /** Every observation, in the unit of {@link #value}. */
  public Sample calls() {
    return Summary.pooled(measurement.primary().iterations()).times(unit.factor());
  }

  public double[] forkValues(Statistic statistic) {
    return values(forks().stream().map(Fork::iterations).toList(), statistic);
  }

  private double[] values(List<List<Iteration>> parts, Statistic statistic) {
    return Arrays.stream(statistic.ofEach(parts)).map(value -> value * unit.factor()).toArray();
  }

  Estimate logEstimate(Statistic statistic) {
    return ownLogEstimate(statistic).withErrorOfAtLeast(siblings.errorOfTimes(this, statistic));
  }

  Estimate ownLogEstimate(Statistic statistic) {
    // Iterations that were all printed as 0.002 do not show that the error is zero.
    double rounding = measurement.primary().resolution() / 2 / statistic.of(summary);
    return estimates.computeIfAbsent(
        statistic,
        unused ->
            evidence.error(statistic).withErrorOfAtLeast(rounding).at(Math.log(value(statistic))));
  }

  public Turns turns() {
    if (turns == null) {
      turns = new Turns(forks());
    }
    return turns;
  }
}
