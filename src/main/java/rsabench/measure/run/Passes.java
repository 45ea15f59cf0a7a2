package rsabench.measure.run;

import static java.util.Objects.requireNonNull;
import static rsabench.text.Sentences.say;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rsabench.measure.plan.Grouping;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Profile;
import rsabench.measure.process.ForkOutcome;
import rsabench.results.CaseId;

/**
 * Measures a plan in passes: the first gives every case a fork, and each later one adds another.
 */
public final class Passes {
  private final Run run;
  private final Plan plan;
  private final Profile profile;
  private final ForkCapacity capacity;
  private final @Nullable Duration timeout;
  private final ForkLauncher launcher;
  private final Supplier<YardstickTimer> yardsticks;
  private final Random order;

  /** Groups that warmed up beside an earlier one, and wait for their turns. */
  private final Map<List<PlannedCase>, Forks> warm = new HashMap<>();

  /** The cases of any shared JVM that has failed. */
  private final Set<CaseId> inOwnJvms = new HashSet<>();

  /** Until a first answer is out, no group waits for cores that others have taken. */
  private boolean answered;

  private record Taken(Forks forks, List<ForkOutcome> outcomes, YardstickTimer yardstick) {}

  /**
   * @param capacity what the machine can hold
   * @param timeout replaces each case's own limit on silence
   */
  public Passes(
      Run run,
      Plan plan,
      Profile profile,
      ForkCapacity capacity,
      @Nullable Duration timeout,
      ForkLauncher launcher,
      Supplier<YardstickTimer> yardsticks) {
    this.run = run;
    this.plan = plan;
    this.profile = profile;
    this.capacity = capacity;
    this.timeout = timeout;
    this.launcher = launcher;
    this.yardsticks = yardsticks;
    this.order = new Random(checkpoint().seed());
  }

  /**
   * Measures whatever the checkpoint still lacks, in the plan's order, and saves after each group.
   *
   * @param provisional told the point that is reached, after the first group and the first pass
   */
  public void complete(Consumer<String> provisional) {
    run.progress().begin(plan.expectedTime(profile, this::missingForks, capacity.alive()));
    measure(plan.cases().stream().mapToInt(c -> c.forks(profile)).max().orElse(0), provisional);
  }

  /** The first pass alone, of a run that is expected to take so long. */
  public void first(Duration whole) {
    run.progress().begin(whole);
    measure(1, point -> {});
  }

  private void measure(int passes, Consumer<String> provisional) {
    for (int pass = 0; pass < passes; pass++) {
      Deque<List<PlannedCase>> waiting = new ArrayDeque<>(groups(due(pass)));
      for (boolean first = true; !waiting.isEmpty(); first = false) {
        String name = waiting.getFirst().get(0).id().shortName();
        run.progress().group("pass " + (pass + 1) + " of " + passes + ", " + name);
        measureFirst(waiting, pass);
        answered = true;
        if (pass == 0 && first && !waiting.isEmpty()) {
          provisional.accept("first group");
        } else if (pass == 0 && waiting.isEmpty() && profile.forks() > 1) {
          provisional.accept("first pass");
        }
      }
    }
  }

  private void measureFirst(Deque<List<PlannedCase>> waiting, int pass) {
    List<PlannedCase> group = waiting.removeFirst();
    Taken taken = SuspendWatch.unbroken(run.progress(), () -> measure(group, waiting, pass));
    Set<CaseId> spoiled = taken.forks.spoiledByMates();
    if (spoiled.isEmpty()) {
      run.commit(taken.outcomes, () -> store(taken));
      return;
    }
    // Nothing is stored, since cases must take their turns together.
    run.commit(taken.outcomes, () -> inOwnJvms.addAll(spoiled));
    run.progress().notice(say("run/again-singly", group.get(0).id().shortName()));
    List<List<PlannedCase>> again = groups(group);
    for (int i = again.size() - 1; i >= 0; i--) {
      waiting.addFirst(again.get(i));
    }
    measureFirst(waiting, pass);
  }

  private Taken measure(List<PlannedCase> group, Deque<List<PlannedCase>> later, int pass) {
    if (!warm.containsKey(group)) {
      List<Forks> batch = new ArrayList<>();
      for (List<PlannedCase> each : warm.isEmpty() ? batch(group, later) : List.of(group)) {
        batch.add(forks(each, pass));
        warm.put(each, batch.get(batch.size() - 1));
      }
      Forks.warm(batch, capacity, run.progress());
    }
    Forks forks = requireNonNull(warm.remove(group));
    YardstickTimer yardstick = yardsticks.get();
    return new Taken(
        forks,
        TurnScheduler.measure(forks, capacity.warming(), order, yardstick, run.progress()),
        yardstick);
  }

  /** A group, and as many of the next as there is memory for, which keeps all cores busy. */
  private List<List<PlannedCase>> batch(List<PlannedCase> group, Deque<List<PlannedCase>> later) {
    List<List<PlannedCase>> batch = new ArrayList<>(List.of(group));
    int jvms = Grouping.jvms(group).size();
    for (List<PlannedCase> next : later) {
      jvms += Grouping.jvms(next).size();
      if (jvms > Math.min(capacity.alive(), answered ? Integer.MAX_VALUE : capacity.warming())
          || !next.stream().allMatch(PlannedCase::warmsByCount)) {
        break;
      }
      batch.add(next);
    }
    return batch;
  }

  private Checkpoint checkpoint() {
    return run.checkpoints().get(0);
  }

  private List<PlannedCase> due(int pass) {
    return plan.only(id -> checkpoint().isPending(id) && checkpoint().forks(id).size() == pass)
        .cases();
  }

  private int missingForks(PlannedCase planned) {
    return checkpoint().isPending(planned.id())
        ? planned.forks(profile) - checkpoint().forks(planned.id()).size()
        : 0;
  }

  private List<List<PlannedCase>> groups(List<PlannedCase> cases) {
    return Grouping.groups(
        cases.stream().map(each -> inOwnJvms.contains(each.id()) ? each.inOwnJvm() : each).toList(),
        capacity.alive());
  }

  private Forks forks(List<PlannedCase> group, int fork) {
    List<List<ForkJob>> byJvm = new ArrayList<>();
    for (List<PlannedCase> mates : Grouping.jvms(group)) {
      List<ForkJob> jobs = new ArrayList<>();
      for (PlannedCase each : mates) {
        ForkJob job =
            ForkJob.of(launcher, each, each.turns(profile), checkpoint().seed(), fork, timeout);
        jobs.add(each.hasKnownKeys() ? job.withKeyShare(fork, each.forks(profile)) : job);
      }
      Duration slowest = jobs.get(jobs.size() - 1).silenceTimeout();
      byJvm.add(jobs.stream().map(job -> job.waitingAtLeast(slowest)).toList());
    }
    return new Forks(byJvm);
  }

  private void store(Taken taken) {
    Map<CaseId, ForkOutcome> byCase = new LinkedHashMap<>();
    Map<CaseId, Integer> wanted = new HashMap<>();
    List<ForkJob> jobs = taken.forks.jobs();
    for (int i = 0; i < jobs.size(); i++) {
      CaseId id = jobs.get(i).planned().id();
      byCase.put(id, taken.outcomes.get(i));
      wanted.put(id, jobs.get(i).planned().forks(profile));
      if (taken.outcomes.get(i) instanceof ForkOutcome.Stopped stopped) {
        run.progress().notice(stopped.notice("", id));
      }
    }
    checkpoint().add(byCase, id -> requireNonNull(wanted.get(id)), taken.yardstick.reading());
  }
}
