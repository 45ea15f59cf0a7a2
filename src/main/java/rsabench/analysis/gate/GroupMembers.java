package rsabench.analysis.gate;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import rsabench.analysis.cases.CaseResult;
import rsabench.results.Metric;

/**
 * Finds the members of a {@code @Group} among a case's secondary metrics. JMH's files do not mark
 * them, and counters share their unit, but only the members make up the group's score.
 */
final class GroupMembers {
  private static final int MOST_TO_SEARCH = 12;

  private GroupMembers() {}

  static List<String> of(CaseResult result) {
    List<String> names = possible(result);
    int threads = threads(result);
    return switch (result.id().mode()) {
      case THROUGHPUT -> addingUp(result, names);
      // JMH counts no operations in these modes.
      case SAMPLE_TIME, SINGLE_SHOT -> names.size() <= threads ? names : List.of();
      case AVERAGE_TIME -> names.size() <= threads && surround(result, names) ? names : List.of();
    };
  }

  /** Whether it may have members that cannot be told from counters. */
  static boolean areUnclear(CaseResult result) {
    return !possible(result).isEmpty() && of(result).isEmpty();
  }

  private static List<String> possible(CaseResult result) {
    List<String> names = new ArrayList<>();
    for (Map.Entry<String, Metric> each : result.measurement().secondary().entrySet()) {
      if (each.getKey().chars().allMatch(Character::isJavaIdentifierPart)
          && each.getValue().score() != null
          && each.getValue().unit().equals(result.unit().label())) {
        names.add(each.getKey());
      }
    }
    return names.size() > 1 && threads(result) > 1 ? names : List.of();
  }

  /** Counters miss the total, since they also count the calls that wait for the last thread. */
  private static List<String> addingUp(CaseResult result, List<String> names) {
    List<List<String>> subsets = new ArrayList<>();
    for (int bits = 0; names.size() <= MOST_TO_SEARCH && bits < (1 << names.size()); bits++) {
      subsets.add(BitSet.valueOf(new long[] {bits}).stream().mapToObj(names::get).toList());
    }
    subsets.sort(Comparator.comparing(List::size));
    subsets.add(0, names);
    double total = total(result);
    for (List<String> some : subsets) {
      double rounding =
          1e-9 * total + lastDigit(total) + scores(result, some).map(GroupMembers::lastDigit).sum();
      if (some.size() > 1
          && some.size() <= threads(result)
          && Math.abs(scores(result, some).sum() - total) <= rounding) {
        return some;
      }
    }
    return List.of();
  }

  /**
   * The group's time is a mean of its members'. A counter sees fewer calls, and so a longer time.
   */
  private static boolean surround(CaseResult result, List<String> names) {
    return scores(result, names).anyMatch(score -> score <= total(result));
  }

  /** A table does not state them, so there may be any number. */
  private static int threads(CaseResult result) {
    return result.measurement().isFromTable() ? Integer.MAX_VALUE : result.id().threads();
  }

  private static double total(CaseResult result) {
    return Objects.requireNonNullElse(result.measurement().primary().score(), Double.NaN);
  }

  private static DoubleStream scores(CaseResult result, List<String> names) {
    return names.stream()
        .map(result.measurement().secondary()::get)
        .mapToDouble(metric -> requireNonNull(requireNonNull(metric).score()));
  }

  private static double lastDigit(double value) {
    return Double.isFinite(value) ? BigDecimal.valueOf(value).ulp().doubleValue() : 0;
  }
}
