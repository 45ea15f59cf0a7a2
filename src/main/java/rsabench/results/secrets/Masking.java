package rsabench.results.secrets;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Remark;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Environment;
import rsabench.results.run.LoadResult;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Yardstick;

/**
 * Takes the secrets out of results that are about to be shown or saved. One instance serves all the
 * inputs of a command, so that a parameter's value has the same label in each, and no two values
 * share one: {@code ***}, {@code *** #2} and so on, by first appearance. Flags get no numbers,
 * since another password makes no other set-up.
 */
public final class Masking {
  private record Param(String name, String value) {
    Param masked() {
      return new Param(name, Secrets.maskParam(name, value));
    }

    Param numbered(int number) {
      return number == 1 ? this : new Param(name, value + " #" + number);
    }
  }

  private final Map<Param, Param> labels = new HashMap<>();
  private final Set<Param> taken = new HashSet<>();

  /** From the cases of each input, in the order in which they are to be numbered. */
  public Masking(List<? extends Collection<CaseId>> inputs) {
    List<Set<Param>> each = inputs.stream().map(Masking::params).toList();
    Set<Param> all = new LinkedHashSet<>();
    each.forEach(all::addAll);
    Map<Param, List<Param>> secrets = new LinkedHashMap<>();
    for (Param param : all) {
      Param masked = param.masked();
      if (masked.equals(param)) {
        // First, so that a stored run keeps its labels.
        label(param);
      } else {
        secrets.computeIfAbsent(masked, unused -> new ArrayList<>()).add(param);
      }
    }
    secrets.forEach(
        (masked, values) -> {
          // What a stored label stood for is lost, so it takes a value only if there is no choice.
          Param first = values.get(0);
          if (values.size() == 1
              && !all.contains(masked.numbered(2))
              && each.stream().noneMatch(own -> own.contains(masked) && own.contains(first))) {
            labels.put(first, masked);
            taken.add(masked);
          }
          values.forEach(this::label);
        });
  }

  public static Masking of(List<ResultSet> inputs) {
    return new Masking(inputs.stream().map(ResultSet::ids).toList());
  }

  /** The inputs of a command, masked together. */
  public static List<ResultSet> all(List<ResultSet> inputs) {
    Masking masking = of(inputs);
    return inputs.stream().map(masking::apply).toList();
  }

  /** The label of a value that the user chose. A label, or a value of no case, stays as it is. */
  public String chosen(String name, String value) {
    Param param = new Param(name, value);
    return labels.getOrDefault(param, param).value;
  }

  public ResultSet apply(ResultSet results) {
    return new ResultSet(
        results.name(),
        results.measurements().stream().map(this::apply).toList(),
        results.run() == null ? null : apply(results.run()),
        results.remarks().stream().map(this::apply).toList(),
        results.loads().stream().map(this::apply).toList());
  }

  public CaseId apply(CaseId id) {
    Map<String, String> params = new HashMap<>(id.params());
    params.replaceAll(this::label);
    return new CaseId(id.benchmark(), id.mode(), id.threads(), params);
  }

  /** The flags are those of its forks, whose secrets a reason may repeat. */
  public CaseStatus apply(CaseStatus status, List<String> flags) {
    List<String> known = new ArrayList<>(flags);
    status.id().params().forEach((name, value) -> known.add(name + "=" + value));
    Map<String, String> notes = new HashMap<>(status.notes());
    notes.replaceAll((name, note) -> Secrets.mask(note, known));
    String reason = status.reason() == null ? null : Secrets.mask(status.reason(), known);
    return new CaseStatus(apply(status.id()), status.state(), reason, notes);
  }

  public static Environment apply(Environment it) {
    List<String> flags = Secrets.maskFlags(it.jvmArgs());
    return new Environment(
        it.cpu(),
        it.cpuModel(),
        it.cores(),
        it.cpuQuota(),
        it.memoryBytes(),
        it.os(),
        it.jdk(),
        flags,
        it.providers());
  }

  public Measurement apply(Measurement it) {
    Map<String, Object> settings = new LinkedHashMap<>(it.settings());
    settings.computeIfPresent(
        "jvmArgs",
        (name, flags) ->
            flags instanceof List<?> list
                ? Secrets.maskFlags(list)
                : Secrets.mask(flags.toString()));
    return new Measurement(apply(it.id()), it.forkCount(), settings, it.primary(), it.secondary());
  }

  public LoadResult apply(LoadResult load) {
    return new LoadResult(apply(load.id()), load.threads(), load.flatOut(), load.steps());
  }

  public RunRecord apply(RunRecord run) {
    List<CaseStatus> cases =
        run.cases().stream().map(each -> apply(each, run.environment().jvmArgs())).toList();
    Map<String, List<String>> params = new HashMap<>(run.request().params());
    params.replaceAll((name, values) -> values.stream().map(each -> label(name, each)).toList());
    Yardstick yardstick = run.yardstick();
    return new RunRecord(
        run.id(),
        run.date(),
        run.seconds(),
        run.request().choosing(params),
        apply(run.environment()),
        cases,
        run.groups().stream().map(group -> group.stream().map(this::apply).toList()).toList(),
        run.pairing(),
        run.build(),
        yardstick == null
            ? null
            : new Yardstick(yardstick.work(), Secrets.mask(yardstick.jvm()), yardstick.groups()));
  }

  private Remark apply(Remark remark) {
    return remark.id() == null
        ? new Remark(remark.kind(), Secrets.mask(remark.note()))
        : new Remark(remark.kind(), remark.note(), apply(remark.id()));
  }

  private String label(String name, String value) {
    return label(new Param(name, value)).value;
  }

  private Param label(Param param) {
    return labels.computeIfAbsent(
        param,
        unused -> {
          Param masked = param.masked();
          int number = 1;
          while (!taken.add(masked.numbered(number))) {
            number++;
          }
          return masked.numbered(number);
        });
  }

  private static Set<Param> params(Collection<CaseId> ids) {
    Set<Param> params = new LinkedHashSet<>();
    ids.forEach(id -> id.params().forEach((name, value) -> params.add(new Param(name, value))));
    return params;
  }
}
