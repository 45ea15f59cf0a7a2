package rsabench.analysis.gate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.judge.Verdict;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.Stacks;
import rsabench.results.run.CaseStatus;

/**
 * Where a slower case's added time went, by a profile of each side.
 *
 * @param seconds of a call on each side, as the verdict has them
 * @param changed the methods whose code differs
 */
record Explanation(Sides<Stacks> stacks, Sides<Double> seconds, Set<String> changed) {
  private static final Pattern PLATFORM =
      Pattern.compile("(java|javax|jdk|sun|com\\.sun|org\\.openjdk\\.jmh(?!\\.samples))\\..*");
  private static final int MOST_METHODS = 5;

  /** Shares of the call's added time: that the first method must have, and that any other must. */
  private static final double CLEAR = 0.3;

  private static final double NOTABLE = 0.1;

  /** Where no code differs, its share must have risen by this much. Sampling moves it by less. */
  private static final double CLEARLY_MORE = 0.04;

  /**
   * The seconds of a call that go to a method, and to the unchanged code that it calls.
   *
   * @param mostlyIn the one of those callees whose time rose most, if that is most of the rise
   */
  record HotMethod(
      String method,
      double baseline,
      double candidate,
      boolean changed,
      @Nullable String mostlyIn) {
    double rise() {
      return candidate - baseline;
    }
  }

  /** Empty unless the case was to be profiled. */
  static Optional<Explanation> of(CaseState state, CaseVerdict judged) {
    Sides<Optional<String>> notes =
        state.statuses().map(side -> side.map(status -> status.notes().get(CaseStatus.PROFILE)));
    if (judged.verdict() != Verdict.SLOWER
        || judged.measured() == null
        || notes.stream().anyMatch(Optional::isEmpty)) {
      return Optional.empty();
    }
    String member =
        judged.id().isSecondary() ? "." + judged.id().benchmark().replaceFirst(".*:", "") : "";
    double before = judged.measured().results().baseline().secondsPerCall();
    return Optional.of(
        new Explanation(
            notes.map(note -> ofMember(Stacks.parse(note.orElseThrow()), member)),
            new Sides<>(before, before * judged.ratio().value()),
            Set.copyOf(List.of(state.note(CaseStatus.CHANGED_METHODS).orElse("").split(" ", -1)))));
  }

  /** A short baseline may have no sample at all. */
  boolean hasProfile() {
    return stacks.candidate().total() > 0;
  }

  /** The greatest rise first. None where the profile shows no clear cause. */
  List<HotMethod> hotMethods() {
    Sides<Map<String, Double>> own = Sides.of(side -> times(side, this::owner));
    List<HotMethod> all = new ArrayList<>();
    for (String method : own.candidate().keySet()) {
      Sides<Double> time = own.map(side -> side.getOrDefault(method, 0.0));
      double rise = time.candidate() - time.baseline();
      if (rise >= NOTABLE * added()) {
        all.add(
            new HotMethod(
                method,
                time.baseline(),
                time.candidate(),
                changed.contains(method),
                mostlyIn(method, rise)));
      }
    }
    all.sort(Comparator.comparingDouble(HotMethod::rise).reversed());
    return !all.isEmpty() && isClear(all.get(0))
        ? all.subList(0, Math.min(MOST_METHODS, all.size()))
        : List.of();
  }

  private boolean isClear(HotMethod first) {
    double more = first.candidate / seconds.candidate() - first.baseline / seconds.baseline();
    return first.rise() >= CLEAR * added() && (first.changed || more >= CLEARLY_MORE);
  }

  private @Nullable String mostlyIn(String method, double rise) {
    Function<List<String>, String> callee =
        stack -> owner(stack).equals(method) ? innermostOwn(stack) : method;
    Sides<Map<String, Double>> times = Sides.of(side -> times(side, callee));
    for (Map.Entry<String, Double> each : times.candidate().entrySet()) {
      if (!each.getKey().equals(method)
          && each.getValue() - times.baseline().getOrDefault(each.getKey(), 0.0) > rise / 2) {
        return each.getKey();
      }
    }
    return null;
  }

  private double added() {
    return seconds.candidate() - seconds.baseline();
  }

  private Map<String, Double> times(Side side, Function<List<String>, String> owner) {
    Map<String, Double> times = new TreeMap<>();
    double unit = seconds.get(side) / (double) stacks.get(side).total();
    stacks
        .get(side)
        .micros()
        .forEach(
            (stack, micros) ->
                times.merge(
                    owner.apply(Stacks.methodsOf(stack)), unit * (double) micros, Double::sum));
    return times;
  }

  /** Code that did not change does what it is asked to, so its time is its changed caller's. */
  private String owner(List<String> stack) {
    return stack.stream()
        .filter(changed::contains)
        .reduce((outer, inner) -> inner)
        .orElseGet(() -> innermostOwn(stack));
  }

  private static String innermostOwn(List<String> stack) {
    return stack.stream()
        .filter(PLATFORM.asMatchPredicate().negate())
        .reduce((outer, inner) -> inner)
        .orElse(stack.get(0));
  }

  private static Stacks ofMember(Stacks all, String ending) {
    Map<String, Long> own = new HashMap<>(all.micros());
    own.keySet().removeIf(stack -> !Stacks.methodsOf(stack).get(0).endsWith(ending));
    return new Stacks(own);
  }
}
