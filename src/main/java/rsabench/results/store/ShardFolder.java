package rsabench.results.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Remark;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Environment;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Shard;
import rsabench.results.run.Yardstick;

/** A folder of shards, read as one run. It is refused unless each shard is there exactly once. */
public record ShardFolder(Path path) {
  /** The shards of a run, or one whole run. */
  ResultSet read() {
    List<ResultSet> shards = runs();
    if (shards.stream().anyMatch(each -> each.pairing().isPresent())) {
      throw refusal("storing/holds-comparison", path);
    }
    return whole(shards);
  }

  /** The two sides of a live comparison, whether it was made in shards or not. */
  public Sides<ResultSet> readComparison() {
    List<ResultSet> all = runs();
    if (all.isEmpty() || all.stream().anyMatch(each -> each.pairing().isEmpty())) {
      throw refusal("storing/not-a-comparison", path);
    }
    Map<Side, List<ResultSet>> sides =
        all.stream().collect(Collectors.groupingBy(each -> each.pairing().orElseThrow().side()));
    return Sides.of(side -> whole(sides.getOrDefault(side, List.of())));
  }

  private List<ResultSet> runs() {
    return runFolders(ResultFolder.files(path)).stream()
        .map(each -> new RunFolder(each).read())
        .toList();
  }

  /** The runs that these files are part of. */
  static List<Path> runFolders(List<Path> files) {
    return files.stream()
        .map(file -> requireNonNull(file.getParent()))
        .distinct()
        .filter(each -> new RunFolder(each).holdsOwnRun())
        .toList();
  }

  private ResultSet whole(List<ResultSet> found) {
    if (found.stream().allMatch(each -> each.shard().isEmpty())) {
      if (found.size() != 1) {
        throw refusal("storing/not-shards", path);
      }
      return found.get(0);
    }
    requireOneWhole(found);
    List<ResultSet> shards =
        found.stream().sorted(Comparator.comparingInt(each -> shard(each).number())).toList();
    requireEachOnce(shards);
    RunRecord whole = joined(shards);
    List<Measurement> all = shards.stream().flatMap(each -> each.measurements().stream()).toList();
    List<Remark> remarks = shards.stream().flatMap(each -> each.remarks().stream()).toList();
    return new ResultSet(path.toString(), RunFolder.grouped(all, whole), whole, remarks, List.of());
  }

  private static RunRecord joined(List<ResultSet> shards) {
    List<RunRecord> runs = shards.stream().map(ShardFolder::run).toList();
    RunRecord first = runs.get(0);
    List<List<CaseId>> groups = new ArrayList<>();
    List<CaseStatus> cases = new ArrayList<>();
    Map<Integer, Yardstick.Reading> readings = new HashMap<>();
    for (ResultSet each : shards) {
      RunRecord run = run(each);
      if (run.yardstick() != null) {
        run.yardstick().groups().forEach((group, it) -> readings.put(groups.size() + group, it));
      }
      groups.addAll(run.groups());
      Map<String, String> note = Map.of(CaseStatus.SHARD, shard(each).label());
      run.cases().forEach(status -> cases.add(status.noting(note)));
    }
    String jvm = byShard(runs, run -> run.yardstick() == null ? "" : run.yardstick().jvm());
    return new RunRecord(
        runs.stream().map(RunRecord::id).collect(Collectors.joining("+")),
        runs.stream().map(RunRecord::date).min(Comparator.naturalOrder()).orElseThrow(),
        runs.stream().mapToDouble(RunRecord::seconds).sum(),
        first.request().with((Shard) null),
        environment(runs),
        cases,
        groups,
        first.pairing(),
        first.build(),
        first.yardstick() == null ? null : new Yardstick(first.yardstick().work(), jvm, readings));
  }

  private static Environment environment(List<RunRecord> runs) {
    Environment first = runs.get(0).environment();
    Map<String, String> providers = new HashMap<>();
    for (RunRecord run : runs) {
      for (Map.Entry<String, String> it : run.environment().providers().entrySet()) {
        providers.merge(it.getKey(), it.getValue(), (a, b) -> a.equals(b) ? a : a + " and " + b);
      }
    }
    String model = byShard(runs, run -> requireNonNullElse(run.environment().cpuModel(), ""));
    return new Environment(
        byShard(runs, run -> run.environment().cpu()),
        model.isEmpty() ? null : model,
        first.cores(),
        first.cpuQuota(),
        first.memoryBytes(),
        byShard(runs, run -> run.environment().os()),
        byShard(runs, run -> run.environment().jdk()),
        first.jvmArgs(),
        providers);
  }

  /** The most common kind of shard counts as the whole, and the first of another is named. */
  private static void requireOneWhole(List<ResultSet> found) {
    List<Map<String, Object>> traits = found.stream().map(each -> traits(run(each))).toList();
    Map<String, Object> usual =
        Collections.max(
            traits, Comparator.comparingInt(each -> Collections.frequency(traits, each)));
    for (int i = 0; i < found.size(); i++) {
      for (Map.Entry<String, Object> trait : traits.get(i).entrySet()) {
        if (!trait.getValue().equals(usual.get(trait.getKey()))) {
          String model = found.get(traits.indexOf(usual)).name();
          throw refusal("storing/other-whole", found.get(i).name(), model, trait.getKey());
        }
      }
    }
  }

  private static Map<String, Object> traits(RunRecord run) {
    Request request = run.request();
    Optional<Shard> shard = Optional.ofNullable(request.shard());
    Map<String, Object> traits = new LinkedHashMap<>();
    traits.put("their number of shards", shard.map(Shard::count));
    traits.put("their cases", shard.map(Shard::plan));
    traits.put("their profile or --resources", List.of(request.profile(), request.resources()));
    traits.put("their label or git revision", request.origin());
    traits.put("their JVM flags", run.environment().jvmArgs());
    traits.put("the code that they measured", Arrays.asList(run.build(), run.pairing()));
    return traits;
  }

  private void requireEachOnce(List<ResultSet> shards) {
    int count = shard(shards.get(0)).count();
    List<String> faults = new ArrayList<>();
    Map<Integer, List<ResultSet>> byNumber =
        shards.stream().collect(Collectors.groupingBy(each -> shard(each).number()));
    for (int number = 1; number <= count; number++) {
      List<String> names =
          byNumber.getOrDefault(number, List.of()).stream().map(ResultSet::name).toList();
      if (names.size() != 1) {
        faults.add(say("storing/shard-fault", number, count, String.join(" and ", names)));
      }
    }
    if (!faults.isEmpty()) {
      throw refusal("storing/each-shard-once", path, String.join("; ", faults));
    }
  }

  /** One value where the shards agree, and otherwise each shard's. */
  private static String byShard(List<RunRecord> runs, Function<RunRecord, String> fact) {
    List<String> values = runs.stream().map(fact).toList();
    return Set.copyOf(values).size() == 1
        ? values.get(0)
        : IntStream.range(0, values.size())
            .mapToObj(i -> values.get(i) + " (shard " + (i + 1) + ")")
            .collect(Collectors.joining("; "));
  }

  private static RunRecord run(ResultSet results) {
    return requireNonNull(results.run());
  }

  private static Shard shard(ResultSet results) {
    return results.shard().orElseThrow();
  }
}
