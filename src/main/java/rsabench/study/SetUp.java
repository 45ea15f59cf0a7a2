package rsabench.study;

import static java.util.Objects.requireNonNull;
import static rsabench.catalog.Param.JAVA;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rsabench.measure.Processes;
import rsabench.measure.jmh.Jdk;
import rsabench.measure.plan.Plan;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.CodeHash;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.LiveFork;
import rsabench.measure.run.Session;
import rsabench.measure.run.YardstickTimer;
import rsabench.results.run.Build;
import rsabench.results.run.Environment;
import rsabench.results.run.KeyFacts;
import rsabench.results.run.Request;
import rsabench.results.run.RunRecord;
import rsabench.study.suites.Providers;

/**
 * What our own benchmarks are measured on.
 *
 * @param jdks none where forks run on this one
 * @param timeout replaces each case's own limit on silence
 */
public record SetUp(
    Processes processes,
    JvmSpec jvm,
    List<Jdk> jdks,
    @Nullable KeyFacts key,
    List<Path> providerJars,
    @Nullable Duration timeout) {
  /** The release of this jar. */
  public static String version() {
    String version = SetUp.class.getPackage().getImplementationVersion();
    return version == null ? "(unpackaged)" : version;
  }

  /** With the key and the JDKs. */
  public Request completed(Request request) {
    return request.with(key, jdks.stream().map(Jdk::label).toList());
  }

  RunRecord record(Request request, Plan plan) {
    // On another JDK only the forks know their providers' versions.
    Environment environment =
        jdks.isEmpty()
            ? processes.environment(JvmSpec.currentJdk(), jvm, Providers.versions(plan))
            : processes.environment(
                jdks.stream().map(Jdk::description).collect(Collectors.joining(" and ")),
                jvm,
                Map.of());
    Build build =
        new Build(
            CodeHash.ofProduct(JvmSpec.current().classPath()),
            CodeHash.ofJars(providerJars),
            version());
    return RunRecord.start(completed(request), environment, plan.statuses())
        .with(build, YardstickTimer.start(JvmSpec.currentJdk(), jvm.jvmArgs()));
  }

  /** Starts each fork on the JDK of its case. */
  ForkLauncher launcher(Session session) {
    if (jdks.size() < 2) {
      return processes.forks(
          session, jdks.isEmpty() ? jvm : jvm.withJava(jdks.get(0).java()), List.of());
    }
    Map<String, ForkLauncher> byJdk = new HashMap<>();
    for (Jdk jdk : jdks) {
      byJdk.put(jdk.label(), processes.forks(session, jvm.withJava(jdk.java()), List.of()));
    }
    return new ByJdk(byJdk);
  }

  private record ByJdk(Map<String, ForkLauncher> launchers) implements ForkLauncher {
    @Override
    public LiveFork start(ForkJob job) throws ForkFailure {
      return of(job).start(job);
    }

    @Override
    public List<LiveFork> start(List<ForkJob> mates) throws ForkFailure {
      return of(mates.get(0)).start(mates);
    }

    private ForkLauncher of(ForkJob job) {
      return requireNonNull(launchers.get(JAVA.of(job.planned().id())));
    }
  }
}
