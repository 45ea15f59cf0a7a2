package rsabench.support;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import rsabench.measure.run.Experiment;
import rsabench.measure.run.Run;
import rsabench.output.document.Document;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.store.RunFolder;

/** An experiment that is only its measuring, and reports what was stored. */
public record BareExperiment(List<RunRecord> records, Consumer<Run> work)
    implements Experiment<List<ResultSet>> {
  /** Starts it, or resumes the run that the folder holds. */
  public List<ResultSet> runIn(Path folder) {
    try (Run run = new Run(folder, new SilentProgress())) {
      return (new RunFolder(folder).holdsRun() ? run.resume(this) : run.start(this)).report();
    }
  }

  @Override
  public Document plan() {
    throw new UnsupportedOperationException();
  }

  @Override
  public String announcement(Path folder) {
    return "";
  }

  @Override
  public void measure(Run run) {
    work.accept(run);
  }

  @Override
  public List<ResultSet> report(List<ResultSet> stored) {
    return stored;
  }
}
