package rsabench.study.papers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Periodic tasks on one core, each due when its period ends. A shorter period preempts. */
record TaskSet(List<Task> tasks) {
  private static final int FEWEST = 8;
  private static final int MOST = 12;
  private static final double SHORTEST_PERIOD = 1e-3;
  private static final double LONGEST_PERIOD = 0.2;

  record Task(double cost, double period) {}

  TaskSet {
    tasks = tasks.stream().sorted(Comparator.comparingDouble(Task::period)).toList();
  }

  /** Periods are in seconds, and even on a log scale. */
  static TaskSet random(double utilisation, Random random) {
    List<Task> tasks = new ArrayList<>();
    for (double share : shares(FEWEST + random.nextInt(MOST - FEWEST + 1), utilisation, random)) {
      double period =
          SHORTEST_PERIOD * StrictMath.pow(LONGEST_PERIOD / SHORTEST_PERIOD, random.nextDouble());
      tasks.add(new Task(share * period, period));
    }
    return new TaskSet(tasks);
  }

  /** UUniFast-Discard: every split of the total is as likely, bar those with a share above 1. */
  static double[] shares(int count, double total, Random random) {
    double[] shares = new double[count];
    do {
      double left = total;
      for (int i = 0; i < count; i++) {
        double rest =
            i == count - 1 ? 0 : left * StrictMath.pow(random.nextDouble(), 1.0 / (count - 1 - i));
        shares[i] = left - rest;
        left = rest;
      }
    } while (Arrays.stream(shares).anyMatch(share -> share > 1));
    return shares;
  }

  TaskSet with(Task added) {
    return new TaskSet(Stream.concat(tasks.stream(), Stream.of(added)).toList());
  }

  boolean isSchedulable() {
    return IntStream.range(0, tasks.size()).allMatch(i -> responseTime(i).isPresent());
  }

  /** From a release of every task at once, which is the worst. Empty if it misses its deadline. */
  OptionalDouble responseTime(int index) {
    Task task = tasks.get(index);
    double response = 0;
    double demand = task.cost();
    while (demand > response && demand <= task.period()) {
      response = demand;
      demand = task.cost();
      for (Task higher : tasks.subList(0, index)) {
        demand += Math.ceil(response / higher.period()) * higher.cost();
      }
    }
    return demand <= task.period() ? OptionalDouble.of(demand) : OptionalDouble.empty();
  }
}
