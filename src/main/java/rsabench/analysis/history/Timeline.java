package rsabench.analysis.history;

import static java.util.Objects.requireNonNull;
import static rsabench.results.BadInputException.refusal;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.read.ActionData;
import rsabench.results.read.InputLimits;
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
record Timeline(RunOrder order, List<String> passedOver, List<String> damaged) {
  /** Each holds a whole run in memory. */
  private static final int MOST_READERS = 4;

  /** Runs times cases. So many fit a heap of 512 MiB. */
  private static final int MOST_POINTS = 1_000_000;

  /** Of several files with one name, the first of these is the run and the others repeat it. */
  private static final List<String> PREFERRED = List.of(".json", ".json.gz", ".csv", ".scsv");

  private record Item(@Nullable Snapshot run, String fault, boolean damaged) {}

  /** From runs and result files, or from one folder of them. */
  static Timeline read(List<Path> inputs, HistoryOptions options) {
    return inputs.size() == 1
        ? Zips.insideSeries(inputs.get(0), path -> read(path, options))
        : of(items(inputs.stream().distinct().toList(), false, options), false, options);
  }

  List<Snapshot> runs() {
    return order.runs();
  }

  private static Timeline read(Path input, HistoryOptions options) {
    Path data = Files.isDirectory(input) ? input.resolve(ActionData.FILE) : input;
    List<Item> kept = Files.isRegularFile(data) ? ofAction(data, options) : List.of();
    if (!kept.isEmpty()) {
      return of(kept, false, options);
    }
    boolean folder = Files.isDirectory(input) && !new RunFolder(input).holdsRun();
    return of(
        items(folder ? ResultFolder.children(input) : List.of(input), folder, options),
        folder,
        options);
  }

  private static List<Item> ofAction(Path file, HistoryOptions options) {
    try (BufferedReader text = ResultFiles.open(file)) {
      List<ActionData.Run> runs =
          ActionData.read(text, file.toString(), Files.size(file)).orElse(List.of());
      if (!runs.isEmpty() && options.metric() != null) {
        throw refusal("history/no-metric", options.metric().name());
      }
      return runs.stream()
          .map(
              run ->
                  new Item(Snapshot.of(file, run, run.results().only(options.wanted())), "", false))
          .toList();
    } catch (IOException e) {
      throw BadInputException.cannot("read", file, e);
    }
  }

  private static List<Item> items(List<Path> paths, boolean folder, HistoryOptions options) {
    Map<String, List<Path>> byName =
        paths.stream().collect(Collectors.groupingBy(Snapshot::nameOf));
    Map<CaseId, CaseId> known = new ConcurrentHashMap<>();
    Function<Path, Item> read =
        path -> {
          Item item =
              folder
                  ? inFolder(path, requireNonNull(byName.get(Snapshot.nameOf(path))), options)
                  : item(path, options);
          return item.run == null ? item : new Item(item.run.sharing(known), "", false);
        };
    // The middle one stands for them all, so that a series past the limit is refused at once.
    Snapshot sample = paths.isEmpty() ? null : read.apply(paths.get(paths.size() / 2)).run;
    long cases = sample == null ? 1 : sample.points().size();
    if (byName.size() > InputLimits.MAX_FILES || cases * byName.size() > MOST_POINTS) {
      throw refusal("history/too-long", byName.size(), cases, InputLimits.MAX_FILES, MOST_POINTS);
    }
    ForkJoinPool readers =
        new ForkJoinPool(Math.min(MOST_READERS, Runtime.getRuntime().availableProcessors()));
    List<Item> items = readers.submit(() -> paths.parallelStream().map(read).toList()).join();
    readers.shutdown();
    return items;
  }

  private static Timeline of(List<Item> items, boolean folder, HistoryOptions options) {
    List<Item> unread = items.stream().filter(item -> item.run == null).toList();
    if (!folder && !unread.isEmpty()) {
      throw new BadInputException(unread.get(0).fault);
    }
    List<Snapshot> runs = items.stream().map(Item::run).filter(Objects::nonNull).toList();
    if (runs.size() < 2) {
      throw refusal("history/one-run", runs.size(), unread.isEmpty() ? "" : unread.get(0).fault);
    }
    ShortNames names = new ShortNames(runs.stream().flatMap(run -> run.points().keySet().stream()));
    RunOrder order =
        RunOrder.of(runs.stream().map(run -> run.withFullNames(names)).toList(), options.commits());
    Masking masking = new Masking(order.runs().stream().map(Snapshot::ids).toList());
    Map<CaseId, CaseId> known = new HashMap<>();
    List<Snapshot> masked =
        order.runs().stream().map(run -> run.masked(masking).sharing(known)).toList();
    return new Timeline(
        new RunOrder(masked, order.dates(), order.commits()),
        unread.stream().map(item -> item.fault).toList(),
        unread.stream().filter(Item::damaged).map(item -> item.fault).toList());
  }

  private static Item item(Path path, HistoryOptions options) {
    try {
      ResultSet results = ResultFiles.read(path);
      Shard shard = results.shard().orElse(null);
      if (shard != null && shard.count() > 1) {
        throw refusal("history/one-shard", path, shard.label());
      }
      return new Item(
          Snapshot.of(path, results.only(options.wanted()), options.metric()), "", false);
    } catch (BadInputException e) {
      String fault = Secrets.mask(String.valueOf(e.getMessage()));
      return new Item(null, fault, !(e instanceof BadInputException.NotResults));
    }
  }

  /** A folder's README may quote a table, and a run's log may lie beside its JSON. */
  private static Item inFolder(Path path, List<Path> namesakes, HistoryOptions options) {
    String name = Snapshot.nameOf(path);
    if (name.equalsIgnoreCase("readme")) {
      return new Item(null, path + " is a README, not a run.", false);
    }
    for (Path other : namesakes) {
      if (rank(other) < rank(path)) {
        return new Item(null, path + " is taken for another form of " + other + ".", false);
      }
    }
    return item(path, options);
  }

  private static int rank(Path path) {
    return Files.isDirectory(path)
        ? -1
        : (int) PREFERRED.stream().takeWhile(end -> !path.toString().endsWith(end)).count();
  }
}
