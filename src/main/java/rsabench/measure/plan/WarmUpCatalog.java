package rsabench.measure.plan;

import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import rsabench.results.CaseId;

/** How the cases that ship with the toolkit start and warm up. */
public interface WarmUpCatalog {
  WarmUpCatalog BUNDLED =
      ServiceLoader.load(WarmUpCatalog.class, WarmUpCatalog.class.getClassLoader())
          .findFirst()
          .orElseThrow();

  /** Empty for somebody else's benchmark. */
  Optional<WarmUp> warmUp(CaseId id);

  /** Whether a count of calls is known to warm a case with these very parameters. */
  boolean isProvenByCount(CaseId id);

  /** Whether a case keeps to one thread and to its own JVM, so that others may warm beside it. */
  boolean isSelfContained(CaseId id);

  /** Whether it measures the same in a JVM that also holds its other sizes. */
  boolean canShareJvm(CaseId id);

  /** What the cases that differ from it only in size have in common. */
  CaseId withoutSize(CaseId id);

  /** False for a case that another program measures. */
  boolean startsJvm(CaseId id);

  /** Flags that spare a fork that warms by count some work in its set-up. */
  List<String> startupFlags();
}
