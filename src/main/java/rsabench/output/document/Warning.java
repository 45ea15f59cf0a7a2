package rsabench.output.document;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import rsabench.text.Sentences;

/** What a reader should know before trusting a result. */
public record Warning(Kind kind, String text) {
  /** The wording of each is in {@code warnings.mustache}. */
  public enum Kind {
    UNREAD,
    PASSED_OVER,
    LOST,
    UNLISTED,
    FAILED_IN_LOG,
    CUT_SHORT,
    ROUNDED,
    SHORTENED_LOG,
    POOLED,
    NAME_COMPLETED,
    NO_FORK,
    NO_WARM_UP,
    ONE_RUN,
    MEANS_ONLY,
    FAILED_IN_RUN,
    FAILED_IN_COMPARISON,
    UNFINISHED,
    RETRIED,
    INTERRUPTED,
    UNJUDGED_METRICS,
    CONTRADICTION,
    DUPLICATE,
    COLD_IN_FILE,
    COLD_IN_RUN,
    COLD_IN_COMPARISON,
    ONE_FORK_IN_FILE,
    ONE_FORK_IN_RUN,
    ONE_FORK_IN_COMPARISON,
    NO_RAW_DATA,
    TOO_FEW_KEYS,
    UNEXPECTED_KEYS,
    TEST_KEY,
    SESSIONS_ASSUMED,
    UNFINISHED_LOAD,
    THREADS_BEYOND_CORES,
    LATE_GENERATOR,
    P99_IS_A_FLOOR,
    CURRENT_NOT_MEASURED,
    ONE_SHARD,
    SEVERAL_MACHINES,
    RUN_PASSED_OVER,
    LATEST_RUNS_SLOW,
    LATEST_RUN_FAILED,
    TOO_FEW_RUNS,
    CASES_GONE,
    SERIES_RESTARTED,
    MACHINE_OR_CODE,
    BUSY,
    SLOW_JVM,
    SLOW_MACHINE,
    FULL_SPEED_UNKNOWN,
    CHARTS_CAPPED,
    INCONCLUSIVE,
    DIFFERENT_WORK,
    DIFFERENT_SET_UP,
    OTHER_JAVA,
    OPTIONS_NOT_STORED,
    OPTIONS_NOT_SERVED;

    /** As JSON has it in {@code warningKinds}, where scripts depend on it. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether it says that the times are not what they seem, and so stands beside the answer. */
    boolean leads() {
      return this == SLOW_JVM || this == SLOW_MACHINE || this == BUSY;
    }

    public Warning with(Object... details) {
      return new Warning(this, Sentences.say("warnings/" + label(), details));
    }

    /** One warning that counts the cases and names the first few, or none without any. */
    public List<Warning> naming(Stream<String> cases, Object... details) {
      List<String> names = cases.toList();
      String where = Numbers.counted(names.size(), "case") + ": " + Texts.firstFew(names, "; ");
      return names.isEmpty()
          ? List.of()
          : List.of(with(Stream.concat(Stream.of(where), Arrays.stream(details)).toArray()));
    }

    /** One warning that lists the first few items, or none without any. */
    public List<Warning> listing(List<String> items) {
      return items.isEmpty() ? List.of() : List.of(with(Texts.firstFew(items, "; ")));
    }

    public List<Warning> counting(long cases) {
      return cases == 0 ? List.of() : List.of(with(Numbers.counted(cases, "case")));
    }
  }

  /** Where there are several inputs, with the one that it is about. */
  public Warning about(String input) {
    return new Warning(kind, input + ": " + text);
  }
}
