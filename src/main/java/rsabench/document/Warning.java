package rsabench.document;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a reader should know before trusting a result. */
public record Warning(Kind kind, String text) {
  private static final String FAILED =
      "Measuring failed in %s. Their results are missing or incomplete, and the report gives the"
          + " reason for each. Fix the cause, then ";
  private static final String COLD =
      "The code was still warming up in %s. Early iterations were over %s slower than late ones, so"
          + " the times are too long. ";
  private static final String ONE_FORK =
      "There is only one fork (one JVM) in %s. The intervals leave out how much one JVM differs"
          + " from the next, so they may be too narrow. ";

  /** The wording of every warning: what happened, what it means for the numbers, and what to do. */
  public enum Kind {
    NOT_UTF8(
        "The file is not UTF-8, so some characters are lost, as in %s. The numbers are right, but"
            + " such names may not match those of other files. Save it as UTF-8."),
    UNREAD(
        "Some results could not be read: %s. This report lacks them, or has only a part of them."
            + " Fix those places, or use the file as its tool wrote it."),
    PASSED_OVER(
        "These were passed over, and add nothing to the numbers: %s. If one of them holds results"
            + " that you need, give it as an input of its own."),
    LOST(
        "Results are lost in %s. run.json lists them as measured, but jmh.json lacks some or all of"
            + " their forks, so the report is incomplete. The two files are probably from different"
            + " moments: copy the folder again, or start a new run."),
    UNLISTED(
        "jmh.json holds results that run.json does not list, in %s. They may be from another run,"
            + " so the environment shown may not be theirs. Copy the folder again."),
    FAILED_IN_LOG(
        "The log shows that a benchmark threw an exception or its JVM died: %s. Such a case has no"
            + " result, or one from only a part of its iterations. Look for the cause below that"
            + " line of the log, and measure again."),
    ROUNDED(
        "JMH printed too few digits for these scores: %s. Rounding makes them uncertain, and one"
            + " that is only a power of ten has no value here. Run JMH with a smaller time unit,"
            + " such as -tu ns for times or -tu s for throughput, or with -rf json."),
    SHORTENED_LOG(
        "The iterations in the log do not make up the result that JMH printed: %s. Lines were"
            + " probably cut out, so only the printed result is used. Give the whole log."),
    POOLED(
        "Several runs were pooled in %s. Their intervals now include how much the runs differ. If"
            + " the runs measured different code or machines, give each as an input of its own."),
    NAME_COMPLETED(
        "JMH's table has no packages and no thread counts, so these were taken from the matching"
            + " case of another input, in %s. Check that the table was measured with as many"
            + " threads."),
    NO_FORK(
        "JMH ran with no fork (-f 0) in %s. The benchmarks shared one JVM, where each changes how"
            + " the next is compiled, and JVM flags may not have applied. Measure again with -f 3"
            + " or more."),
    NO_WARM_UP(
        "JMH ran with no warm-up (-wi 0) in %s. The scores include the time before the code was"
            + " compiled, so they can be many times too slow. Measure again with -wi 5 or more."),
    ONE_RUN(
        "There is one run only in %s, so there is no interval, and a small difference may be noise."
            + " Run the command three times or more, and append each output to the same file."),
    MEANS_ONLY(
        "The input has only the mean of each iteration or run in %s. The mean has an interval, but"
            + " the spread of single values is unknown. Run JMH with -rf json to keep the raw"
            + " data."),
    FAILED_IN_RUN(FAILED + "try again with `run --resume` on this folder."),
    FAILED_IN_COMPARISON(FAILED + "compare again."),
    UNFINISHED(
        "The run is unfinished: some or all measurements are missing in %s. Their figures are"
            + " absent or less certain. Finish it with `run --resume` on this folder."),
    RETRIED(
        "Some JVMs failed and were tried again later in %s. Those did not measure at the same time"
            + " as the other cases, so the ratios rest on less data or include changes in the"
            + " machine's speed. For ratios as steady as the rest, start a new run."),
    INTERRUPTED(
        "The comparison was interrupted, or is still going, so it is unfinished in %s. It cannot"
            + " pass. Measure again, to the end."),
    UNJUDGED_METRICS(
        "Some secondary metrics have the same unit as the score, and were not judged, in %s. They"
            + " may be members of a @Group, whose slowdown the verdict would then miss, or only"
            + " counters. To judge one, name it with --metric."),
    CONTRADICTION(
        "The stated score contradicts the raw data in %s. The tables use the raw data. The file was"
            + " probably edited: use the one that JMH wrote."),
    DUPLICATE(
        "The same case appears twice or more in %s. Each duplicate is shown as a numbered copy, and"
            + " none is pooled. Give separate runs as separate inputs."),
    COLD_IN_FILE(COLD + "Measure again with more warm-up (JMH's -wi and -w)."),
    COLD_IN_RUN(
        COLD
            + "Measure again on a quieter machine, or under JMH's own options with more warm-up"
            + " (-wi 10)."),
    COLD_IN_COMPARISON(COLD + "Compare again with a longer @Warmup or --warm-up."),
    ONE_FORK_IN_FILE(ONE_FORK + "Use JMH's -f 3 or more."),
    ONE_FORK_IN_RUN(ONE_FORK + "For three forks, finish a run of --profile standard."),
    ONE_FORK_IN_COMPARISON(ONE_FORK + "Compare again, and let the comparison run to its end."),
    NO_RAW_DATA(
        "The input has no raw data in %s. Only what the file states is shown. An interval rests on"
            + " JMH's stated error, which ignores how much JVMs differ and may be too narrow. Run"
            + " JMH with -rf json to keep the raw data."),
    TOO_FEW_KEYS(
        "Too few keys were generated: as few as %s for a case. The time varies widely from key to"
            + " key, so the figures for key generation are rough. Finish the run, or make a longer"
            + " one with --profile standard or thorough."),
    UNEXPECTED_KEYS(
        "The seeds that should give a fair sample of keys gave other keys than expected in %s. This"
            + " JDK or provider searches for primes in another way, so those keys are random ones"
            + " and their mean is less certain. Use --profile thorough to generate more of them."),
    TEST_KEY(
        "A test key of the same size and exponent, or on the same curve, stood in for yours in %s."
            + " Checking a result needs the private key, which a token does not reveal and a public"
            + " key lacks. Such keys take nearly the same time, so there is nothing you need to"
            + " do."),
    SESSIONS_ASSUMED(
        "The token was measured with one session. The advice assumes that it serves several"
            + " sessions at once and as fast, so it overstates the capacity of a device that"
            + " cannot. Check that with `load --pkcs11 FILE --threads N`."),
    UNFINISHED_LOAD(
        "The load run failed or was stopped in %s. Those have no results. Run it again for them."),
    THREADS_BEYOND_CORES(
        "There were more threads than this machine has cores in %s. The figures are those of these"
            + " cores, and say nothing of a larger machine. Run it on one like the machine that"
            + " will serve."),
    LATE_GENERATOR(
        "Waking a thread made up over a quarter of the median latency at some rate in %s. The calls"
            + " are so short, or the machine so busy, that the latencies say more about the machine"
            + " than about the algorithm. Compare algorithms by their highest rates instead."),
    P99_IS_A_FLOOR(
        "It is undecided whether the advised option meets --p99. Its 99th percentile of latency"
            + " comes from a model, and the real one can be several times as long. Measure it with"
            + " `%s`, and give that run as another --from."),
    CURRENT_NOT_MEASURED(
        "The data lacks today's choice, %s, so no option is compared with it. Leave out --from to"
            + " measure it, or choose a provider that has it."),
    ONE_SHARD(
        "This is only shard %s, so the cases of the other shards are missing. For the whole run,"
            + " put all its shards in one folder and name that."),
    SEVERAL_MACHINES(
        "The shards may have run on different machines. Cases of one benchmark share a machine, but"
            + " a ratio between benchmarks may include the difference of two. For those, measure"
            + " without --shard."),
    RUN_PASSED_OVER(
        "A run is left out of the history, so a change may be dated later than it happened. %s"),
    LATEST_RUNS_SLOW(
        "The last run or two are far slower than those before in %s. That is too few to tell a"
            + " lasting slowdown from a busy machine. Measure again, or give compare the jars of"
            + " the two revisions."),
    LATEST_RUN_FAILED(
        "The last run failed or is unfinished in %s. A new slowdown there would not show. Look"
            + " for the cause in that run's own report."),
    TOO_FEW_RUNS(
        "There are too few runs to find a change in %s. A slowdown there would not show. Add"
            + " more runs: it takes %s."),
    BUSY(
        "The machine was busy while %s of %s groups of cases were measured: other work made calls"
            + " take %s times as long on average in those, and %s times in the worst. Means, high"
            + " percentiles and the times of long calls are therefore too high. Measure again when"
            + " nothing else runs."),
    UNKNOWN_BUILD(
        "This run does not record which code it measured, so its new forks may not measure the same"
            + " as its earlier ones. To be sure, start a new run."),
    CHARTS_CAPPED(
        "Charts are capped at the first %s of %s; the tables hold every case. Choose benchmarks"
            + " with --only to chart the rest."),
    INCONCLUSIVE(
        "The comparison is inconclusive in %s. A slowdown there is neither shown nor ruled out. The"
            + " remark in each row says why, or what would decide it. With --strict, an undecided"
            + " case fails the build."),
    DIFFERENT_WORK(
        "The two sides did different random work, such as searching for different primes, in %s."
            + " Chance outweighs a small change there, so only a large one can show. To give both"
            + " sides the same work, compare the two jars or JDKs in place of stored results."),
    DIFFERENT_SET_UP(
        "The two runs differ in %s. The ratios include the effect of that difference. If you did"
            + " not mean to compare it, measure both sides in the same way."),
    OTHER_JAVA(
        "%1$s used JDK %2$s, and this run used JDK %3$s. The JDK's arithmetic and compiler change"
            + " between releases, so some of the differences from the paper may come from that. To"
            + " match the paper, start the jar with the java of JDK %2$s."),
    OPTIONS_NOT_STORED(
        "The policy allows these for %s, but the data lacks them, so they are not ranked: %s. Leave"
            + " out --from to measure them."),
    OPTIONS_NOT_SERVED(
        "The policy allows these for %s, but the data lacks them, so they are not ranked: %s. No"
            + " chosen provider could run them: try --provider all.");
    private final String template;

    Kind(String template) {
      this.template = template;
    }

    public Warning with(Object... details) {
      return new Warning(this, String.format(Locale.ROOT, template, details));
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
