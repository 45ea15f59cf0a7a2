package rsabench.analysis.gate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import rsabench.analysis.cases.Lists;
import rsabench.output.document.Note;
import rsabench.results.CaseId;

/** Names the cases of a comparison without saying again in each row what they all share. */
final class CaseNames {
  /** More columns of parameters would be mostly empty. */
  private static final int MOST_COLUMNS = 4;

  private final Map<String, List<CaseId>> byBenchmark;
  private final Map<CaseId, List<CaseId>> alike = new HashMap<>();
  private final Map<String, String> shared = new TreeMap<>();
  private final List<String> columns;
  private final boolean oneClass;

  CaseNames(List<CaseId> ids) {
    byBenchmark = ids.stream().collect(Collectors.groupingBy(CaseId::benchmark));
    Lists.grouped(ids, CaseId::describe).forEach(same -> same.forEach(id -> alike.put(id, same)));
    oneClass = ids.stream().map(CaseNames::className).distinct().count() == 1;
    if (ids.size() > 1) {
      shared.putAll(ids.get(0).params());
      ids.forEach(id -> shared.entrySet().retainAll(id.params().entrySet()));
    }
    Set<String> varying = new TreeSet<>();
    ids.forEach(id -> varying.addAll(id.params().keySet()));
    varying.removeAll(shared.keySet());
    columns = varying.size() > MOST_COLUMNS ? List.of() : List.copyOf(varying);
  }

  private static String className(CaseId id) {
    return id.benchmark().substring(0, id.benchmark().length() - id.method().length());
  }

  String whole(CaseId id) {
    return name(id, id);
  }

  /** The parameters that get a column of their own. */
  List<String> columns() {
    return columns;
  }

  /** Without the parameters that a column or {@link #shared} states. */
  String besideColumns(CaseId id) {
    Map<String, String> rest = new HashMap<>(id.params());
    rest.keySet().removeIf(name -> shared.containsKey(name) || columns.contains(name));
    return name(id, new CaseId(id.benchmark(), id.mode(), id.threads(), rest));
  }

  List<Note> shared() {
    String list = shared.entrySet().stream().map(Object::toString).collect(joining(", "));
    return shared.isEmpty() ? List.of() : List.of(new Note("Every case has " + list + "."));
  }

  /** Short enough for an axis: only the values that tell a benchmark's cases apart. */
  String brief(CaseId id) {
    List<CaseId> siblings = byBenchmark.getOrDefault(id.benchmark(), List.of());
    List<String> words = new ArrayList<>(List.of(oneClass ? id.method() : id.shortName()));
    for (Map.Entry<String, String> param : id.params().entrySet()) {
      if (siblings.stream().anyMatch(other -> !other.params().entrySet().contains(param))) {
        String value = param.getValue();
        // A bare number would not say what it counts.
        words.add(value.matches("\\p{L}.*") ? value : param.getKey() + "=" + value);
      }
    }
    if (siblings.stream().anyMatch(other -> other.mode() != id.mode())) {
      words.add(id.mode().label());
    }
    return String.join(" ", words);
  }

  /** Adds the mode, and then the package, only where cases would look alike. */
  private String name(CaseId id, CaseId shown) {
    List<CaseId> same = alike.getOrDefault(id, List.of());
    boolean packages = same.stream().anyMatch(other -> !other.benchmark().equals(id.benchmark()));
    String name =
        shown.describe().replace(id.shortName(), packages ? id.benchmark() : id.shortName());
    return same.stream().anyMatch(other -> other.mode() != id.mode())
        ? name + " (" + id.mode().label() + ")"
        : name;
  }
}
