package rsabench.measure.pairs;

import java.util.Locale;
import rsabench.analysis.gate.Schedule;

/** Why a case gets its schedule. Each {@code %s} stands for a figure of the case. */
enum ScheduleReason {
  UNTRIED(
      Schedule.TURNS,
      "Its annotations allow turns. Turns are kept only if a trial shows that they agree with whole"
          + " forks."),
  OURS(
      Schedule.TURNS,
      "It is one of this tool's own benchmarks, which are written to be measured in turns."),
  CHECK(Schedule.WHOLE_FORKS, "These whole forks check the result of the turns."),
  AGREED(Schedule.TURNS, "Whole forks agree: a ratio of %s in %s, against %s in turns."),
  DISAGREED(
      Schedule.WHOLE_FORKS, "Whole forks disagree: a ratio of %s in %s, against %s in turns."),
  OTHER_TIME(Schedule.WHOLE_FORKS, "A call took %s times as long in turns as in whole forks."),
  SINGLE_SHOTS(Schedule.WHOLE_FORKS, "It is timed in single shots."),
  GROUP(Schedule.WHOLE_FORKS, "It is a @Group, whose members act on each other."),
  ITERATION_STATE(Schedule.WHOLE_FORKS, "It has state at Level.Iteration."),
  BATCHES(Schedule.WHOLE_FORKS, "It is timed in batches."),
  MANY_THREADS(Schedule.WHOLE_FORKS, "It has more threads than the machine has cores."),
  OWN_THREADS(Schedule.WHOLE_FORKS, "It starts threads, which could work on between turns."),
  NOT_IN_TURNS(
      Schedule.WHOLE_FORKS, "It failed or blocked in turns, as it would on a lock or a port."),
  FAILED_WHOLE(Schedule.WHOLE_FORKS, "It ran in turns, but not as a whole fork."),
  METRIC(Schedule.WHOLE_FORKS, "A secondary metric decides, and those need whole iterations.");

  private final Schedule schedule;
  private final String template;

  ScheduleReason(Schedule schedule, String template) {
    this.schedule = schedule;
    this.template = template;
  }

  Schedule schedule() {
    return schedule;
  }

  String text(Object... details) {
    return String.format(Locale.ROOT, template, details);
  }
}
