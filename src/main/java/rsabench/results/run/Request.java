package rsabench.results.run;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;

/**
 * What a run was asked to measure: enough to plan it again on {@code --resume}.
 *
 * @param params the values chosen for each parameter; a suite's defaults fill in the others
 * @param only a regular expression that a benchmark's full name must contain
 * @param resources whether forks also meter memory, CPU time and energy
 * @param key the user's own, in place of the test keys
 * @param jdks the versions that forks run on, if not on the JDK of the command itself
 * @param shard where this is only a part of what was asked for
 */
public record Request(
    RunKind kind,
    List<String> suites,
    Map<String, List<String>> params,
    @Nullable String only,
    String profile,
    long seed,
    boolean resources,
    @Nullable KeyFacts key,
    List<String> jdks,
    @Nullable Shard shard,
    Origin origin) {
  public Request {
    jdks = List.copyOf(jdks);
    suites = List.copyOf(suites);
    params = Collections.unmodifiableSortedMap(new TreeMap<>(params));
  }

  public Request(
      List<String> suites,
      Map<String, List<String>> params,
      @Nullable String only,
      String profile,
      long seed,
      boolean resources) {
    this(
        RunKind.SUITES,
        suites,
        params,
        only,
        profile,
        seed,
        resources,
        null,
        List.of(),
        null,
        Origin.UNKNOWN);
  }

  public Request with(@Nullable KeyFacts itsKey, List<String> itsJdks) {
    return new Request(
        kind, suites, params, only, profile, seed, resources, itsKey, itsJdks, shard, origin);
  }

  public Request with(@Nullable Shard itsShard) {
    return new Request(
        kind, suites, params, only, profile, seed, resources, key, jdks, itsShard, origin);
  }

  /** With its shard, if it is one, as a part of these cases. */
  public Request partOf(List<CaseId> all) {
    return shard == null ? this : with(shard.of(all));
  }

  public Request choosing(Map<String, List<String>> others) {
    return new Request(
        kind, suites, others, only, profile, seed, resources, key, jdks, shard, origin);
  }

  public Request from(Origin itsOrigin) {
    return new Request(
        kind, suites, params, only, profile, seed, resources, key, jdks, shard, itsOrigin);
  }

  public Request as(RunKind itsKind) {
    return new Request(
        itsKind, suites, params, only, profile, seed, resources, key, jdks, shard, origin);
  }
}
