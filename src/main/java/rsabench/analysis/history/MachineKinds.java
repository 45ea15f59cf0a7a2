package rsabench.analysis.history;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import rsabench.analysis.cases.Lists;

/**
 * The kinds of machine that a series ran on. Kinds come and go, and a change stays: a cluster of
 * runs is a kind only if it takes turns with another. Any other joins the kind that it is most
 * like, so that it shows as a change or a bad night.
 *
 * @param runs of each kind, the commonest first
 * @param names of each kind
 */
record MachineKinds(List<List<Integer>> runs, List<String> names) {
  /** A slowdown that is undone and made again has two. */
  private static final int FEWEST_SPELLS = 3;

  private static final int NEAREST = 5;

  /** What a shift of all cases counts for, against a difference in their pattern. */
  private static final double SHIFT_WEIGHT = 0.2;

  /** A kind with less than this share of another's runs is rare beside it. */
  private static final double RARE = 1.0 / 3;

  /** The chance below which a kind's absence is no luck. */
  private static final double UNLIKELY = 0.01;

  /** For each case a log time in each run, or NaN; and each run's machine, or an empty name. */
  static MachineKinds of(double[][] logs, List<String> machines) {
    List<List<Integer>> clusters = new ArrayList<>();
    List<List<Integer>> found = RunClusters.of(logs, machines);
    List<List<Integer>> badNights = new ArrayList<>();
    for (List<Integer> cluster : found) {
      int early = beforeItTookOver(cluster, found, machines.size());
      clusters.add(cluster.subList(early, cluster.size()));
      if (early > 0) {
        badNights.add(cluster.subList(0, early));
      }
    }
    clusters.sort(Comparator.comparing(cluster -> -cluster.size()));
    List<List<Integer>> kinds = new ArrayList<>();
    List<List<Integer>> others = new ArrayList<>();
    for (List<Integer> cluster : clusters) {
      String machine = machines.get(cluster.get(0));
      boolean firstOfMachine =
          !machine.isEmpty()
              && kinds.stream().noneMatch(kind -> machines.get(kind.get(0)).equals(machine));
      boolean returns = firstOfMachine || spells(cluster, clusters) >= FEWEST_SPELLS;
      if (kinds.isEmpty() || (returns && kinds.stream().anyMatch(kind -> overlap(kind, cluster)))) {
        kinds.add(new ArrayList<>(cluster));
      } else if (returns) {
        // The first kind after a change to every case. Later ones are set against it.
        join(cluster, kinds, logs, machines);
      } else {
        others.add(cluster);
      }
    }
    Lists.concat(others, badNights).forEach(cluster -> join(cluster, kinds, logs, machines));
    List<String> names = new ArrayList<>();
    for (List<Integer> kind : kinds) {
      String known =
          kind.stream().map(machines::get).distinct().count() > 1 ? "" : machines.get(kind.get(0));
      String numbered = (known + " kind " + (names.size() + 1)).strip();
      names.add(known.isEmpty() || names.contains(known) ? numbered : known);
    }
    return new MachineKinds(kinds, names);
  }

  int count() {
    return runs.size();
  }

  /** For each of these runs. */
  int[] of(List<Integer> some) {
    int[] all = new int[runs.stream().mapToInt(List::size).sum()];
    for (int kind = 0; kind < count(); kind++) {
      for (int run : runs.get(kind)) {
        all[run] = kind;
      }
    }
    return some.stream().mapToInt(run -> all[run]).toArray();
  }

  /** A case's log times, had each been measured on the commonest kind. */
  double[] levelled(Series series) {
    int[] kinds = of(series.runs());
    double[] logs = series.values();
    List<Integer> done = new ArrayList<>();
    for (int kind = 0; kind < count(); kind++) {
      int own = kind;
      List<Integer> points =
          IntStream.range(0, logs.length).filter(i -> kinds[i] == own).boxed().toList();
      double offset = done.isEmpty() ? 0 : offset(logs, points, done);
      points.forEach(i -> logs[i] -= offset);
      done.addAll(points);
      Collections.sort(done);
    }
    return logs;
  }

  /** Against its neighbours in time, since the case itself may have changed. */
  private static double offset(double[] logs, List<Integer> points, List<Integer> levelled) {
    List<Integer> among =
        points.stream().filter(i -> levelled.get(0) < i && i < last(levelled)).toList();
    DoubleStream.Builder gaps = DoubleStream.builder();
    for (int point : among.isEmpty() ? points : among) {
      gaps.add(
          logs[point]
              - RunClusters.median(
                  nearest(levelled, point).stream().mapToDouble(near -> logs[near])));
    }
    return RunClusters.median(gaps.build());
  }

