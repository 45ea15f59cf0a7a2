package rsabench.results.store;

import static java.util.Objects.requireNonNullElse;
import static rsabench.results.BadInputException.refusal;
import static rsabench.results.json.JsonFieldException.checkPositive;
import static rsabench.results.json.JsonFieldException.checkRange;
import static rsabench.results.json.JsonFieldException.wrong;
import static rsabench.text.Sentences.say;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.MetricChoice;
import rsabench.results.Mode;
import rsabench.results.Side;
import rsabench.results.Thresholds;
import rsabench.results.json.JsonFieldException;
import rsabench.results.json.JsonFiles;
import rsabench.results.read.jmh.JmhJsonReader;
import rsabench.results.run.Build;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Environment;
import rsabench.results.run.KeyFacts;
import rsabench.results.run.Origin;
import rsabench.results.run.Pairing;
import rsabench.results.run.Request;
import rsabench.results.run.RunKind;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Shard;
import rsabench.results.run.Yardstick;

/**
 * The layout of {@code run.json}.
 *
 * @param groups each case by its index among the cases
 */
record RunJson(
    int version,
    String id,
    String date,
    double seconds,
    @Nullable RunKind kind,
    List<String> suites,
    Map<String, List<String>> params,
    @Nullable String only,
    String profile,
    long seed,
    boolean resources,
    @Nullable KeyFacts key,
    @Nullable List<String> jdks,
    @Nullable ShardJson shard,
    @Nullable String label,
    @Nullable String revision,
    Environment environment,
    @Nullable PairingJson pairing,
    List<CaseJson> cases,
    List<List<Integer>> groups,
    @Nullable Build build,
    @Nullable YardstickJson yardstick) {
  private static final int VERSION = 1;
  private static final int MAX = Integer.MAX_VALUE;
  private static final String[] OMITTED_IF_NULL = {
    "thresholds",
    "key",
    "jdks",
    "shard",
    "pairing",
    "metric",
    "better",
    "build",
    "yardstick",
    "cpuModel"
  };

  static void write(RunRecord run, OutputStream out) throws IOException {
    Request request = run.request();
    List<CaseId> ids = run.cases().stream().map(CaseStatus::id).toList();
    RunJson json =
        new RunJson(
            VERSION,
            run.id(),
            run.date().toString(),
            run.seconds(),
            run.kind(),
            request.suites(),
            request.params(),
            request.only(),
            request.profile(),
            request.seed(),
            request.resources(),
            request.key(),
            request.jdks().isEmpty() ? null : request.jdks(),
            ifPresent(request.shard(), ShardJson::of),
            request.origin().label(),
            request.origin().revision(),
            run.environment(),
            ifPresent(run.pairing(), PairingJson::of),
            run.cases().stream().map(CaseJson::of).toList(),
            run.groups().stream().map(group -> group.stream().map(ids::indexOf).toList()).toList(),
            run.build(),
            ifPresent(run.yardstick(), YardstickJson::of));
    JsonFiles.write(json, out, OMITTED_IF_NULL);
  }

  static RunRecord read(Path file) throws IOException {
    try {
      return read(file, RunJson.class, RunJson::run);
    } catch (BadInputException e) {
      // A later version may have another layout, and is then not damaged.
      read(file, Version.class, Version::check);
      throw e;
    }
  }

  private static <R, T> T read(Path file, Class<R> type, Function<R, T> convert)
      throws IOException {
    try (Reader in = ResultFiles.open(file)) {
      List<T> runs = JsonFiles.read(in, file.toString(), type, convert);
      if (runs.size() != 1) {
        throw refusal("storing/not-one-run", file, runs.size());
      }
      return runs.get(0);
    }
  }

  private RunRecord run() {
    new Version(version).check();
    checkRange("environment.cores", environment.cores(), 1, MAX);
    checkRange("environment.memoryBytes", environment.memoryBytes(), 0, Long.MAX_VALUE);
    checkRange("key.bits", key == null ? 1 : key.bits(), 1, MAX);
    List<CaseStatus> statuses = cases.stream().map(CaseJson::caseStatus).toList();
    List<List<CaseId>> ids = new ArrayList<>();
    for (List<Integer> group : groups) {
      group.forEach(index -> checkRange("groups", index, 0, statuses.size() - 1L));
      ids.add(group.stream().map(index -> statuses.get(index).id()).toList());
    }
    return new RunRecord(
        id,
        instant(),
        Double.isNaN(seconds) ? 0 : seconds,
        new Request(suites, params, only, profile, seed, resources)
            .as(kind == null ? impliedKind() : kind)
            .with(key, requireNonNullElse(jdks, List.of()))
            .with(ifPresent(shard, ShardJson::shard))
            .from(new Origin(label, revision)),
        environment,
        statuses,
        ids,
        ifPresent(pairing, PairingJson::pairing),
        build,
        ifPresent(yardstick, YardstickJson::yardstick));
  }

  /** For a run stored before its kind was. A paper's name ends in its year. */
  private RunKind impliedKind() {
    if (pairing != null) {
      return RunKind.COMPARISON;
    } else if (suites.contains("load")) {
      return RunKind.LOAD;
    } else if (suites.contains("advise")) {
      return RunKind.ADVICE;
    }
    return suites.stream().anyMatch(name -> name.matches(".*-\\d{4}"))
        ? RunKind.PAPERS
        : RunKind.SUITES;
  }

  private Instant instant() {
    try {
      return Instant.parse(date);
    } catch (DateTimeParseException e) {
      throw wrong("date", "a time such as 2026-12-25T17:30:00Z", date);
    }
  }

  private static <A, B> @Nullable B ifPresent(@Nullable A value, Function<A, B> convert) {
    return value == null ? null : convert.apply(value);
  }

  private record Version(int version) {
    int check() {
      checkRange("version", version, 1, MAX);
      if (version > VERSION) {
        throw new JsonFieldException("", say("storing/newer-version", version, VERSION));
      }
      return version;
    }
  }

  record ShardJson(int allCases, int count, int number, String plan) {
    static ShardJson of(Shard shard) {
      return new ShardJson(shard.allCases(), shard.count(), shard.number(), shard.plan());
    }

    Shard shard() {
      checkRange("shard.count", count, 1, Shard.MOST);
      checkRange("shard.number", number, 1, count);
      checkRange("shard.allCases", allCases, 0, MAX);
      return new Shard(number, count, plan, allCases);
    }
  }

  record PairingJson(
      MetricChoice.@Nullable Better better,
      @Nullable String metric,
      Side side,
      String subject,
      double threshold,
      @Nullable List<Thresholds.Rule> thresholds) {
    static PairingJson of(Pairing pairing) {
      MetricChoice metric = pairing.metric();
      MetricChoice.Better better = metric == null ? null : metric.better();
      String name = metric == null ? null : metric.name();
      Thresholds all = pairing.thresholds();
      return new PairingJson(
          better,
          name,
          pairing.side(),
          pairing.subject(),
          all.usual(),
          all.rules().isEmpty() ? null : all.rules());
    }

    Pairing pairing() {
      if (Double.isNaN(threshold) || threshold < 0) {
        throw wrong("pairing.threshold", "a share such as 0.05", threshold);
      }
      MetricChoice choice = metric == null ? null : new MetricChoice(metric, better);
      List<Thresholds.Rule> rules = thresholds == null ? List.of() : thresholds;
      for (Thresholds.Rule rule : rules) {
        try {
          Pattern.compile(rule.regex());
        } catch (PatternSyntaxException e) {
          throw wrong("pairing.thresholds", "a regular expression", rule.regex());
        }
      }
      return new Pairing(side, subject, new Thresholds(threshold, rules), choice);
    }
  }

  record CaseJson(
      String benchmark,
      Mode mode,
      @Nullable Integer threads,
      Map<String, String> params,
      CaseStatus.State status,
      @Nullable String reason,
      Map<String, String> notes) {
    static CaseJson of(CaseStatus it) {
      CaseId id = it.id();
      return new CaseJson(
          id.benchmark(),
          id.mode(),
          id.threads(),
          id.params(),
          it.state(),
          it.reason(),
          it.notes());
    }

    CaseStatus caseStatus() {
      CaseId id = JmhJsonReader.caseId(benchmark, mode, threads, params);
      return new CaseStatus(id, status, reason, notes);
    }
  }

  record YardstickJson(String jvm, List<ReadingJson> readings, String work) {
    static YardstickJson of(Yardstick yardstick) {
      List<ReadingJson> readings = new ArrayList<>();
      yardstick
          .groups()
          .forEach(
              (i, it) -> readings.add(new ReadingJson(it.fastest(), i, it.means(), it.medians())));
      return new YardstickJson(yardstick.jvm(), readings, yardstick.work());
    }

    Yardstick yardstick() {
      Map<Integer, Yardstick.Reading> groups = new HashMap<>();
      readings.forEach(each -> groups.put(each.group, each.reading()));
      return new Yardstick(work, jvm, groups);
    }
  }

  record ReadingJson(double fastest, int group, List<Double> means, List<Double> medians) {
    private static final String TIME = "a time above zero";

    Yardstick.Reading reading() {
      if (medians.isEmpty() || means.size() != medians.size()) {
        throw wrong("yardstick.readings", "a median and a mean for each round", Map.of());
      }
      checkRange("yardstick.readings.group", group, 0, MAX);
      checkPositive("yardstick.readings.fastest", TIME, fastest);
      means.forEach(time -> checkPositive("yardstick.readings.means", TIME, time));
      medians.forEach(time -> checkPositive("yardstick.readings.medians", TIME, time));
      return new Yardstick.Reading(medians, means, fastest);
    }
  }
}
