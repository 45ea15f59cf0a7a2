package rsabench.run;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.plan.PairedCase;
import rsabench.results.Pairing;
import rsabench.results.Side;
import rsabench.results.Sides;

/** Measures pairs of forks, one on each side, and keeps the two sides' ledgers in step. */
final class Pairs {
  private final Session session;
  private final Sides<ForkLauncher> launchers;
  private final Sides<Ledger> ledgers;
  private final long seed;
  private final Random order;

  Pairs(Session session, Sides<ForkLauncher> launchers, Sides<Ledger> ledgers, long seed) {
    this.session = session;
    this.launchers = launchers;
    this.ledgers = ledgers;
    this.seed = seed;
    this.order = new Random(seed);
    session.commit(List.of(), this::save);
  }

  int count(PairedCase paired) {
    return ledgers.baseline().forks(paired.id()).size();
  }

  /** Adds a pair to a case. False if a fork ended badly, and then its partner's is dropped too. */
  boolean add(PairedCase paired, @Nullable Duration timeout, Progress progress) {
    // The fork that starts first has longer to compile, so neither side is always first.
    Side first = order.nextBoolean() ? Side.BASELINE : Side.CANDIDATE;
    List<ForkJob> jobs =
        Stream.of(first, first.other())
            .map(
                side ->
                    ForkJob.of(
                        launchers.get(side),
                        paired.planned(),
                        paired.turns(),
                        seed,
                        count(paired),
                        timeout))
            .toList();
    List<ForkOutcome> ran = Turns.run(jobs, 1, order, progress);
    Sides<ForkOutcome> outcomes = Sides.of(side -> ran.get(side == first ? 0 : 1));
    boolean whole = outcomes.stream().allMatch(ForkOutcome.Measured.class::isInstance);
    session.commit(
        ran,
        () -> {
          for (Side side : Side.values()) {
            ForkOutcome outcome = outcomes.get(side);
            if (outcome instanceof ForkOutcome.Failed failed) {
              progress.notice(
                  failed.kind()
                      + " on the "
                      + side.label()
                      + ": "
                      + paired.id().describe()
                      + ": "
                      + failed.reason());
            }
            boolean kept = whole || !(outcome instanceof ForkOutcome.Measured);
            ledgers
                .get(side)
                .add(kept ? Map.of(paired.id(), outcome) : Map.of(), Pairing.FEWEST_PAIRS);
          }
          save();
        });
    return whole;
  }

  private void save() {
    ledgers.stream().forEach(Ledger::save);
  }
}
