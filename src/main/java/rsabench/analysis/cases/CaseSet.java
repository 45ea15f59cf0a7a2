package rsabench.analysis.cases;

import static rsabench.analysis.cases.Statistic.MEDIAN;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.output.document.Texts;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.Parameter;

/** Measured cases in order, and the one way to select and group them. */
public final class CaseSet {
  private final List<CaseResult> all;
  private final Map<CaseId, CaseResult> byId = new HashMap<>();

  public CaseSet(List<CaseResult> all) {
    this.all = List.copyOf(all);
  }

  public CaseSet matching(Predicate<CaseResult> test) {
    return new CaseSet(stream().filter(test).toList());
  }

  public CaseSet of(Catalog.Entry benchmark) {
    return matching(result -> benchmark.matches(result.id()));
  }

  public CaseSet where(Function<CaseResult, String> key, String value) {
    return matching(result -> key.apply(result).equals(value));
  }

  public CaseSet where(Parameter param, String value) {
    return where(result -> result.get(param), value);
  }

  /** Those that agree with a case in every parameter that both have, but for the given ones. */
  public CaseSet like(CaseResult model, Parameter... except) {
    Map<String, String> wanted = new HashMap<>(model.id().params());
    Arrays.stream(except).map(Parameter::label).forEach(wanted::remove);
    Predicate<Map.Entry<String, String>> agrees =
        own -> wanted.getOrDefault(own.getKey(), own.getValue()).equals(own.getValue());
    return matching(result -> result.id().params().entrySet().stream().allMatch(agrees));
  }

  /** Finds the case that has this value of a parameter, and is otherwise like the one given. */
  public TableBuilder.Finder<CaseResult> counterpart(Parameter param, String value) {
    return model -> where(param, value).like(model, param).first();
  }

  /** The cases with equal keys, in order of first appearance. */
  public List<CaseSet> groupBy(Function<CaseResult, ?> key) {
    return Lists.grouped(all, key).stream().map(CaseSet::new).toList();
  }

  /** One case for each combination of these parameters, grouped by the first of them. */
  public List<CaseResult> distinct(Parameter... params) {
    List<CaseSet> groups = groupBy(result -> Arrays.stream(params).map(result::get).toList());
    return Lists.adjacent(groups.stream().map(CaseSet::any).toList(), each -> each.get(params[0]));
  }

  /** A parameter's values, in the order measured. */
  public List<String> values(Parameter param) {
    return stream().map(result -> result.get(param)).distinct().toList();
  }

  /** The providers that served them, for a reader. */
  public String providers() {
    String usual = Catalog.BUNDLED.providers().get(0).label();
    List<String> names = stream().map(CaseResult::provider).distinct().collect(Collectors.toList());
    names.sort(Comparator.comparing(name -> !name.equals(usual)));
    return String.join("/", names);
  }

  /** The first of that identity. */
  public synchronized Optional<CaseResult> find(CaseId id) {
    if (byId.isEmpty()) {
      all.forEach(result -> byId.putIfAbsent(result.id(), result));
    }
    return Optional.ofNullable(byId.get(id));
  }

  public Optional<CaseResult> first() {
    return stream().findFirst();
  }

  /** The first, where there must be one. */
  public CaseResult any() {
    return all.get(0);
  }

  public Optional<CaseResult> fastest() {
    return stream().min(Comparator.comparingDouble(result -> result.value(MEDIAN)));
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  public List<CaseResult> all() {
    return all;
  }

  public Stream<CaseResult> stream() {
    return all.stream();
  }

  /** Ends a sentence that calls one of these the fastest: ", in a tie with ...", or nothing. */
  public String tiesWith(CaseResult best, Function<CaseResult, String> name) {
    List<String> tied =
        stream()
            .filter(each -> !each.equals(best) && each.tiesWith(best, Statistic.MEDIAN))
            .map(name)
            .toList();
    return tied.isEmpty() ? "" : ", in a tie with " + Texts.firstFew(tied, ", ");
  }
}
