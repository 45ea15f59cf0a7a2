package rsabench.analysis.history;

import static java.util.Objects.requireNonNull;
import static rsabench.results.BadInputException.refusal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.run.ResultSet;
import rsabench.results.run.Shard;
import rsabench.results.run.ShortNames;
import rsabench.results.secrets.Masking;
import rsabench.results.secrets.Secrets;
import rsabench.results.store.ResultFiles;
import rsabench.results.store.ResultFolder;
import rsabench.results.store.RunFolder;
import rsabench.results.store.Zips;

/**
 * The runs of a history, oldest first.
 *
 * @param passedOver why each other item of a folder was not used
 * @param damaged those of the reasons that are about what looks like a result
 */
record Timeline(List<Snapshot> runs, List<String> passedOver, List<String> damaged) {
  /** Each holds a whole run in memory. */
  private static final int MOST_READERS = 4;

  private static final int DIGITS = 30;

  /** Of several files with one name, the first of these is the run and the others repeat it. */
  private static final List<String> PREFERRED = List.of(".json", ".json.gz", ".csv", ".scsv");

  private record Item(@Nullable Snapshot run, String fault, boolean damaged) {}

  /** From runs and result files, or from one folder of them. */
  static Timeline read(List<Path> inputs, Predicate<CaseId> wanted) {
    return inputs.size() == 1
        ? Zips.inside(inputs.get(0), path -> read(path, wanted))
        : read(inputs.stream().distinct().toList(), false, wanted);
  }

  private static Timeline read(Path input, Predicate<CaseId> wanted) {
    boolean folder = Files.isDirectory(input) && !new RunFolder(input).holdsRun();
    return read(folder ? ResultFolder.children(input) : List.of(input), folder, wanted);
  }

  private static Timeline read(List<Path> paths, boolean folder, Predicate<CaseId> wanted) {
    ForkJoinPool readers =
        new ForkJoinPool(Math.min(MOST_READERS, Runtime.getRuntime().availableProcessors()));
    Stream<Item> reading =
        paths.parallelStream()
            .map(path -> folder ? inFolder(path, paths, wanted) : item(path, wanted));
    List<Item> items = readers.submit(reading::toList).join();
    readers.shutdown();
    List<Item> unread = items.stream().filter(item -> item.run == null).toList();
    if (!folder && !unread.isEmpty()) {
      throw new BadInputException(unread.get(0).fault);
    }
    List<Snapshot> runs = items.stream().map(Item::run).filter(Objects::nonNull).toList();
    if (runs.size() < 2) {
      throw refusal("history/one-run", runs.size(), unread.isEmpty() ? "" : unread.get(0).fault);
    }
    ShortNames names = new ShortNames(runs.stream().flatMap(run -> run.points().keySet().stream()));
    List<Snapshot> ordered = ordered(runs.stream().map(run -> run.withFullNames(names)).toList());
    Masking masking = new Masking(ordered.stream().map(Snapshot::ids).toList());
    return new Timeline(
        ordered.stream().map(run -> run.masked(masking)).toList(),
        unread.stream().map(item -> item.fault).toList(),
        unread.stream().filter(Item::damaged).map(item -> item.fault).toList());
  }

  /** The index of the first run from a run's name, label or revision, or from a date. */
  int indexOf(String since) {
    Instant date = date(since);
    List<Predicate<Snapshot>> ways =
        List.of(
            run -> Arrays.asList(run.name(), run.origin().label(), run.at()).contains(since),
            run -> Snapshot.EXTENSION.matcher(since).replaceFirst("").equals(run.name()),
            run -> since.length() >= 7 && run.revision().startsWith(since),
            run -> date != null && isFrom(date, run));
    for (Predicate<Snapshot> way : ways) {
      for (int i = 0; i < runs.size(); i++) {
        if (way.test(runs.get(i))) {
          return i;
        }
      }
    }
    throw refusal("history/since", since, runs.get(0).title(), runs.get(runs.size() - 1).title());
  }

  private static List<Snapshot> ordered(List<Snapshot> runs) {
    Comparator<Snapshot> byName = Comparator.comparing(run -> natural(run.name()));
    boolean dated = runs.stream().allMatch(run -> run.date() != null);
    Comparator<Snapshot> byDate = Comparator.comparing(run -> requireNonNull(run.date()));
    List<Snapshot> ordered =
        runs.stream().sorted(dated ? byDate.thenComparing(byName) : byName).toList();
    for (int i = 1; i < ordered.size(); i++) {
      Snapshot run = ordered.get(i);
      Snapshot last = ordered.get(i - 1);
      boolean sameTimes = !run.points().isEmpty() && run.points().equals(last.points());
      if (dated && run.at().equals(last.at()) && sameTimes) {
        throw refusal("history/same-run", last.name(), run.name());
      }
      if (!dated && run.name().equals(last.name())) {
        throw refusal("history/same-name", run.name());
      }
    }
    return ordered;
  }

  /** So that run-9 comes before run-10. */
  private static String natural(String name) {
    return Pattern.compile("\\d+")
        .matcher(name)
        .replaceAll(
            number -> "0".repeat(Math.max(0, DIGITS - number.group().length())) + number.group());
  }

  /** A file has no date of its own, but its name may hold one. */
  private static boolean isFrom(Instant start, Snapshot run) {
    Matcher day = Pattern.compile("\\d{4}-\\d\\d-\\d\\d").matcher(run.name());
    Instant own = run.date() == null && day.find() ? date(day.group()) : run.date();
    return own != null && !own.isBefore(start);
  }

  private static @Nullable Instant date(String text) {
    try {
      return text.contains("T")
          ? Instant.parse(text)
          : LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant();
    } catch (DateTimeParseException notADate) {
      return null;
    }
  }

  private static Item item(Path path, Predicate<CaseId> wanted) {
    try {
      ResultSet results = ResultFiles.read(path);
      Shard shard = results.shard().orElse(null);
      if (shard != null && shard.count() > 1) {
        throw refusal("history/one-shard", path, shard.label());
      }
      return new Item(Snapshot.of(path, results.only(wanted)), "", false);
    } catch (BadInputException e) {
      String fault = Secrets.mask(String.valueOf(e.getMessage()));
      return new Item(null, fault, !(e instanceof BadInputException.NotResults));
    }
  }

  /** A folder's README may quote a table, and a run's log may lie beside its JSON. */
  private static Item inFolder(Path path, List<Path> all, Predicate<CaseId> wanted) {
    String name = Snapshot.nameOf(path);
    if (name.equalsIgnoreCase("readme")) {
      return new Item(null, path + " is a README, not a run.", false);
    }
    for (Path other : all) {
      if (Snapshot.nameOf(other).equals(name) && rank(other) < rank(path)) {
        return new Item(null, path + " is taken for another form of " + other + ".", false);
      }
    }
    return item(path, wanted);
  }

  private static int rank(Path path) {
    return Files.isDirectory(path)
        ? -1
        : (int) PREFERRED.stream().takeWhile(end -> !path.toString().endsWith(end)).count();
  }
}
