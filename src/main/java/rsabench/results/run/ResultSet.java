package rsabench.results.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Remark;

/**
 * Everything that one input holds.
 *
 * @param name the path as the user gave it
 * @param run present for a run's folder
 * @param remarks what could not be read, or had to be assumed
 * @param loads what a load run measured besides single calls
 */
public record ResultSet(
    String name,
    List<Measurement> measurements,
    @Nullable RunRecord run,
    List<Remark> remarks,
    List<LoadResult> loads) {
  public ResultSet(String name, List<Measurement> measurements, RunRecord run) {
    this(name, measurements, run, List.of(), List.of());
  }

  public ResultSet {
    loads = List.copyOf(loads);
    remarks = List.copyOf(remarks);
    measurements = List.copyOf(measurements);
  }

  public static ResultSet ofFile(String name, List<Measurement> measurements) {
    return new ResultSet(name, measurements, null, List.of(), List.of());
  }

  public ResultSet named(String other) {
    return new ResultSet(other, measurements, run, remarks, loads);
  }

  public ResultSet holding(List<Measurement> others) {
    return new ResultSet(name, others, run, remarks, loads);
  }

  public ResultSet with(List<Remark> more) {
    return new ResultSet(
        name, measurements, run, Stream.concat(remarks.stream(), more.stream()).toList(), loads);
  }

  public List<String> remarks(Remark.Kind kind) {
    return remarks.stream().filter(each -> each.kind() == kind).map(Remark::text).toList();
  }

  /** The results that it should hold, and that could not be read. */
  public List<String> gaps() {
    List<String> gaps = new ArrayList<>(remarks(Remark.Kind.UNREAD));
    if (run != null) {
      run.cases(CaseStatus.State.LOST)
          .forEach(it -> gaps.add(it.id().describe() + " is lost from jmh.json"));
    }
    return gaps;
  }

  /** Its cases, measured or not, in the order of its plan. */
  public List<CaseId> ids() {
    return Stream.concat(
            statuses().stream().map(CaseStatus::id), measurements.stream().map(Measurement::id))
        .distinct()
        .toList();
  }

  public List<CaseStatus> statuses() {
    return run == null ? List.of() : run.cases();
  }

  public Processor processor() {
    return run == null ? Processor.UNKNOWN : Processor.of(run);
  }

  /** The suites or papers that its run was asked for. */
  public List<String> asked() {
    return run == null ? List.of() : run.request().suites();
  }

  /** Present where it is only one shard. */
  public Optional<Shard> shard() {
    return Optional.ofNullable(run).map(known -> known.request().shard());
  }

  public boolean isLoad() {
    return run != null && run.kind() == RunKind.LOAD;
  }

  /** The JDKs that took turns in its run, or none. */
  public List<String> jdks() {
    return run == null || run.request().jdks().size() < 2 ? List.of() : run.request().jdks();
  }

  public Optional<Pairing> pairing() {
    return Optional.ofNullable(run).map(RunRecord::pairing);
  }

  public ResultSet only(Predicate<CaseId> wanted) {
    List<CaseStatus> cases = statuses().stream().filter(each -> wanted.test(each.id())).toList();
    return new ResultSet(
        name,
        measurements.stream().filter(m -> wanted.test(m.id())).toList(),
        run == null ? null : run.with(run.seconds(), cases, run.groups()),
        remarks,
        loads.stream().filter(load -> wanted.test(load.id())).toList());
  }
}
