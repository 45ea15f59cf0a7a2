package rsabench.measure.pairs;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.gate.Schedule;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.Progress;
import rsabench.measure.run.SuspendWatch;
import rsabench.measure.run.TurnScheduler;
import rsabench.measure.run.YardstickTimer;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.secrets.Masking;

/** Runs pairs of forks, with the sides in balanced random order. */
record ForkPairRunner(
    Sides<ForkLauncher> launchers,
    Supplier<YardstickTimer> yardsticks,
    long seed,
    @Nullable Duration timeout,
    Masking masking,
    Progress progress)
    implements PairRunner {
  @Override
  public Pair run(PairedCase planned, int index) {
    return SuspendWatch.unbroken(progress, () -> measure(planned, index));
  }

  private Pair measure(PairedCase planned, int index) {
    long start = System.nanoTime();
    String shown = masking.apply(planned.id()).describe();
    progress.group("pair " + (index + 1) + " in " + planned.schedule().label() + ", " + shown);
    // Going first may help or harm, so of every two pairs each side is first in one.
    SplittableRandom random =
        new SplittableRandom(Objects.hash(seed, planned.id().describe(), index / 2));
    Side first = random.nextBoolean() == (index % 2 == 0) ? Side.BASELINE : Side.CANDIDATE;
    ForkJob one = job(first, planned, index);
    ForkJob other = job(first.other(), planned, index);
    List<List<ForkJob>> groups =
        planned.schedule() == Schedule.TURNS
            ? List.of(List.of(one, other))
            : List.of(List.of(one), List.of(other));
    YardstickTimer yardstick = yardsticks.get();
    Random order = new Random(random.nextLong() + index);
    List<ForkOutcome> ran = new ArrayList<>();
    groups.forEach(group -> ran.addAll(TurnScheduler.run(group, 1, order, yardstick, progress)));
    return new Pair(
        Sides.of(side -> ran.get(side == first ? 0 : 1)),
        yardstick.reading(),
        Duration.ofNanos(System.nanoTime() - start));
  }

  @Override
  public PairedCase probe(PairedCase untried) {
    progress.group("trying turns, " + masking.apply(untried.id()).describe());
    PairedCase found =
        SuspendWatch.unbroken(progress, () -> new Probe(launchers, untried, timeout).run());
    progress.advance(Probe.EXPECTED_TIME);
    return found;
  }

  private ForkJob job(Side side, PairedCase pair, int index) {
    PlannedCase planned = pair.sides().get(side);
    return ForkJob.of(
        launchers.get(side), planned, PairedCase.turns(planned), seed, index, timeout);
  }
}
