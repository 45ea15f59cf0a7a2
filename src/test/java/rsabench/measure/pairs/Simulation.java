package rsabench.measure.pairs;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import rsabench.analysis.gate.ComparisonResult;
import rsabench.analysis.gate.Schedule;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.WholeFork;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.run.Checkpoint;
import rsabench.measure.run.Progress;
import rsabench.results.CaseId;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Mode;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.Thresholds;
import rsabench.results.run.Pairing;
import rsabench.results.run.Request;
import rsabench.results.run.RunKind;
import rsabench.results.run.RunRecord;
import rsabench.results.store.RunFolder;
import rsabench.support.Runs;
import rsabench.support.SilentProgress;

/**
 * The real loop, trial and rule, on pairs that are drawn at random and never saved.
 *
 * @param inTurns the ratio that turns show, with the error of one pair
 * @param inWholeForks the same for whole forks
 */
record Simulation(Random random, Truth inTurns, Truth inWholeForks) implements PairRunner {
  static final double THRESHOLD = 0.05;

  /** The time is the baseline's. Half of all forks find the machine so many times slower. */
  record Truth(double ratio, double noise, double time, double slowSpell) {
    Truth(double ratio, double noise, double time) {
      this(ratio, noise, time, 1);
    }

    Truth(double ratio, double noise) {
      this(ratio, noise, 1);
    }
  }

  static PairedCase planned(CaseId id, ScheduleReason reason) {
    PlannedCase whole =
        new PlannedCase(id, Duration.ZERO, Duration.ZERO)
            .withTurns(2)
            .asWhole(
                new WholeFork(Duration.ofSeconds(1), Duration.ofMinutes(1), List.of(), List.of()));
    return PairedCase.of(Sides.of(side -> whole), reason);
  }

  private static Sides<Checkpoint> checkpoints(PairedPlan plan) {
    return records(plan, THRESHOLD)
        .map(record -> new Checkpoint(new RunFolder(Path.of("unsaved")), record, List.of()));
  }

  static Sides<RunRecord> records(PairedPlan plan, double threshold) {
    RunRecord shared =
        RunRecord.start(
            new Request(List.of(), Map.of(), null, "paired", 1, false).as(RunKind.COMPARISON),
            Runs.MACHINE,
            List.of());
    return Sides.of(
        side ->
            shared.asSide(
                new Pairing(side, "fake", new Thresholds(threshold), null),
                Runs.MACHINE,
                plan.statuses(side)));
  }

  ComparisonResult compare(int cases, ScheduleReason reason) {
    return compare(cases, reason, true);
  }

  ComparisonResult compare(int cases, ScheduleReason reason, boolean timeLeft) {
    PairedPlan plan =
        new PairedPlan(
            IntStream.range(0, cases)
                .mapToObj(
                    i -> planned(new CaseId("a.B.c" + i, Mode.AVERAGE_TIME, 1, Map.of()), reason))
                .toList(),
            Sides.of(side -> Map.of()));
    Sides<Checkpoint> checkpoints = checkpoints(plan);
    Progress progress = new SilentProgress();
    new GateLoop(
            this,
            new Pairs(checkpoints, (outcomes, change) -> change.run(), progress),
            new Thresholds(THRESHOLD),
            work -> timeLeft,
            progress)
        .run(plan);
    return ComparisonResult.of(checkpoints.map(Checkpoint::results), null, null);
  }

  @Override
  public Pair run(PairedCase planned, int index) {
    Truth truth = planned.schedule() == Schedule.TURNS ? inTurns : inWholeForks;
    return new Pair(
        Sides.of(
            side -> {
              double time =
                  truth.time
                      * (truth.slowSpell > 1 && random.nextBoolean() ? truth.slowSpell : 1)
                      * (side == Side.BASELINE ? 1 : truth.ratio)
                      * Math.exp(truth.noise / Math.sqrt(2) * random.nextGaussian());
              return new ForkOutcome.Measured(
                  new Measurement(
                      planned.id(),
                      1,
                      Map.of(),
                      Metric.ofFork("us/op", List.of(Iteration.of(time))),
                      Map.of()),
                  Map.of());
            }),
        Optional.empty(),
        Duration.ofSeconds(1));
  }

  @Override
  public PairedCase probe(PairedCase untried) {
    return untried.inTurns(Mode.SAMPLE_TIME, Duration.ZERO, Duration.ZERO);
  }
}
