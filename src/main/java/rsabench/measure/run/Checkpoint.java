package rsabench.measure.run;

import static java.util.Objects.requireNonNull;
import static rsabench.results.BadInputException.refusal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import rsabench.measure.process.ForkOutcome;
import rsabench.results.CaseId;
import rsabench.results.Fork;
import rsabench.results.JmhScore;
import rsabench.results.KeyWork;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Mode;
import rsabench.results.Resource;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.LoadResult;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunKind;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Yardstick;
import rsabench.results.store.RunFolder;

/** A run in progress: what is measured so far, and its folder. */
public final class Checkpoint {
  private final RunFolder folder;
  private RunRecord record;
  private final Map<CaseId, CaseStatus> statuses = new LinkedHashMap<>();
  private final Map<CaseId, Measurement> measurements = new HashMap<>();
  private final List<List<CaseId>> groups;
  private final List<LoadResult> loads = new ArrayList<>();
  private final long startNanos = System.nanoTime();

  /** Takes up a run where its record leaves off. A case that failed gets another try. */
  public Checkpoint(RunFolder folder, RunRecord record, List<Measurement> stored) {
    this.folder = folder;
    this.record = record;
    this.groups = new ArrayList<>(record.groups());
    for (CaseStatus status : record.cases()) {
      statuses.put(
          status.id(),
          status.state() == CaseStatus.State.FAILED
              ? status.in(CaseStatus.State.PENDING, null).noting(Map.of(CaseStatus.RETRIED, "true"))
              : status);
    }
    for (Measurement measurement : stored) {
      // A kill between the two files' writes leaves forks that belong to no group.
      List<Fork> listed =
          measurement.primary().forks().stream().filter(f -> f.group() != null).toList();
      if (listed.size() == measurement.primary().forks().size()) {
        // Scoring it again could change its last digits.
        measurements.put(measurement.id(), measurement);
      } else if (!listed.isEmpty()) {
        measurements.put(measurement.id(), JmhScore.withForks(measurement, listed));
      }
    }
    for (CaseId id : statuses.keySet()) {
      if (forks(id).size() != groups.stream().filter(group -> group.contains(id)).count()) {
        throw refusal("run/forks-lost", folder.path(), id.describe());
      }
    }
  }

  public long seed() {
    return record.request().seed();
  }

  /** What would be saved. */
  public ResultSet results() {
    return new ResultSet(folder.path().toString(), measured(), recordNow());
  }

  /** Gives a case that has no fork yet another mode, and notes. It keeps its place. */
  public void replan(CaseId id, Mode mode, Map<String, String> notes) {
    List<CaseStatus> all = List.copyOf(statuses.values());
    statuses.clear();
    for (CaseStatus status : all) {
      CaseStatus now =
          status.id().equals(id)
              ? new CaseStatus(id.in(mode), status.state(), null, notes)
              : status;
      statuses.put(now.id(), now);
    }
  }

  public void note(CaseId id, Map<String, String> notes) {
    statuses.put(id, requireNonNull(statuses.get(id)).noting(notes));
  }

  /** Marks a case as wanting no more forks. */
  public void finish(CaseId id) {
    statuses.put(id, requireNonNull(statuses.get(id)).in(CaseStatus.State.DONE, null));
  }

  /** Ends a pending case with the forks that it has. Without any it is skipped, for this reason. */
  public void stop(CaseId id, String reason) {
    if (isPending(id) && forks(id).isEmpty()) {
      statuses.put(id, requireNonNull(statuses.get(id)).in(CaseStatus.State.SKIPPED, reason));
    } else if (isPending(id)) {
      finish(id);
    }
  }

  public List<Fork> forks(CaseId id) {
    Measurement measurement = measurements.get(id);
    return measurement == null ? List.of() : measurement.primary().forks();
  }

  public boolean isPending(CaseId id) {
    CaseStatus status = statuses.get(id);
    return status != null && status.state() == CaseStatus.State.PENDING;
  }

  /** Adds a group's outcomes. A case is done once it has the forks that are wanted of it. */
  public void add(
      Map<CaseId, ForkOutcome> outcomes,
      ToIntFunction<CaseId> wantedForks,
      Optional<Yardstick.Reading> reading) {
    List<CaseId> group = new ArrayList<>();
    for (Map.Entry<CaseId, ForkOutcome> outcome : outcomes.entrySet()) {
      CaseId id = outcome.getKey();
      if (outcome.getValue() instanceof ForkOutcome.Measured measured) {
        addFork(id, measured.measurement());
        boolean done = forks(id).size() >= wantedForks.applyAsInt(id);
        statuses.put(
            id,
            requireNonNull(statuses.get(id))
                .in(done ? CaseStatus.State.DONE : CaseStatus.State.PENDING, null)
                .noting(measured.notes()));
        group.add(id);
      } else if (outcome.getValue() instanceof ForkOutcome.Stopped stopped) {
        statuses.put(id, requireNonNull(statuses.get(id)).in(stopped.state(), stopped.reason()));
      }
    }
    Yardstick yardstick = record.yardstick();
    if (yardstick != null && reading.isPresent()) {
      record = record.with(record.build(), yardstick.with(groups.size(), reading.get()));
    }
    groups.add(group);
  }

  private void addFork(CaseId id, Measurement latest) {
    List<Fork> forks = new ArrayList<>(forks(id));
    forks.add(new Fork(latest.primary().iterations(), record.groupName(groups.size())));
    Map<String, Metric> before =
        measurements.containsKey(id) ? measurements.get(id).secondary() : Map.of();
    Map<String, Metric> secondary = new HashMap<>(before);
    secondary.putAll(Resource.merged(before, latest.secondary(), forks.size()));
    for (Map.Entry<String, Metric> each : latest.secondary().entrySet()) {
      Metric metric = each.getValue();
      if (!metric.forks().isEmpty()) {
        Metric earlier = before.getOrDefault(each.getKey(), metric.withForks(List.of()));
        secondary.put(each.getKey(), earlier.followedBy(metric.forks()));
      }
    }
    secondary.remove(KeyWork.METRIC);
    KeyWork.merged(before.get(KeyWork.METRIC), latest.secondary().get(KeyWork.METRIC), forks.size())
        .ifPresent(work -> secondary.put(KeyWork.METRIC, work));
    measurements.put(id, JmhScore.withForks(latest, forks).withSecondary(secondary));
  }

  public void add(LoadResult load) {
    loads.add(load);
  }

  RunFolder folder() {
    return folder;
  }

  void save() {
    if (record.kind() == RunKind.LOAD) {
      folder.save(loads);
    }
    folder.save(recordNow(), measured());
  }

  private RunRecord recordNow() {
    double seconds =
        record.seconds() + Duration.ofNanos(System.nanoTime() - startNanos).toSeconds();
    return record.with(seconds, List.copyOf(statuses.values()), groups);
  }

  private List<Measurement> measured() {
    return statuses.keySet().stream().map(measurements::get).filter(Objects::nonNull).toList();
  }
}
