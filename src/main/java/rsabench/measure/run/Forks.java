package rsabench.measure.run;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.IntStream;
import rsabench.fork.Parent;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.OneCore;
import rsabench.measure.process.Parallel;
import rsabench.results.CaseId;

/** The forks of one group: those that are alive, and what became of the others. */
final class Forks {
  private final List<ForkJob> jobs;
  private final List<List<Integer>> jvms;
  private final Map<Integer, LiveFork> live = new ConcurrentSkipListMap<>();
  private final Map<Integer, ForkOutcome> outcomes = new ConcurrentSkipListMap<>();

  /** A step of some forks, which fails for all of them or none. */
  private interface Step {
    void take() throws ForkFailure;
  }

  private record Start(Forks group, List<Integer> mates) {
    PlannedCase first() {
      return group.jobs.get(mates.get(0)).planned();
    }

    Duration expectedTime() {
      Duration time = Duration.ZERO;
      for (int index : mates) {
        time = time.plus(group.jobs.get(index).planned().expectedStart());
      }
      return time;
    }
  }

  /** Each list is the jobs of one JVM. */
  Forks(List<List<ForkJob>> byJvm) {
    jobs = new ArrayList<>();
    jvms = new ArrayList<>();
    for (List<ForkJob> mates : byJvm) {
      jvms.add(IntStream.range(jobs.size(), jobs.size() + mates.size()).boxed().toList());
      jobs.addAll(mates);
    }
  }

  /** Starts and warms the forks of several groups, on all the cores that their warm-up allows. */
  static void warm(List<Forks> groups, ForkCapacity capacity, Progress progress) {
    progress.stage(Progress.Stage.WARMING);
    List<Start> alone = new ArrayList<>();
    List<Start> byClock = new ArrayList<>();
    List<Start> byCount = new ArrayList<>();
    for (Forks group : groups) {
      for (List<Integer> mates : group.jvms) {
        Start start = new Start(group, mates);
        if (start.first().warmsByCount()) {
          byCount.add(start);
        } else if (start.first().warmsBesideOthers() && capacity.warmingByClock() > 1) {
          byClock.add(start);
        } else {
          alone.add(start);
        }
      }
    }
    // The longest first, since the last leaves cores idle.
    byCount.sort(Comparator.comparing(Start::expectedTime).reversed());
    startAll(alone, 1, progress);
    startAll(byClock, capacity.warmingByClock(), progress);
    startAll(byCount, capacity.warming(), progress);
  }

  List<ForkJob> jobs() {
    return List.copyOf(jobs);
  }

  /** Their places among the jobs. */
  List<Integer> alive() {
    return new ArrayList<>(live.keySet());
  }

  /** Keeps this thread on one core, with those that hand over and measure in the forks. */
  OneCore onOneCore() {
    Set<Long> pids = new HashSet<>();
    Set<String> threads = new HashSet<>(Parent.HANDING_OVER);

    live.forEach(
        (index, fork) -> {
          PlannedCase planned = jobs.get(index).planned();
          if (planned.fitsOneCore()) {
            fork.pid().ifPresent(pids::add);
            // JMH names a thread after its benchmark.
            threads.add(planned.id().benchmark());
          }
        });
    return new OneCore(pids, threads);
  }

  void takeTurn(int index) {
    attempt(List.of(index), requireNonNull(live.get(index))::takeTurn);
  }

  /** Ends them, and returns an outcome for each job, in order. */
  List<ForkOutcome> finish(int together) {
    Parallel.forEach(
        alive(),
        together,
        index ->
            attempt(
                List.of(index),
                () -> outcomes.put(index, requireNonNull(live.get(index)).finish())),
        index -> {});
    return List.copyOf(outcomes.values());
  }

  /** The cases of each shared JVM in which a fork has failed. */
  Set<CaseId> spoiledByMates() {
    Set<CaseId> spoiled = new HashSet<>();
    for (List<Integer> mates : jvms) {
      if (mates.size() > 1
          && mates.stream().anyMatch(index -> outcomes.get(index) instanceof ForkOutcome.Stopped)) {
        mates.forEach(index -> spoiled.add(jobs.get(index).planned().id()));
      }
    }
    return spoiled;
  }

  private static void startAll(List<Start> starts, int together, Progress progress) {
    Parallel.forEach(
        starts,
        together,
        each -> each.group.attempt(each.mates, () -> each.group.start(each.mates)),
        each -> progress.advance(each.expectedTime()));
  }

  private void start(List<Integer> mates) throws ForkFailure {
    ForkJob first = jobs.get(mates.get(0));
    List<LiveFork> started =
        mates.size() == 1
            ? List.of(first.launcher().start(first))
            : first.launcher().start(mates.stream().map(jobs::get).toList());
    for (int i = 0; i < mates.size(); i++) {
      live.put(mates.get(i), started.get(i));
    }
  }

  private void attempt(List<Integer> forks, Step step) {
    try {
      step.take();
    } catch (ForkFailure failure) {
      for (int index : forks) {
        live.remove(index);
        outcomes.put(index, failure.outcome());
      }
    }
  }
}
