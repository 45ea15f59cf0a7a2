package rsabench.results.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOConsumer;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Fork;
import rsabench.results.Measurement;
import rsabench.results.Remark;
import rsabench.results.read.InputLimits;
import rsabench.results.read.jmh.JmhJsonReader;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.LoadResult;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunKind;
import rsabench.results.run.RunRecord;
import rsabench.results.secrets.Masking;

/**
 * A run on disk: {@code jmh.json} and {@code run.json}, and {@code load.json} if it is a load run.
 *
 * @param masking for what is saved
 */
public record RunFolder(Path path, Masking masking) {
  private static final String RESULTS = "jmh.json";
  private static final String LOADS = "load.json";
  private static final String RECORD = "run.json";

  public RunFolder(Path path) {
    this(path, new Masking(List.of()));
  }

  /** Makes the folder for a new run, refusing one that holds another. */
  public static RunFolder create(Path path) {
    RunFolder folder = new RunFolder(path);
    if (folder.holdsRun() || Files.exists(folder.results())) {
      throw refusal("storing/folder-in-use", path);
    }
    try {
      Files.createDirectories(path);
    } catch (IOException e) {
      throw BadInputException.cannot("write to", path, e);
    }
    return folder;
  }

  /** For a part of a larger plan, whose parts must agree on their labels. */
  public RunFolder with(Masking ofWholePlan) {
    return new RunFolder(path, ofWholePlan);
  }

  /** What was measured, which cannot be made again. */
  public List<Path> files() {
    return List.of(results(), path.resolve(RECORD), path.resolve(LOADS));
  }

  public boolean holdsRun() {
    return Files.exists(path.resolve(RECORD));
  }

  /** False where its {@code run.json} is plainly somebody's file of results under that name. */
  boolean holdsOwnRun() {
    if (!holdsRun() || Files.exists(results())) {
      return holdsRun();
    }
    try (Reader in = ResultFiles.open(path.resolve(RECORD))) {
      return in.read() != '[';
    } catch (IOException e) {
      throw BadInputException.cannot("read", path.resolve(RECORD), e);
    }
  }

  public void save(RunRecord run, List<Measurement> measurements) {
    RunRecord record = masking.apply(run);
    List<Measurement> results = measurements.stream().map(masking::apply).toList();
    // Results first: a fork that run.json does not list yet is simply measured again.
    replace(RESULTS, out -> JmhJsonWriter.write(results, out));
    replace(RECORD, out -> RunJson.write(record, out));
  }

  public void save(List<LoadResult> loads) {
    replace(LOADS, out -> LoadJson.write(loads.stream().map(masking::apply).toList(), out));
  }

  /** Reads the run, and marks each fork with the group that it took turns in. */
  public ResultSet read() {
    if (!holdsRun()) {
      throw refusal("storing/not-a-run", path);
    }
    Path file = path.resolve(RECORD);
    try {
      RunRecord run = RunJson.read(file);
      file = results();
      List<Measurement> held;
      try (Reader in = ResultFiles.open(file)) {
        held = grouped(JmhJsonReader.read(in, file.toString()), run);
      }
      file = path.resolve(LOADS);
      List<LoadResult> loads = run.kind() == RunKind.LOAD ? loads(file, held) : List.of();
      return new ResultSet(
          path.toString(), held, withLosses(run, held), unlisted(run, held), loads);
    } catch (IOException e) {
      throw BadInputException.cannot("read", file, e);
    }
  }

  /** The two files may be from different moments, as after a copy during the run. */
  private static RunRecord withLosses(RunRecord run, List<Measurement> measurements) {
    Map<CaseId, Integer> held = new HashMap<>();
    measurements.forEach(each -> held.put(each.id(), each.primary().forks().size()));
    Map<CaseId, Integer> listed = new HashMap<>();
    run.groups().forEach(group -> group.forEach(id -> listed.merge(id, 1, Integer::sum)));
    List<CaseStatus> cases = new ArrayList<>();
    for (CaseStatus status : run.cases()) {
      int forks = held.getOrDefault(status.id(), 0);
      int expected = listed.getOrDefault(status.id(), 0);
      boolean lost =
          forks < expected
              || (status.state() == CaseStatus.State.DONE
                  && !held.containsKey(status.id())
                  && !status.notes().containsKey(CaseStatus.UNCHANGED));
      String why = lost ? say("storing/lost", forks > 0, forks, expected) : null;
      cases.add(lost ? status.in(CaseStatus.State.LOST, why) : status);
    }
    return run.with(run.seconds(), cases, run.groups());
  }

  private static List<Remark> unlisted(RunRecord run, List<Measurement> measurements) {
    Set<CaseId> listed = run.cases().stream().map(CaseStatus::id).collect(Collectors.toSet());
    return measurements.stream()
        .map(Measurement::id)
        .filter(id -> !listed.contains(id))
        .map(id -> new Remark(Remark.Kind.UNLISTED, id))
        .toList();
  }

  private static List<LoadResult> loads(Path file, List<Measurement> measured) throws IOException {
    List<LoadResult> loads = LoadJson.read(file);
    for (Measurement each : measured) {
      if (loads.stream().noneMatch(load -> load.id().equals(each.id()))) {
        throw refusal("storing/load-lacks-case", file, each.id().describe());
      }
    }
    return loads;
  }

  /** A stored run may have had its results compressed. */
  private Path results() {
    Path packed = path.resolve(RESULTS + InputLimits.GZIP);
    return Files.exists(packed) && !Files.exists(path.resolve(RESULTS))
        ? packed
        : path.resolve(RESULTS);
  }

  static List<Measurement> grouped(List<Measurement> measurements, RunRecord run) {
    Map<CaseId, List<String>> groups = new HashMap<>();
    for (int i = 0; i < run.groups().size(); i++) {
      for (CaseId id : run.groups().get(i)) {
        groups.computeIfAbsent(id, unused -> new ArrayList<>()).add(run.groupName(i));
      }
    }
    List<Measurement> marked = new ArrayList<>();
    for (Measurement each : measurements) {
      Iterator<String> names = groups.getOrDefault(each.id(), List.of()).iterator();
      List<Fork> forks = new ArrayList<>();
      for (Fork fork : each.primary().forks()) {
        forks.add(new Fork(fork.iterations(), names.hasNext() ? names.next() : null));
      }
      marked.add(each.withPrimary(each.primary().withForks(forks)));
    }
    return marked;
  }

  /** In one step, so that a reader never meets half of the file. */
  private void replace(String name, IOConsumer<OutputStream> content) {
    Path draft = path.resolve(name + ".part");
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE, WRITE, TRUNCATE_EXISTING)) {
        content.accept(Channels.newOutputStream(channel));
        channel.force(false);
      }
      Files.move(draft, path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw BadInputException.cannot("write to", path, e);
    }
  }
}
