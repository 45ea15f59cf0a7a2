package rsabench.results.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Pooling;
import rsabench.results.Remark;
import rsabench.results.read.InputLimits;
import rsabench.results.run.ResultSet;
import rsabench.results.run.ShortNames;
import rsabench.results.secrets.Masking;

/** A folder of result files, read as one suite. A case that several files hold is pooled. */
public final class ResultFolder {
  private static final int DEEPEST = 32;

  private final Path folder;
  private final List<Remark> remarks = new ArrayList<>();
  private final List<ResultSet> sets = new ArrayList<>();

  private ResultFolder(Path folder) {
    this.folder = folder;
  }

  static ResultSet read(Path folder) {
    if (new RunFolder(folder).holdsOwnRun()) {
      return new RunFolder(folder).read();
    }
    return new ResultFolder(folder).read();
  }

  /** What lies directly in a folder, without what the system or git keeps there. */
  public static List<Path> children(Path folder) {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(each -> !String.valueOf(each.getFileName()).matches("(?s)\\..*|__MACOSX/?"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw BadInputException.cannot("read", folder, e);
    }
  }

  /** Those in it and in the folders below. */
  public static List<Path> files(Path folder) {
    List<Path> files = new ArrayList<>();
    addFiles(folder, files, 0, new HashSet<>());
    return files;
  }

  private static void addFiles(Path folder, List<Path> files, int depth, Set<Path> visited) {
    for (Path child : children(folder)) {
      if (!Files.isDirectory(child)) {
        files.add(child);
      } else if (depth < DEEPEST && visited.add(real(child))) {
        addFiles(child, files, depth + 1, visited);
      }
      if (files.size() > InputLimits.MAX_FILES) {
        throw new BadInputException(
            "The folder holds more than the limit of "
                + InputLimits.MAX_FILES
                + " files, counting those in "
                + folder
                + ". Name the one that holds the results.");
      }
    }
  }

  /** A link may lead back to a folder that was already read. */
  private static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      throw BadInputException.cannot("read", folder, e);
    }
  }

  private ResultSet read() {
    List<Path> files = files(folder);
    List<Path> runs = ShardFolder.runFolders(files);
    if (!runs.isEmpty()) {
      files.stream()
          .filter(file -> runs.stream().noneMatch(file::startsWith))
          .forEach(
              file ->
                  passOver(
                      file,
                      "which is no part of the run and must be named as an input of its own to be"
                          + " read"));
      return new ShardFolder(folder).read().with(remarks);
    }
    files.forEach(this::add);
    if (sets.isEmpty()) {
      throw nothingRead();
    }
    if (sets.size() == 1 && sets.get(0).run() != null) {
      return sets.get(0).named(folder.toString()).with(remarks);
    }
    sets.stream()
        .filter(set -> set.run() != null)
        .findFirst()
        .ifPresent(
            run -> {
              throw new BadInputException(
                  folder
                      + " holds a zipped run, "
                      + run.name()
                      + ", and other results. Name one of them, unpack the shards of one run, or"
                      + " give many runs to history.");
            });
    return new ResultSet(folder.toString(), pooled(withoutCopies()), null, remarks, List.of());
  }

  private void add(Path file) {
    String name = folder.relativize(file).toString();
    try {
      if (Files.isRegularFile(file)) {
        sets.add(ResultFiles.read(file).named(name));
      } else {
        passOver(file, "which is no ordinary file");
      }
    } catch (BadInputException.NotResults other) {
      passOver(file, "which " + other.reason().replaceFirst("(?s)\\.( .*)?$", ""));
    } catch (BadInputException damaged) {
      String why = String.valueOf(damaged.getMessage()).replace(file.toString(), name);
      remarks.add(new Remark(Remark.Kind.UNREAD, why.replaceFirst("\\.$", "")));
    }
  }

  private void passOver(Path file, String why) {
    remarks.add(new Remark(Remark.Kind.PASSED_OVER, folder.relativize(file) + ", " + why));
  }

  private BadInputException nothingRead() {
    Optional<Remark> damaged =
        remarks.stream().filter(each -> each.kind() == Remark.Kind.UNREAD).findFirst();
    String reason =
        "holds no run and no result file"
            + damaged
                .or(() -> remarks.stream().findFirst())
                .map(
                    first ->
                        (damaged.isPresent()
                                ? " that can be read: "
                                : ". It has "
                                    + (remarks.size() > 1
                                        ? remarks.size() + " other files, such as "
                                        : "only "))
                            + first.text())
                .orElse("")
            + ".";
    return damaged.isPresent()
        ? new BadInputException(folder + " " + reason)
        : new BadInputException.NotResults(folder, reason);
  }

  /** JMH often leaves one run as JSON and as text. Counting both would feign twice the forks. */
  private List<ResultSet> withoutCopies() {
    Map<CaseId, List<Metric>> known = new HashMap<>();
    List<ResultSet> completed = ShortNames.completed(sets);
    Map<String, ResultSet> kept = new HashMap<>();
    for (ResultSet set :
        completed.stream().sorted(Comparator.comparingDouble(ResultFolder::coarseness)).toList()) {
      List<Measurement> fresh =
          set.measurements().stream()
              .filter(
                  each ->
                      known.getOrDefault(each.id(), List.of()).stream()
                          .noneMatch(other -> isCopy(each, other)))
              .toList();
      int repeated = set.measurements().size() - fresh.size();
      if (repeated > 0) {
        remarks.add(
            new Remark(
                Remark.Kind.PASSED_OVER,
                fresh.isEmpty()
                    ? set.name() + ", which repeats the results of another file"
                    : "those results of "
                        + set.name()
                        + " that repeat another file's ("
                        + repeated
                        + " of "
                        + set.measurements().size()
                        + ")"));
      }
      fresh.forEach(
          each -> known.computeIfAbsent(each.id(), id -> new ArrayList<>()).add(each.primary()));
      if (!fresh.isEmpty()) {
        kept.put(set.name(), set.holding(fresh));
      }
    }
    return completed.stream().flatMap(set -> Stream.ofNullable(kept.get(set.name()))).toList();
  }

  private static boolean isCopy(Measurement measurement, Metric other) {
    Metric own = measurement.primary();
    // Unrounded runs that share a score are still two, unless their raw data is the same.
    return own.agreesWith(other)
        && own.hasErrorOf(other)
        && (own.resolution() > 0 || values(own).equals(values(other)));
  }

  private static List<Double> values(Metric metric) {
    return metric.iterations().stream().map(each -> each.value(0)).toList();
  }

  /** JSON, then a log, then CSV, then a table. */
  private static double coarseness(ResultSet set) {
    Metric first = set.measurements().get(0).primary();
    return Math.min(0.5, first.resolution())
        + (first.forks().isEmpty() && first.means().isEmpty() ? 1 : 0);
  }

  private List<Measurement> pooled(List<ResultSet> files) {
    Map<CaseId, List<Map.Entry<String, Measurement>>> cases = new LinkedHashMap<>();
    for (ResultSet file : files) {
      remarks.addAll(file.remarks());
      file.measurements()
          .forEach(
              each ->
                  cases
                      .computeIfAbsent(each.id(), id -> new ArrayList<>())
                      .add(Map.entry(file.name(), each)));
    }
    List<Measurement> all = new ArrayList<>();
    cases.forEach(
        (id, found) -> {
          List<Measurement> runs = found.stream().map(Map.Entry::getValue).toList();
          // A file that holds a case twice may be a before and an after.
          if (found.size() == 1
              || found.stream().map(Map.Entry::getKey).distinct().count() < found.size()) {
            all.addAll(runs);
          } else {
            requireAlike(found);
            all.add(Pooling.of(runs));
            remarks.add(new Remark(Remark.Kind.POOLED, id.describe(), id));
          }
        });
    return all;
  }

  private void requireAlike(List<Map.Entry<String, Measurement>> found) {
    Masking masking = new Masking(List.of());
    Map.Entry<String, Measurement> model =
        Collections.max(found, Comparator.comparingInt(each -> each.getValue().settings().size()));
    for (Map.Entry<String, Measurement> other : found) {
      // Flags that differ only in a password are one set-up.
      Measurement shown = masking.apply(other.getValue());
      Optional<String> difference = Pooling.difference(masking.apply(model.getValue()), shown);
      if (difference.isPresent()) {
        throw new BadInputException(
            "In "
                + folder
                + ", both "
                + model.getKey()
                + " and "
                + other.getKey()
                + " hold "
                + shown.id().describe()
                + ", but they differ in "
                + difference.get()
                + ", so they are not forks of one run. Give them as separate inputs.");
      }
    }
  }
}
