package rsabench.measure.run;

import java.nio.file.Path;
import java.util.List;
import rsabench.output.document.Document;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.secrets.Masking;

/**
 * A question that is answered by measuring. A {@link Run} does all that its kinds have in common.
 *
 * @param <R> its answer
 */
public interface Experiment<R> {
  /** What it would measure. This starts no benchmark, and writes no result. */
  Document plan();

  /** Its record before any measuring, or that of each side. */
  List<RunRecord> records();

  /** The labels of secrets, where its cases are only a part of a plan. */
  default Masking masking() {
    return new Masking(List.of());
  }

  String announcement(Path folder);

  /** Measures what the run's checkpoints still lack. */
  void measure(Run run);

  /** From what was stored for each of the records. */
  R report(List<ResultSet> stored);
}
