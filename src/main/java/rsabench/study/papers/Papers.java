package rsabench.study.papers;

import static rsabench.results.BadInputException.refusal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rsabench.measure.plan.Plan;

/** The papers there are. */
public final class Papers {
  static final List<Paper> ALL =
      List.of(new Naderi(), new Sulaiman(), new Costa(), new Ayub(), new Ojeniyi());

  private Papers() {}

  /** The papers that a user named, in our order. */
  public static List<String> chosen(List<String> names) {
    for (String name : names) {
      if (!name.equals("all") && !citations().containsKey(name)) {
        throw refusal("papers/unknown", name, String.join(", ", citations().keySet()));
      }
    }
    return among(names.contains("all") ? List.copyOf(citations().keySet()) : names);
  }

  /** Those of the names that are papers. A run records them in place of suites. */
  public static List<String> among(List<String> names) {
    return named(names).stream().map(paper -> paper.name).toList();
  }

  public static Map<String, String> citations() {
    Map<String, String> citations = new LinkedHashMap<>();
    ALL.forEach(paper -> citations.put(paper.name, paper.citation().text()));
    return citations;
  }

  public static Plan plan(List<String> names) {
    return Plan.joined(named(names).stream().map(Paper::plan).toList());
  }

  static List<Paper> named(List<String> names) {
    return ALL.stream().filter(paper -> names.contains(paper.name)).toList();
  }
}
