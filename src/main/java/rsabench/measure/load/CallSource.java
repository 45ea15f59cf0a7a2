package rsabench.measure.load;

import java.util.List;
import java.util.concurrent.Callable;
import rsabench.results.CaseId;

/** Sets a case up in its load fork, which makes an instance with the plain constructor. */
public interface CallSource {
  /** One checked call for each thread. */
  List<Callable<?>> calls(CaseId id, int threads) throws Exception;
}
