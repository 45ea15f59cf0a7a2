package rsabench.results.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Remark;

/**
 * JMH's table leaves out packages, or cuts them to their initials, and has no thread count. Such a
 * case takes both from another input, where just one case there fits it.
 */
public final class ShortNames {
  private final Map<CaseId, List<CaseId>> known;

  /** From the cases of all the inputs. */
  public ShortNames(Stream<CaseId> all) {
    known = all.distinct().collect(Collectors.groupingBy(ShortNames::key));
  }

  public static List<ResultSet> completed(List<ResultSet> sets) {
    ShortNames names =
        new ShortNames(
            sets.stream().flatMap(set -> set.measurements().stream()).map(Measurement::id));
    return sets.stream().map(names::completed).toList();
  }

  /** The identity of a table's row. The others are the rest of its input. */
  public CaseId complete(CaseId row, Set<CaseId> others) {
    List<CaseId> fitting =
        known.getOrDefault(key(row), List.of()).stream()
            .filter(id -> !others.contains(id) && abbreviates(row.benchmark(), id.benchmark()))
            .toList();
    List<CaseId> longest = new ArrayList<>(fitting);
    for (CaseId other : fitting) {
      String name = other.benchmark();
      longest.removeIf(id -> !id.benchmark().equals(name) && abbreviates(id.benchmark(), name));
    }
    return longest.size() == 1 ? longest.get(0) : row;
  }

  public static boolean abbreviates(String shown, String full) {
    String[] own = shown.split("\\.", -1);
    String[] all = full.split("\\.", -1);
    int skipped = all.length - own.length;
    boolean fits = skipped >= 0;
    for (int i = 0; fits && i < own.length; i++) {
      boolean initial = i < own.length - 2 && own[i].length() == 1;
      fits = initial ? all[skipped + i].startsWith(own[i]) : all[skipped + i].equals(own[i]);
    }
    return fits;
  }

  private ResultSet completed(ResultSet set) {
    Set<CaseId> own = set.measurements().stream().map(Measurement::id).collect(Collectors.toSet());
    List<Remark> remarks = new ArrayList<>(set.remarks());
    List<Measurement> named = new ArrayList<>();
    for (Measurement each : set.measurements()) {
      CaseId id = each.isFromTable() ? complete(each.id(), own) : each.id();
      if (!id.equals(each.id())) {
        remarks.add(new Remark(Remark.Kind.NAME_COMPLETED, id));
      }
      named.add(each.withId(id));
    }
    return new ResultSet(set.name(), named, set.run(), remarks, set.loads());
  }

  private static CaseId key(CaseId id) {
    return new CaseId(id.method(), id.mode(), 1, id.params());
  }
}
