package rsabench.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rsabench.plan.PairedCase;
import rsabench.plan.PairedPlan;
import rsabench.results.CaseId;
import rsabench.results.Pairing;
import rsabench.results.RunFolder;
import rsabench.results.RunRecord;
import rsabench.results.Sides;

/**
 * Measures a live comparison: every case to its first look, then only those still undecided.
 *
 * @param affordable whether there is time left for work of this length
 * @param undecided judges what has been saved so far
 */
public record PairedRun(
    PairedPlan plan,
    Predicate<Duration> affordable,
    Supplier<Set<CaseId>> undecided,
    @Nullable Duration timeout,
    Progress progress) {
  /** Fills both sides' folders, saving after each pair. */
  public void complete(
      Session session,
      Sides<Subject> subjects,
      Sides<RunFolder> folders,
      Sides<RunRecord> openings) {
    complete(
        new Pairs(
            session,
            subjects.map(session::launcher),
            Sides.of(side -> new Ledger(folders.get(side), openings.get(side), List.of())),
            openings.baseline().request().seed()));
  }

  void complete(Pairs pairs) {
    Map<PairedCase, Duration> spent = new HashMap<>();
    List<PairedCase> open = new ArrayList<>(plan.cases());
    progress.begin(plan.expectedTime(Pairing.FEWEST_PAIRS));
    // Pass by pass, so that a case's pairs are spread over the run.
    for (int pass = 0; pass < Pairing.FEWEST_PAIRS; pass++) {
      open.removeIf(paired -> !addPair(pairs, paired, spent));
    }
    for (int look : Pairing.LOOKS.subList(1, Pairing.LOOKS.size())) {
      Set<CaseId> wanted = open.isEmpty() ? Set.of() : undecided.get();
      open.removeIf(paired -> !wanted.contains(paired.id()));
      progress.begin(
          open.stream()
              .map(c -> c.expectedPair().multipliedBy((long) look - pairs.count(c)))
              .reduce(Duration.ZERO, Duration::plus));
      open.removeIf(paired -> !reach(look, pairs, paired, spent));
    }
    progress.end();
  }

  /** All the pairs up to the next look or none, since a verdict between looks would be one more. */
  private boolean reach(int look, Pairs pairs, PairedCase paired, Map<PairedCase, Duration> spent) {
    int done = pairs.count(paired);
    boolean going =
        affordable.test(
            spent
                .getOrDefault(paired, Duration.ZERO)
                .dividedBy(done)
                .multipliedBy((long) look - done));
    while (going && pairs.count(paired) < look) {
      going = addPair(pairs, paired, spent);
    }
    return going;
  }

  private boolean addPair(Pairs pairs, PairedCase paired, Map<PairedCase, Duration> spent) {
    progress.group("pair " + (pairs.count(paired) + 1) + ", " + paired.id().describe());
    long start = System.nanoTime();
    boolean whole = pairs.add(paired, timeout, progress);
    spent.merge(paired, Duration.ofNanos(System.nanoTime() - start), Duration::plus);
    return whole;
  }
}
