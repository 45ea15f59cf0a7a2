package rsabench.measure.load;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.Checkpoint;
import rsabench.measure.run.Progress;
import rsabench.measure.run.Session;
import rsabench.measure.run.SuspendWatch;
import rsabench.output.document.Numbers;
import rsabench.results.CaseId;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.run.LoadResult;
import rsabench.results.run.LoadStep;
import rsabench.results.run.Request;
import rsabench.results.run.RunRecord;
import rsabench.results.store.RunFolder;

/**
 * Loads the cases of a plan. Those of a group take turns, so that they meet the same machine.
 *
 * @param rate the one to try; without it, rising shares of each case's most
 * @param step how long each rate is offered
 */
public record LoadRun(
    Plan plan, int threads, @Nullable Double rate, Duration step, long seed, Progress progress) {
  public static final String NAME = Request.LOAD;

  public static final int MOST_THREADS = 256;

  /** The share of the most that a report suggests planning for, as the adviser does. */
  public static final double PLANNED_SHARE = 0.7;

  public static final List<Double> SHARES = List.of(0.25, 0.5, PLANNED_SHARE, 0.85, 0.95);
  private static final Duration WARM_UP = Duration.ofSeconds(6);
  private static final Duration SPELL = Duration.ofSeconds(1);
  private static final Duration SHORT_SPELL = Duration.ofMillis(100);
  private static final int FIRST_SPELLS = 6;
  private static final int SHORT_SPELLS = 20;

  /** A case's JVM, and what it has measured so far. */
  private record Live(
      CaseId id,
      LoadTarget target,
      List<Iteration> alone,
      List<Double> flatOut,
      List<LoadStep> steps) {
    LoadResult result(int threads) {
      return new LoadResult(id, threads, flatOut, steps);
    }
  }

  private interface Turn {
    void take(Live live) throws ForkFailure;
  }

  public Duration expectedTime() {
    Duration each =
        WARM_UP
            .plus(SPELL.multipliedBy(4L + FIRST_SPELLS))
            .plus(SHORT_SPELL.multipliedBy(SHORT_SPELLS))
            .plus(step.plus(SPELL).multipliedBy(shares().size()));
    return each.multipliedBy(plan.cases().size());
  }

  /** Saves after each group of at most so many cases. */
  public void measure(
      Session session,
      JvmSpec jvm,
      Class<? extends CallSource> source,
      @Nullable Duration timeout,
      int alive,
      RunFolder folder,
      RunRecord record) {
    measure(
        session,
        planned ->
            new LoadProcess(
                session,
                jvm,
                new LoadTask.SetUp(source, planned.id(), threads),
                timeout == null ? planned.silenceTimeout() : timeout),
        alive,
        folder,
        record);
  }

  void measure(
      Session session,
      LoadTarget.Launcher launcher,
      int alive,
      RunFolder folder,
      RunRecord record) {
    Checkpoint checkpoint = new Checkpoint(folder, record, List.of());
    List<LoadResult> results = new ArrayList<>();
    Runnable save =
        () -> {
          folder.save(results);
          checkpoint.save();
        };
    session.commit(List.of(), save);
    progress.begin(expectedTime());
    for (List<PlannedCase> group :
        Plan.groups(plan.map(each -> each.inGroup(NAME)).cases(), alive)) {
      Map<CaseId, ForkOutcome> outcomes = new LinkedHashMap<>();
      List<Live> measured =
          SuspendWatch.unbroken(
              progress,
              () -> {
                outcomes.clear();
                List<Live> loaded = loaded(started(group, launcher, outcomes), outcomes);
                loaded.forEach(each -> each.target.close());
                return loaded;
              });
      for (Live live : measured) {
        results.add(live.result(threads));
        Measurement alone =
            new Measurement(
                live.id,
                1,
                Map.of("tool", "RSA Bench load"),
                Metric.ofFork("us/op", live.alone),
                Map.of());
        outcomes.put(live.id, new ForkOutcome.Measured(alone, live.target.notes()));
      }
      session.commit(
          List.copyOf(outcomes.values()),
          () -> {
            checkpoint.add(outcomes, id -> 1, Optional.empty());
            save.run();
          });
    }
    progress.end();
  }

  private List<Live> started(
      List<PlannedCase> group, LoadTarget.Launcher launcher, Map<CaseId, ForkOutcome> outcomes) {
    progress.group("warming up");
    List<Live> live = new ArrayList<>();
    for (PlannedCase planned : group) {
      try {
        LoadTarget target = launcher.start(planned);
        // On one thread first, which leaves the compiler a core.
        target.alone(WARM_UP);
        target.offer(target.flatOut(SPELL) / 2, SPELL.multipliedBy(2), seed);
        live.add(
            new Live(
                planned.id(), target, new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
      } catch (ForkFailure failure) {
        outcomes.put(planned.id(), announced(planned.id(), failure));
      }
      progress.advance(WARM_UP.plus(SPELL.multipliedBy(4)));
    }
    return live;
  }

  private List<Live> loaded(List<Live> live, Map<CaseId, ForkOutcome> outcomes) {
    Random order = new Random(seed);
    BiConsumer<Duration, Turn> round = (length, turn) -> round(live, order, length, turn, outcomes);
    Turn flatOut = each -> each.flatOut.add(each.target.flatOut(SPELL));
    progress.group("finding the most calls a second");
    IntStream.range(0, SHORT_SPELLS)
        .forEach(
            i -> round.accept(SHORT_SPELL, each -> each.alone.add(each.target.alone(SHORT_SPELL))));
    IntStream.range(0, FIRST_SPELLS).forEach(i -> round.accept(SPELL, flatOut));
    Map<CaseId, Double> most =
        live.stream()
            .collect(Collectors.toMap(Live::id, each -> each.result(threads).maxPerSecond()));
    for (double share : shares()) {
      progress.group(
          "offering "
              + (rate == null
                  ? Numbers.percent(share) + " of the highest rate"
                  : Numbers.exact(rate) + " calls a second"));
      round.accept(
          step,
          each ->
              each.steps.add(
                  each.target.offer(
                      rate == null ? share * requireNonNull(most.get(each.id)) : rate,
                      step,
                      order.nextLong())));
      // The machine's speed drifts, so the most is taken over the whole run.
      round.accept(SPELL, flatOut);
    }
    return live;
  }

  /** A turn for each case, in a new order. One that fails leaves. */
  private void round(
      List<Live> live,
      Random order,
      Duration length,
      Turn turn,
      Map<CaseId, ForkOutcome> outcomes) {
    List<Live> due = new ArrayList<>(live);
    Collections.shuffle(due, order);
    for (Live each : due) {
      try {
        turn.take(each);
      } catch (ForkFailure failure) {
        live.remove(each);
        outcomes.put(each.id, announced(each.id, failure));
      }
      progress.advance(length);
    }
  }

  private ForkOutcome announced(CaseId id, ForkFailure failure) {
    progress.notice(failure.outcome().notice("", id));
    return failure.outcome();
  }

  private List<Double> shares() {
    return rate == null ? SHARES : List.of(1.0);
  }
}
