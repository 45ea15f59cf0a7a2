package rsabench.analysis.history;

import static java.util.Objects.requireNonNull;
import static rsabench.results.BadInputException.refusal;

import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs in the order in which they happened, or a refusal: a wrong order turns a slowdown into a
 * gain.
 *
 * @param dates how the dates in their names are written
 * @param commits of the user's repository, oldest first, or none
 */
record RunOrder(List<Snapshot> runs, NameDates dates, List<String> commits) {
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern TWO_FIELDS = Pattern.compile("\\D*(\\d\\d)\\D(\\d\\d)\\D*");
  private static final int SHORTEST_COMMIT = 7;

  /** Nightly runs span weeks one way and most of a year the other. */
  private static final int CLEARLY_SHORTER = 3;

  private static final Comparator<Snapshot> BY_NUMBERS =
      Comparator.comparing(RunOrder::numbers, Arrays::compare);

  static RunOrder of(List<Snapshot> all, List<String> commits) {
    List<RunOrder> readings = new ArrayList<>();
    for (NameDates dates : NameDates.values()) {
      if (all.stream().allMatch(run -> run.date(dates) != null)) {
        Comparator<Snapshot> byDate = Comparator.comparing(run -> requireNonNull(run.date(dates)));
        readings.add(
            new RunOrder(
                all.stream().sorted(byDate.thenComparing(BY_NUMBERS)).toList(), dates, commits));
      }
    }
    readings.sort(Comparator.comparing(RunOrder::span));
    if (!commits.isEmpty()) {
      return (readings.isEmpty()
              ? new RunOrder(all, NameDates.YEAR_FIRST, commits)
              : readings.get(0))
          .byCommits();
    }
    if (readings.isEmpty()) {
      return new RunOrder(byCounter(all), NameDates.YEAR_FIRST, commits);
    }
    RunOrder best = readings.get(0);
    for (RunOrder other : readings) {
      if (!other.names().equals(best.names())
          && other.span().compareTo(best.span().multipliedBy(CLEARLY_SHORTER)) < 0) {
        throw refusal("history/day-or-month", best.runs.get(0).name());
      }
    }
    return best.requireDistinct();
  }

  /** The index of the first run from a run's name, label or commit, or from a date. */
  int indexOf(String since) {
    int place = placeOf(since);
    List<Predicate<Snapshot>> ways =
        List.of(
            run -> Arrays.asList(run.name(), run.origin().label(), run.at()).contains(since),
            run -> Snapshot.EXTENSION.matcher(since).replaceFirst("").equals(run.name()),
            run -> isCommit(since, run.commit()),
            run -> place >= 0 && placeOf(run.commit()) >= place);
    for (Predicate<Snapshot> way : ways) {
      for (int i = 0; i < runs.size(); i++) {
        if (way.test(runs.get(i))) {
          return i;
        }
      }
    }
    Instant date = dateIn(since);
    for (int i = 0; date != null && i < runs.size(); i++) {
      Instant own = runs.get(i).date(dates);
      if (own != null && !date.isAfter(own)) {
        return i;
      }
    }
    throw refusal("history/since", since, runs.get(0).title(), runs.get(runs.size() - 1).title());
  }

  /** Finds the runs that a user's word means: by name, commit, or its day as one reading has it. */
  Function<String, List<Integer>> finder(NameDates reading) {
    List<String> ownCommits = runs.stream().map(Snapshot::commit).toList();
    List<@Nullable Instant> days = new ArrayList<>();
    for (Snapshot run : runs) {
      Instant date = run.date(dates);
      days.add(date == null ? null : date.truncatedTo(ChronoUnit.DAYS));
    }
    return word -> {
      String name = Snapshot.EXTENSION.matcher(word).replaceFirst("");
      Instant day = reading.in(word);
      return IntStream.range(0, runs.size())
          .filter(
              i ->
                  name.equals(runs.get(i).name())
                      || word.equals(runs.get(i).origin().label())
                      || isCommit(word, ownCommits.get(i))
                      || (day != null && day.equals(days.get(i))))
          .boxed()
          .toList();
    };
  }

