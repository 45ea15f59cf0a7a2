package rsabench.measure.run;

import static java.util.Objects.requireNonNull;
import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.JvmSpec;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Pairing;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.store.RunFolder;

/** The life of any experiment: its lock, folder, record and checkpoints, Ctrl-C and resuming. */
public final class Run implements AutoCloseable {
  private final Session session = Session.open();
  private final Path folder;
  private final Progress progress;
  private final List<Checkpoint> checkpoints = new ArrayList<>();

  /** With whether a case failed. */
  public record Finished<R>(R report, Path folder, boolean failed) {}

  /** Takes the machine's lock, and touches the folder only later. */
  public Run(Path folder, Progress progress) {
    this.folder = folder;
    this.progress = progress;
  }

  public <R> Finished<R> start(Experiment<R> experiment) {
    List<RunRecord> records = experiment.records();
    for (RunRecord record : records) {
      if (record.pairing() != null && new RunFolder(folderOf(record)).holdsRun()) {
        throw refusal("run/holds-comparison", folder);
      }
    }
    for (RunRecord record : records) {
      RunFolder own = RunFolder.create(folderOf(record)).with(experiment.masking());
      checkpoints.add(new Checkpoint(own, record, List.of()));
    }
    progress.notice(experiment.announcement(folder));
    return complete(experiment, records.get(0));
  }

  /** The record in the folder, refusing a kind of run that cannot go on. */
  public RunRecord resumable() {
    RunRecord record = requireNonNull(new RunFolder(folder).read().run());
    return switch (record.kind()) {
      case SUITES, PAPERS, ADVICE -> record;
      case LOAD -> throw refusal("run/load-not-resumed", folder);
      case COMPARISON -> throw refusal("run/comparison-not-resumed", folder);
    };
  }

  /** Finishes the run in the folder, with the experiment that was planned again from its record. */
  public <R> Finished<R> resume(Experiment<R> experiment) {
    ResultSet stored = new RunFolder(folder).read();
    RunRecord record = requireNonNull(stored.run());
    SameSetUp.require(folder, record, experiment.records().get(0));
    checkpoints.add(new Checkpoint(new RunFolder(folder), record, stored.measurements()));
    return complete(experiment, record);
  }

  public Session session() {
    return session;
  }

  public Progress progress() {
    return progress;
  }

  /** One for each of the experiment's records. */
  public List<Checkpoint> checkpoints() {
    return List.copyOf(checkpoints);
  }

  /** Lets forks' outcomes change the checkpoints and saves those, unless Ctrl-C ended the forks. */
  public void commit(List<ForkOutcome> outcomes, Runnable change) {
    session.commit(
        outcomes,
        () -> {
          change.run();
          checkpoints.forEach(Checkpoint::save);
        });
  }

  /** From the files, so that a later report on them is the same. */
  public List<ResultSet> stored() {
    return checkpoints.stream().map(each -> each.folder().read()).toList();
  }

  @Override
  public void close() {
    session.close();
  }

  private <R> Finished<R> complete(Experiment<R> experiment, RunRecord first) {
    List<String> withheld = JvmSpec.withheldFlags();
    if (!withheld.isEmpty()) {
      progress.notice(say("run/flags-withheld", String.join(", ", withheld)));
    }
    String stopped =
        switch (first.kind()) {
          case SUITES, PAPERS, ADVICE -> say("run/stopped", folder);
          case LOAD -> say("run/load-stopped", folder);
          case COMPARISON -> say("run/comparison-stopped", folder);
        };
    session.onInterrupt(() -> progress.notice(stopped));
    commit(List.of(), () -> {});
    experiment.measure(this);
    session.onInterrupt(() -> {});
    progress.end();

    List<ResultSet> stored = stored();
    Set<CaseStatus.State> states = new LinkedHashSet<>();
    Set<String> reasons = new LinkedHashSet<>();
    for (ResultSet results : stored) {
      for (CaseStatus status : requireNonNull(results.run()).cases()) {
        states.add(status.state());
        reasons.add(String.valueOf(status.reason()));
      }
    }
    // A shard may have been dealt no case at all.
    boolean tried = first.cases().size() > first.cases(CaseStatus.State.SKIPPED).size();
    if (states.equals(Set.of(CaseStatus.State.SKIPPED))
        && (tried || first.request().shard() == null)) {
      throw refusal("run/nothing-measured", String.join(" ", reasons));
    }
    return new Finished<>(
        experiment.report(stored), folder, states.contains(CaseStatus.State.FAILED));
  }

  private Path folderOf(RunRecord record) {
    Pairing pairing = record.pairing();
    return pairing == null ? folder : folder.resolve(pairing.side().label());
  }
}
