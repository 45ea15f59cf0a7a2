package rsabench.analysis.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.RatioReference;
import rsabench.output.document.Numbers;
import rsabench.output.document.Texts;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/** Sorts anybody's cases into panels. */
final class Panels {
  private Panels() {}

  /** Equal for the cases that belong together. */
  private record Key(String scope, Mode mode, String quantity, String fixedSettings) {
    Key(String scope, CaseResult result, String fixedSettings) {
      this(scope, result.id().mode(), result.unit().quantity(), fixedSettings);
    }
  }

  /**
   * A panel for each benchmark and mode. Benchmarks that vary no parameter are set beside the
   * others of their class or, if alone in it, of their package.
   */
  static List<Panel> of(List<CaseResult> results, List<RatioReference> references) {
    Map<CaseResult, Key> keys = new HashMap<>();
    results.forEach(result -> keys.put(result, new Key(result.id().benchmark(), result, "")));
    for (int widening = 0; widening < 2; widening++) {
      for (List<CaseResult> group : Lists.grouped(results, keys::get)) {
        if (group.stream().map(CaseResult::id).distinct().count() == 1) {
          CaseId id = group.get(0).id();
          String scope = parent(requireNonNull(keys.get(group.get(0))).scope());
          Key wider = new Key(scope, group.get(0), id.threads() + " " + id.params());
          group.forEach(result -> keys.put(result, wider));
        }
      }
    }
    List<List<CaseResult>> groups = Lists.grouped(results, keys::get);
    Map<String, Set<String>> scopesByName = new HashMap<>();
    for (List<CaseResult> group : groups) {
      scopesByName.computeIfAbsent(shortScope(group), unused -> new HashSet<>()).add(scope(group));
    }
    List<String> names = new ArrayList<>();
    Map<List<Object>, List<CaseId>> namesakes = new HashMap<>();
    for (List<CaseResult> group : groups) {
      boolean unique = requireNonNull(scopesByName.get(shortScope(group))).size() == 1;
      String name = unique ? shortScope(group) : scope(group);
      CaseId id = group.get(0).id();
      names.add(name);
      namesakes.computeIfAbsent(List.of(name, id.mode()), unused -> new ArrayList<>()).add(id);
    }
    boolean threadsVary = results.stream().map(each -> each.id().threads()).distinct().count() > 1;
    List<Dimension> all = Dimension.allOf(results);
    List<Panel> panels = new ArrayList<>();
    for (List<CaseResult> group : groups) {
      String name = names.get(panels.size());
      List<CaseId> same = requireNonNull(namesakes.get(List.of(name, group.get(0).id().mode())));
      panels.add(
          new Panel(name + setting(group, threadsVary, same), group, Set.of(), references, all));
    }
    return panels;
  }

  /** What a group's cases share, and what tells its table from the others. */
  private static String setting(
      List<CaseResult> group, boolean threadsVary, List<CaseId> namesakes) {
    CaseId first = group.get(0).id();
    StringBuilder text = new StringBuilder();
    for (Map.Entry<String, String> param : first.params().entrySet()) {
      Predicate<CaseId> has = id -> param.getValue().equals(id.params().get(param.getKey()));
      if (!namesakes.stream().allMatch(has) && group.stream().map(CaseResult::id).allMatch(has)) {
        text.append(" " + param.getKey() + "=" + Texts.shortened(param.getValue(), 24));
      }
    }
    if (threadsVary && group.stream().allMatch(each -> each.id().threads() == first.threads())) {
      text.append(" on ").append(Numbers.counted(first.threads(), "thread"));
    }
    return text.toString();
  }

  /** The benchmark, class or package that holds all of these cases. */
  static String scope(List<CaseResult> group) {
    String scope = group.get(0).id().benchmark();
    for (CaseResult result : group) {
      while (!scope.isEmpty() && !(result.id().benchmark() + ".").startsWith(scope + ".")) {
        scope = parent(scope);
      }
    }
    return scope;
  }

  private static String shortScope(List<CaseResult> group) {
    CaseId first = group.get(0).id();
    String scope = scope(group);
    if (scope.equals(first.benchmark())) {
      return first.shortName();
    }
    return scope.isEmpty() ? "Benchmarks" : scope.substring(scope.lastIndexOf('.') + 1);
  }

  private static String parent(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }
}