  /** Refuses one that can be read in two ways, unless the runs' own names show which is meant. */
  private @Nullable Instant dateIn(String word) {
    Set<Instant> found = new HashSet<>();
    for (NameDates reading : NameDates.values()) {
      Instant date = reading.in(word);
      if (date != null
          && runs.stream().allMatch(run -> Objects.equals(run.date(reading), run.date(dates)))) {
        found.add(date);
      }
    }
    if (found.size() > 1) {
      throw refusal("history/unclear-date", word);
    }
    return found.stream().findAny().orElse(null);
  }

  private RunOrder byCommits() {
    Map<String, Integer> places = new HashMap<>();
    for (Snapshot run : runs) {
      if (places.computeIfAbsent(run.commit(), this::placeOf) < 0) {
        throw refusal("history/not-in-git", run.name());
      }
    }
    Comparator<Snapshot> byPlace =
        Comparator.comparing(run -> requireNonNull(places.get(run.commit())));
    return new RunOrder(runs.stream().sorted(byPlace).toList(), dates, commits);
  }

  private int placeOf(String commit) {
    return IntStream.range(0, commits.size())
        .filter(i -> isCommit(commit, commits.get(i)))
        .findFirst()
        .orElse(-1);
  }

  private static boolean isCommit(String one, String other) {
    int length = Math.min(one.length(), other.length());
    return length >= SHORTEST_COMMIT && one.regionMatches(true, 0, other, 0, length);
  }

  /** Names such as run-9 and run-10, or v1.9 and v1.10.1, which differ in their numbers alone. */
  private static List<Snapshot> byCounter(List<Snapshot> all) {
    List<Snapshot> ordered = all.stream().sorted(BY_NUMBERS).toList();
    boolean oneNumber = all.stream().allMatch(run -> numbers(run).length == 1);
    for (int i = 1; i < ordered.size(); i++) {
      Snapshot last = ordered.get(i - 1);
      Snapshot run = ordered.get(i);
      if (last.name().equals(run.name())) {
        throw refusal("history/same-name", run.name());
      }
      if (BY_NUMBERS.compare(last, run) == 0 || !(oneNumber || form(last).equals(form(run)))) {
        throw refusal("history/no-order", last.name(), run.name());
      }
      if (mayBeEarlierDay(run, last)) {
        throw refusal("history/day-or-month", run.name());
      }
    }
    return ordered;
  }

  /** As 31.08 is than 01.09, although its numbers come later. */
  private static boolean mayBeEarlierDay(Snapshot run, Snapshot other) {
    Matcher own = TWO_FIELDS.matcher(run.name());
    Matcher theirs = TWO_FIELDS.matcher(other.name());
    return own.matches()
        && theirs.matches()
        && theirs.group(2).compareTo("12") <= 0
        && own.group(2).compareTo(theirs.group(2)) < 0
        && own.group(1).compareTo("12") > 0;
  }

  private static BigInteger[] numbers(Snapshot run) {
    return NUMBER
        .matcher(run.nameWithoutCommit())
        .results()
        .map(found -> new BigInteger(found.group()))
        .toArray(BigInteger[]::new);
  }

  private static String form(Snapshot run) {
    return run.nameWithoutCommit().replaceAll("\\d+(\\.\\d+)*", "0");
  }

  private RunOrder requireDistinct() {
    for (int i = 1; i < runs.size(); i++) {
      Snapshot run = runs.get(i);
      Snapshot last = runs.get(i - 1);
      boolean sameTimes = !run.points().isEmpty() && run.points().equals(last.points());
      if (run.at().equals(last.at()) && (run.date() == null || sameTimes)) {
        throw run.date() == null
            ? refusal("history/same-name", run.name())
            : refusal("history/same-run", last.name(), run.name());
      }
    }
    return this;
  }

  private List<String> names() {
    return runs.stream().map(Snapshot::name).toList();
  }

  private Duration span() {
    return Duration.between(
        requireNonNull(runs.get(0).date(dates)),
        requireNonNull(runs.get(runs.size() - 1).date(dates)));
  }
}
