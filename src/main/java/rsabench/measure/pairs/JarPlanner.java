package rsabench.measure.pairs;

import static java.util.Objects.requireNonNull;
import static rsabench.results.BadInputException.refusal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.measure.jmh.DeclaredBenchmark;
import rsabench.measure.jmh.JarContents;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Selection;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.plan.WholeFork;
import rsabench.results.Basis;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.JmhVersion;
import rsabench.results.MetricChoice;
import rsabench.results.Mode;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.Unit;

/** Plans a live comparison from what each side's jar holds. It starts no fork. */
record JarPlanner(Sides<JarContents> contents, LiveSettings settings, int cores) {
  /** Where a benchmark declares nothing, JMH's own default would take 50 s. */
  private static final DeclaredBenchmark.Phase USUAL_MEASUREMENT =
      new DeclaredBenchmark.Phase(2, Duration.ofSeconds(1));

  private static final Duration JMH_TIMEOUT = Duration.ofMinutes(10);

  /** The cases that the jars' own annotations declare. */
  PairedPlan declared(Selection selection) {
    Sides<Map<CaseId, DeclaredBenchmark>> cases = contents.map(each -> each.cases(selection));
    List<CaseId> common =
        cases.baseline().keySet().stream().filter(cases.candidate()::containsKey).toList();
    requireAny(common);
    selection.requireKnown(common);
    Sides<Map<CaseId, String>> skipped = Sides.of(side -> new LinkedHashMap<>());
    for (Side side : Side.values()) {
      for (CaseId id : cases.get(side).keySet()) {
        if (!cases.get(side.other()).containsKey(id)) {
          skipped.get(side).put(id, onlyOn(side));
        }
      }
    }
    return new PairedPlan(
        common.stream()
            .map(id -> paired(id, cases.map(side -> requireNonNull(side.get(id)))))
            .toList(),
        skipped);
  }

  /** One of our suites, as far as both jars have its benchmarks. */
  PairedPlan suite(Plan plan) {
    List<PairedCase> common = new ArrayList<>();
    Sides<Map<CaseId, String>> skipped = Sides.of(side -> new LinkedHashMap<>());
    for (PlannedCase planned : plan.cases()) {
      List<Side> having =
          Stream.of(Side.values()).filter(side -> contents.get(side).has(planned.id())).toList();
      if (having.size() == 2) {
        common.add(paired(planned));
      } else {
        having.forEach(side -> skipped.get(side).put(planned.id(), onlyOn(side)));
      }
    }
    requireAny(common);
    skipped.stream().forEach(own -> own.putAll(plan.skipped()));
    return new PairedPlan(common, skipped);
  }

  private PairedCase paired(PlannedCase ours) {
    PlannedCase warmed = warmed(ours);
    if (settings.metric() == null) {
      return PairedCase.of(Sides.of(side -> warmed), ScheduleReason.OURS);
    }
    int iterations =
        ours.id().mode() == Mode.SINGLE_SHOT
            ? PairedCase.turns(ours)
            : USUAL_MEASUREMENT.iterations();
    return PairedCase.of(
        Sides.of(
            side ->
                warmed
                    .withTurns(iterations)
                    .asWhole(whole(USUAL_MEASUREMENT.time(), null, List.of()))),
        ScheduleReason.METRIC);
  }

  private PairedCase paired(CaseId key, Sides<DeclaredBenchmark> declared) {
    CaseId id = key.in(declared.baseline().mode());
    Basis.requireSameBatches(
        id,
        declared.map(
            each -> new Basis(id.mode(), id.threads(), Unit.of(""), "" + each.batchSize(), true)));
    ScheduleReason reason = Collections.max(declared.stream().map(this::reason).toList());
    return PairedCase.of(declared.map(each -> warmed(asDeclared(id, each))), reason);
  }

  private ScheduleReason reason(DeclaredBenchmark declared) {
    if (declared.mode() == Mode.SINGLE_SHOT) {
      return ScheduleReason.SINGLE_SHOTS;
    } else if (!declared.members().isEmpty()) {
      return ScheduleReason.GROUP;
    } else if (declared.hasIterationFixture()) {
      return ScheduleReason.ITERATION_STATE;
    } else if (declared.batchSize() > 1) {
      return ScheduleReason.BATCHES;
    } else if (declared.threads() > cores) {
      return ScheduleReason.MANY_THREADS;
    }
    return settings.metric() == null ? ScheduleReason.UNTRIED : ScheduleReason.METRIC;
  }

  private PlannedCase asDeclared(CaseId id, DeclaredBenchmark declared) {
    DeclaredBenchmark.Phase warmUp = declared.warmUp();
    DeclaredBenchmark.Phase measurement =
        Objects.requireNonNullElse(declared.measurement(), USUAL_MEASUREMENT);
    PlannedCase planned =
        new PlannedCase(id, Duration.ZERO, Duration.ZERO)
            .withTurns(measurement.iterations())
            .asWhole(whole(measurement.time(), declared.timeout(), declared.members()));
    if (id.mode() == Mode.SINGLE_SHOT) {
      return planned.withWarmUp(new WarmUp.ByShots(requireNonNull(warmUp).iterations()));
    }
    // The annotations on our own benchmarks are for JMH's main, and far longer than they need.
    return warmUp == null || Catalog.BUNDLED.has(id)
        ? planned
        : planned.withWarmUp(new WarmUp.Declared(warmUp.iterations(), warmUp.time()));
  }

  /** How cold a single shot is, is its author's choice. */
  private PlannedCase warmed(PlannedCase planned) {
    return settings.warmUp() == null || planned.id().mode() == Mode.SINGLE_SHOT
        ? planned
        : planned.withWarmUp(WarmUp.ByClock.lasting(settings.warmUp(), planned.call()));
  }

  private WholeFork whole(Duration declared, @Nullable Duration timeout, List<String> members) {
    Duration iteration = Objects.requireNonNullElse(settings.iteration(), declared);
    // JMH must interrupt a blocked call before the fork counts as hung.
    Duration usual =
        settings.timeout() == null ? JMH_TIMEOUT : settings.timeout().plus(iteration).dividedBy(2);
    MetricChoice metric = settings.metric();
    Set<String> metrics = new LinkedHashSet<>(members);
    metrics.add(MetricChoice.ALLOCATION);
    if (metric != null) {
      metrics.add(metric.name());
    }
    List<String> profilers = new ArrayList<>(settings.profilers());
    boolean gc =
        (metric != null && metric.name().startsWith("gc."))
            || contents.stream()
                .allMatch(
                    each ->
                        each.jmh().filter(JmhVersion::countsAllocationWithoutPause).isPresent());
    if (gc && profilers.stream().noneMatch(name -> name.matches("gc(:.*)?"))) {
      profilers.add("gc");
    }
    return new WholeFork(
        iteration, Objects.requireNonNullElse(timeout, usual), profilers, List.copyOf(metrics));
  }

  private static String onlyOn(Side side) {
    return "Only the " + side.label() + " has it.";
  }

  private static void requireAny(List<?> common) {
    if (common.isEmpty()) {
      throw refusal("pairs/nothing-in-common");
    }
  }
}
