package rsabench.results.store;

import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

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
    RunFolder run = new RunFolder(folder);
    return run.holdsOwnRun() ? run.read() : new ResultFolder(folder).read();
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
        throw refusal("storing/too-many-files", InputLimits.MAX_FILES, folder);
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
      for (Path file : files) {
        if (runs.stream().noneMatch(file::startsWith)) {
          passOver(say("storing/beside-run", folder.relativize(file)));
        }
      }
      return new ShardFolder(folder).read().with(remarks);
    }
    files.forEach(this::add);
    if (sets.isEmpty()) {
      throw nothingRead();
    }
    for (ResultSet set : sets) {
      if (set.run() != null && sets.size() > 1) {
        throw refusal("storing/zipped-run-among-results", folder, set.name());
      } else if (set.run() != null) {
        return set.named(folder.toString()).with(remarks);
      }
    }
    return new ResultSet(folder.toString(), pooled(withoutCopies()), null, remarks, List.of());
  }

  private void add(Path file) {
    String name = folder.relativize(file).toString();
    try {
      if (Files.isRegularFile(file)) {
        sets.add(ResultFiles.read(file, name));
      } else {
        passOver(name + ", which is no ordinary file");
      }
    } catch (BadInputException.NotResults other) {
      passOver(name + ", which " + other.what());
    } catch (BadInputException damaged) {
      // A remark is an item of a list, so it has no full stop.
      String why = String.valueOf(damaged.getMessage()).replaceFirst("\\.$", "");
      remarks.add(new Remark(Remark.Kind.UNREAD, why));
    }
  }

  private void passOver(String what) {
    remarks.add(new Remark(Remark.Kind.PASSED_OVER, what));
  }

  private BadInputException nothingRead() {
    for (Remark remark : remarks) {
      if (remark.kind() == Remark.Kind.UNREAD) {
        return refusal("storing/nothing-readable", folder, remark.text());
      }
    }
    int count = remarks.size();
    String others =
        count == 0 ? "" : say("storing/other-files", count > 1, count, remarks.get(0).text());
    return new BadInputException.NotResults(folder, "holds no run and no result file", others);
  }

  /** JMH often leaves one run as JSON and as text. Counting both would feign twice the forks. */
  private List<ResultSet> withoutCopies() {
    Map<CaseId, List<Found>> known = new HashMap<>();
    List<ResultSet> completed = ShortNames.completed(sets);
    Map<String, ResultSet> kept = new HashMap<>();
    for (ResultSet set :
        completed.stream().sorted(Comparator.comparingDouble(ResultFolder::coarseness)).toList()) {
      List<Measurement> fresh = fresh(set, known);
      int all = set.measurements().size();
      if (fresh.isEmpty()) {
        passOver(set.name() + ", which repeats the results of another file");
        continue;
      }
      if (fresh.size() < all) {
        passOver(say("storing/partly-repeated", set.name(), all - fresh.size(), all));
      }
      for (Measurement each : fresh) {
        known.computeIfAbsent(each.id(), id -> new ArrayList<>()).add(new Found(set.name(), each));
      }
      kept.put(set.name(), set.holding(fresh));
    }
    return completed.stream().flatMap(set -> Stream.ofNullable(kept.get(set.name()))).toList();
  }

  /** Its results that no earlier file has. */
  private static List<Measurement> fresh(ResultSet set, Map<CaseId, List<Found>> known) {
    Set<String> otherRuns = new HashSet<>();
    for (Measurement each : set.measurements()) {
      for (Found old : known.getOrDefault(each.id(), List.of())) {
        if (!isCopy(each.primary(), old.measurement.primary())) {
          otherRuns.add(old.file);
        }
      }
    }
    List<Measurement> fresh = new ArrayList<>();
    for (Measurement each : set.measurements()) {
      Metric own = each.primary();
      boolean bare = own.error() == null && values(own).isEmpty();
      boolean repeated = false;
      for (Found old : known.getOrDefault(each.id(), List.of())) {
        // Files that differ in another case share a bare score by chance.
        repeated |=
            isCopy(own, old.measurement.primary()) && !(bare && otherRuns.contains(old.file));
      }
      if (!repeated) {
        fresh.add(each);
      }
    }
    return fresh;
  }

  private static boolean isCopy(Metric own, Metric other) {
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

  private record Found(String file, Measurement measurement) {}

  private List<Measurement> pooled(List<ResultSet> files) {
    Map<CaseId, List<Found>> cases = new LinkedHashMap<>();
    for (ResultSet file : files) {
      remarks.addAll(file.remarks());
      for (Measurement each : file.measurements()) {
        cases.computeIfAbsent(each.id(), id -> new ArrayList<>()).add(new Found(file.name(), each));
      }
    }
    List<Measurement> all = new ArrayList<>();
    for (List<Found> found : cases.values()) {
      List<Measurement> runs = found.stream().map(Found::measurement).toList();
      // A file that holds a case twice may be a before and an after.
      if (runs.size() == 1 || found.stream().map(Found::file).distinct().count() < runs.size()) {
        all.addAll(runs);
      } else {
        requireAlike(found);
        all.add(Pooling.of(runs));
        remarks.add(new Remark(Remark.Kind.POOLED, runs.get(0).id()));
      }
    }
    return all;
  }

  private void requireAlike(List<Found> found) {
    Masking masking = new Masking(List.of());
    Found model =
        Collections.max(found, Comparator.comparingInt(each -> each.measurement.settings().size()));
    for (Found other : found) {
      // Flags that differ only in a password are one set-up.
      Measurement shown = masking.apply(other.measurement);
      Optional<String> difference = Pooling.difference(masking.apply(model.measurement), shown);
      if (difference.isPresent()) {
        String name = shown.id().describe();
        throw refusal("storing/not-forks", folder, model.file, other.file, name, difference.get());
      }
    }
  }
}
