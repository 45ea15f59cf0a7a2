package rsabench.results.store;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.MetricChoice;
import rsabench.results.Side;
import rsabench.results.json.JsonFiles;
import rsabench.results.json.JsonValue;
import rsabench.results.read.JmhJsonReader;
import rsabench.results.run.Build;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Environment;
import rsabench.results.run.KeyFacts;
import rsabench.results.run.Origin;
import rsabench.results.run.Pairing;
import rsabench.results.run.Request;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Shard;

/** Reads and writes {@code run.json}. */
final class RunJson {
  static final int VERSION = 1;

  private RunJson() {}

  static void write(RunRecord run, OutputStream out) throws IOException {
    Request request = run.request();
    Map<String, @Nullable Object> tree = new LinkedHashMap<>();
    tree.put("version", VERSION);
    tree.put("id", run.id());
    tree.put("date", run.date().toString());
    tree.put("seconds", run.seconds());
    tree.put("suites", request.suites());
    tree.put("params", request.params());
    tree.put("only", request.only());
    tree.put("profile", request.profile());
    tree.put("seed", request.seed());
    tree.put("resources", request.resources());
    if (request.key() != null) {
      tree.put("key", request.key().fields());
    }
    if (!request.jdks().isEmpty()) {
      tree.put("jdks", request.jdks());
    }
    if (request.shard() != null) {
      tree.put("shard", request.shard().fields());
    }
    tree.put("label", request.origin().label());
    tree.put("revision", request.origin().revision());
    tree.put("environment", tree(run.environment()));
    Pairing pairing = run.pairing();
    if (pairing != null) {
      tree.put("pairing", tree(pairing));
    }
    tree.put("cases", run.cases().stream().map(CaseStatus::fields).toList());
    List<CaseId> ids = run.cases().stream().map(CaseStatus::id).toList();
    tree.put(
        "groups", run.groups().stream().map(g -> g.stream().map(ids::indexOf).toList()).toList());
    Build build = run.build();
    if (build != null) {
      tree.put(
          "build",
          new TreeMap<>(
              Map.of(
                  "version",
                  build.version(),
                  "benchmarks",
                  build.benchmarks(),
                  "providerJars",
                  build.providerJars())));
    }
    if (run.yardstick() != null) {
      tree.put("yardstick", YardstickJson.tree(run.yardstick()));
    }
    JsonFiles.write(tree, out);
  }

  static RunRecord read(Path file) throws IOException {
    try (Reader in = ResultFiles.open(file)) {
      List<RunRecord> records = JsonFiles.read(in, file.toString(), RunJson::run);
      if (records.size() != 1) {
        throw new BadInputException(
            file + " should hold one run, but holds " + records.size() + ".");
      }
      return records.get(0);
    }
  }

  private static Map<String, Object> tree(Pairing pairing) {
    Map<String, Object> tree =
        new TreeMap<>(
            Map.of(
                "side",
                pairing.side().label(),
                "subject",
                pairing.subject(),
                "threshold",
                pairing.threshold()));
    MetricChoice metric = pairing.metric();
    if (metric != null) {
      tree.put("metric", metric.name());
      if (metric.better() != null) {
        tree.put("better", metric.better().label());
      }
    }
    return tree;
  }

  private static Map<String, @Nullable Object> tree(Environment environment) {
    Map<String, @Nullable Object> tree = new LinkedHashMap<>();
    tree.put("cpu", environment.cpu());
    tree.put("cores", environment.cores());
    tree.put("cpuQuota", environment.cpuQuota());
    tree.put("memoryBytes", environment.memoryBytes());
    tree.put("os", environment.os());
    tree.put("jdk", environment.jdk());
    tree.put("jvmArgs", environment.jvmArgs());
    tree.put("providers", environment.providers());
    return tree;
  }

  private static RunRecord run(JsonValue tree) {
    long version = tree.get("version").whole(1, Integer.MAX_VALUE);
    if (version > VERSION) {
      throw new BadInputException(
          tree.place().get()
              + ": this run has format version "
              + version
              + " and this release reads up to "
              + VERSION
              + ". Use a newer RSA Bench.");
    }
    Map<String, List<String>> params = new HashMap<>();
    tree.get("params").members().forEach((name, values) -> params.put(name, values.texts()));
    Request request =
        new Request(
            tree.get("suites").texts(),
            params,
            tree.get("only").optionalText(),
            tree.get("profile").text(),
            tree.get("seed").whole(Long.MIN_VALUE, Long.MAX_VALUE),
            Boolean.TRUE.equals(tree.get("resources").raw()),
            tree.get("key").isAbsent() ? null : KeyFacts.read(tree.get("key")),
            tree.get("jdks").texts(),
            tree.get("shard").isAbsent() ? null : Shard.read(tree.get("shard")),
            new Origin(tree.get("label").optionalText(), tree.get("revision").optionalText()));
    List<CaseStatus> cases = tree.get("cases").items().stream().map(RunJson::status).toList();
    List<List<CaseId>> groups =
        tree.get("groups").items().stream()
            .map(
                group ->
                    group.items().stream()
                        .map(index -> cases.get((int) index.whole(0, cases.size() - 1L)).id())
                        .toList())
            .toList();
    return new RunRecord(
        tree.get("id").text(),
        date(tree.get("date")),
        Objects.requireNonNullElse(tree.get("seconds").optionalNumber(), 0.0),
        request,
        environment(tree.get("environment")),
        cases,
        groups,
        tree.get("pairing").isAbsent() ? null : pairing(tree.get("pairing")),
        tree.get("build").isAbsent() ? null : build(tree.get("build")),
        tree.get("yardstick").isAbsent() ? null : YardstickJson.read(tree.get("yardstick")));
  }

  private static Build build(JsonValue tree) {
    return new Build(
        tree.get("version").text(), tree.get("benchmarks").text(), tree.get("providerJars").text());
  }

  private static Pairing pairing(JsonValue tree) {
    Double threshold = tree.get("threshold").optionalNumber();
    if (threshold == null || threshold < 0) {
      throw tree.get("threshold").wrong("a share such as 0.05");
    }
    String metric = tree.get("metric").optionalText();
    MetricChoice.Better better =
        tree.get("better").isAbsent()
            ? null
            : tree.get("better")
                .oneOf(List.of(MetricChoice.Better.values()), MetricChoice.Better::label);
    return new Pairing(
        tree.get("side").oneOf(List.of(Side.values()), Side::label),
        tree.get("subject").text(),
        threshold,
        metric == null ? null : new MetricChoice(metric, better));
  }

  private static Instant date(JsonValue date) {
    try {
      return Instant.parse(date.text());
    } catch (DateTimeParseException e) {
      throw date.wrong("a time such as 2026-12-25T17:30:00Z");
    }
  }

  private static Environment environment(JsonValue tree) {

    return new Environment(
        tree.get("cpu").text(),
        (int) tree.get("cores").whole(1, Integer.MAX_VALUE),
        tree.get("cpuQuota").optionalNumber(),
        tree.get("memoryBytes").whole(0, Long.MAX_VALUE),
        tree.get("os").text(),
        tree.get("jdk").text(),
        tree.get("jvmArgs").texts(),
        tree.get("providers").textMembers());
  }

  private static CaseStatus status(JsonValue tree) {
    return new CaseStatus(
        JmhJsonReader.caseId(tree),
        tree.get("status").oneOf(List.of(CaseStatus.State.values()), CaseStatus.State::label),
        tree.get("reason").optionalText(),
        tree.get("notes").textMembers());
  }
}
