package rsabench.measure.plan;

import static java.util.Objects.requireNonNull;
import static rsabench.results.Parameter.Common.JAVA;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.Lists;
import rsabench.results.CaseId;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Shard;

/**
 * The cases of a run.
 *
 * @param skipped the cases that cannot exist here, each with its reason
 */
public record Plan(List<PlannedCase> cases, Map<CaseId, String> skipped) {
  public Plan {
    cases = List.copyOf(cases);
    skipped = Collections.unmodifiableMap(new LinkedHashMap<>(skipped));
  }

  public static Plan of(PlannedCase only) {
    return new Plan(List.of(only), Map.of());
  }

  public static Plan skipping(String reason, List<CaseId> ids) {
    Map<CaseId, String> skipped = new LinkedHashMap<>();
    ids.forEach(id -> skipped.put(id, reason));
    return new Plan(List.of(), skipped);
  }

  /** A case that several of the plans have is measured once, as the first would. */
  public static Plan joined(List<Plan> plans) {
    Map<CaseId, PlannedCase> cases = new LinkedHashMap<>();
    Map<CaseId, String> skipped = new LinkedHashMap<>();
    for (Plan plan : plans) {
      plan.cases.forEach(planned -> cases.putIfAbsent(planned.id(), planned));
      skipped.putAll(plan.skipped);
    }
    return new Plan(List.copyOf(cases.values()), skipped);
  }

  /** Each case once for every JDK, where there are several. */
  public Plan onEach(List<String> jdks) {
    if (jdks.size() < 2) {
      return this;
    }
    Map<CaseId, String> left = new LinkedHashMap<>();
    skipped.forEach(
        (id, reason) -> jdks.forEach(jdk -> left.put(id.with(JAVA.label(), jdk), reason)));
    return new Plan(
        cases.stream()
            .flatMap(each -> jdks.stream().map(jdk -> each.as(each.id().with(JAVA.label(), jdk))))
            .toList(),
        left);
  }

  public List<CaseId> ids() {
    return cases.stream().map(PlannedCase::id).toList();
  }

  /** A shard's part. Cases that could take turns stay together, whatever fits on its machine. */
  public Plan part(@Nullable Shard shard, Profile profile) {
    if (shard == null) {
      return this;
    }
    List<List<PlannedCase>> own =
        shard.share(
            Lists.grouped(cases, PlannedCase::groupKey),
            group -> new Plan(group, Map.of()).expectedTime(profile));
    return new Plan(
        own.stream().flatMap(List::stream).toList(), shard.listsSkipped() ? skipped : Map.of());
  }

  public Plan map(UnaryOperator<PlannedCase> change) {
    return new Plan(cases.stream().map(change).toList(), skipped);
  }

  /** With a meter on each case if it is asked for, and on the JVM that the forks will have. */
  public Plan fitted(boolean metered, boolean stockJvm) {
    return map(c -> metered ? c.withMeter() : c).map(c -> stockJvm ? c : c.onOtherJvm());
  }

  /** With its expected times on a machine of this pace. */
  public Plan at(Pace pace) {
    return map(each -> each.at(pace));
  }

  public Plan only(Predicate<CaseId> wanted) {
    Map<CaseId, String> kept = new LinkedHashMap<>(skipped);
    kept.keySet().removeIf(wanted.negate());
    return new Plan(cases.stream().filter(planned -> wanted.test(planned.id())).toList(), kept);
  }

  public Duration expectedTime(Profile profile) {
    return cases.stream().map(c -> c.expectedTime(profile)).reduce(Duration.ZERO, Duration::plus);
  }

  /** For so many forks of each case, with room for so many JVMs. */
  public Duration expectedTime(Profile profile, ToIntFunction<PlannedCase> forks, int mostJvms) {
    Duration time = Duration.ZERO;
    for (PlannedCase each : inJvms(mostJvms)) {
      time = time.plus(each.expectedFork(each.turns(profile)).multipliedBy(forks.applyAsInt(each)));
    }
    for (List<PlannedCase> group : Grouping.groups(cases, mostJvms)) {
      // The yardstick has a turn in every round.
      int rounds =
          group.stream()
              .mapToInt(each -> each.rounds(each.turns(profile)) * forks.applyAsInt(each))
              .max()
              .orElse(0);
      time = time.plus(PlannedCase.TURN.multipliedBy(rounds));
    }
    return time;
  }

  /** For a whole run, with room for so many JVMs. */
  public Duration expectedTime(Profile profile, int mostJvms) {
    return expectedTime(profile, each -> each.forks(profile), mostJvms);
  }

  /** Each case as it will run, where it may join another's JVM. */
  public List<PlannedCase> inJvms(int mostJvms) {
    Map<CaseId, PlannedCase> placed = new HashMap<>();
    for (List<PlannedCase> group : Grouping.groups(cases, mostJvms)) {
      Grouping.jvms(group).forEach(mates -> mates.forEach(each -> placed.put(each.id(), each)));
    }
    return cases.stream().map(each -> requireNonNull(placed.get(each.id()))).toList();
  }

  /** Every case as it stands before any measuring. */
  public List<CaseStatus> statuses() {
    List<CaseStatus> statuses = new ArrayList<>();
    cases.forEach(
        c -> statuses.add(new CaseStatus(c.id(), CaseStatus.State.PENDING, null, Map.of())));
    skipped.forEach(
        (id, reason) ->
            statuses.add(new CaseStatus(id, CaseStatus.State.SKIPPED, reason, Map.of())));
    return statuses;
  }
}