  /** The runs at which a slower kind took the place of another, as after a change to every case. */
  List<Integer> takeovers(double[][] logs) {
    int all = runs.stream().mapToInt(List::size).sum();
    List<Integer> starts = new ArrayList<>();
    for (List<Integer> old : runs) {
      for (List<Integer> kind : runs) {
        if (hasGone(old, all)
            && kind.get(0) > last(old)
            && kind.size() >= old.size() * (all - 1.0 - last(old)) / (last(old) + 1) / 2
            && RunClusters.median(Arrays.stream(gaps(kind, old, logs))) > 0) {
          starts.add(kind.get(0));
        }
      }
    }
    return starts;
  }

  /** A few bad nights do not make a lasting slowdown of the same size a machine. */
  private static int beforeItTookOver(List<Integer> cluster, List<List<Integer>> all, int runs) {
    for (List<Integer> old : all) {
      int before = (int) cluster.stream().filter(run -> run <= last(old)).count();
      int after = cluster.size() - before;
      if (hasGone(old, runs)
          && before > 0
          && before < old.size() * RARE
          && after * (last(old) + 1.0) > before * (runs - 1.0 - last(old)) / RARE) {
        return before;
      }
    }
    return 0;
  }

  /** Whether it has been away for longer than luck explains. */
  private static boolean hasGone(List<Integer> cluster, int runs) {
    double share = cluster.size() / (last(cluster) + 1.0);
    return cluster.size() >= Trend.FEWEST_RUNS
        && Math.pow(1 - share, runs - 1.0 - last(cluster)) < UNLIKELY;
  }

  /** The stretches of a cluster between which another that is no single night had its turn. */
  private static int spells(List<Integer> cluster, List<List<Integer>> all) {
    NavigableSet<Integer> others = new TreeSet<>();
    all.stream()
        .filter(other -> !other.equals(cluster) && other.size() >= FEWEST_SPELLS)
        .forEach(others::addAll);
    int spells = 1;
    for (int i = 1; i < cluster.size(); i++) {
      spells += others.subSet(cluster.get(i - 1), cluster.get(i)).isEmpty() ? 0 : 1;
    }
    return spells;
  }

  private static boolean overlap(List<Integer> one, List<Integer> other) {
    return one.get(0) < last(other) && other.get(0) < last(one);
  }

  private static void join(
      List<Integer> cluster, List<List<Integer>> kinds, double[][] logs, List<String> machines) {
    Comparator<List<Integer>> likeness =
        Comparator.comparing(
                (List<Integer> kind) ->
                    !machines.get(kind.get(0)).equals(machines.get(cluster.get(0))))
            .thenComparingDouble(kind -> unlikeness(gaps(cluster, kind, logs)));
    List<Integer> kind = Collections.min(kinds, likeness);
    kind.addAll(cluster);
    Collections.sort(kind);
  }

  /** A processor has a pattern of its own, which a change to all cases leaves as it is. */
  private static double unlikeness(double[] gaps) {
    double shift = RunClusters.median(Arrays.stream(gaps));
    double pattern =
        Arrays.stream(gaps)
            .filter(Double::isFinite)
            .map(gap -> Math.abs(gap - shift))
            .average()
            .orElse(0);
    return pattern + SHIFT_WEIGHT * Math.abs(shift);
  }

  /** For each case, between the first runs of a cluster and the nearest of a kind. */
  private static double[] gaps(List<Integer> cluster, List<Integer> kind, double[][] logs) {
    double[] own = RunClusters.levels(logs, nearest(cluster, cluster.get(0)));
    double[] other = RunClusters.levels(logs, nearest(kind, cluster.get(0)));
    Arrays.setAll(own, i -> own[i] - other[i]);
    return own;
  }

  private static List<Integer> nearest(List<Integer> ascending, int to) {
    int found = Collections.binarySearch(ascending, to);
    int middle = found < 0 ? -found - 1 : found;
    int from = Math.max(0, Math.min(middle - NEAREST / 2, ascending.size() - NEAREST));
    return ascending.subList(from, Math.min(ascending.size(), from + NEAREST));
  }

  private static int last(List<Integer> runs) {
    return runs.get(runs.size() - 1);
  }
}
