package rsabench.support;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rsabench.measure.run.YardstickTimer;
import rsabench.results.CaseId;
import rsabench.results.Fork;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Mode;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Environment;
import rsabench.results.run.Request;
import rsabench.results.run.RunRecord;
import rsabench.results.store.RunFolder;

/** Made-up runs, as their folders would hold them. */
public final class Runs {
  public static final Environment MACHINE =
      new Environment(
          "Test CPU", null, 2, null, 1L << 32, "Linux", "Test JDK 17", List.of(), Map.of());
  public static final int TURNS = 40;

  private Runs() {}

  /** The time of a turn's calls, in microseconds. */
  public interface Timing {
    double of(CaseId id, int fork, int turn);
  }

  public static CaseId rsa(String name, int bits, String provider) {
    boolean keygen = name.endsWith("keygen");
    Map<String, String> params = new HashMap<>(Map.of("bits", "" + bits, "provider", provider));
    if (!keygen) {
      params.put("messageBytes", "32");
    }
    return new CaseId(
        "rsabench.bench." + name, keygen ? Mode.SINGLE_SHOT : Mode.SAMPLE_TIME, 1, params);
  }

  /**
   * All 40 cases. Time grows as the cube of the size, from 1 ms at 2048 bits; BC takes 10% more.
   */
  public static Path cubic(Path folder) {
    List<CaseId> ids = new ArrayList<>();
    for (String name :
        List.of("KeyGeneration.keygen", "Oaep.encrypt", "Oaep.decrypt", "Pss.sign", "Pss.verify")) {
      for (int bits : List.of(1024, 2048, 3072, 4096)) {
        ids.addAll(List.of(rsa(name, bits, "SunRsaSign"), rsa(name, bits, "BC")));
      }
    }
    return save(
        folder,
        ids,
        3,
        (id, fork, turn) ->
            1000
                * Math.pow(bits(id) / 2048.0, 3)
                * (id.params().get("provider").equals("BC") ? 1.1 : 1));
  }

  public static int bits(CaseId id) {
    return Integer.parseInt(id.params().get("bits"));
  }

  /** The cases took turns together in every pass. */
  public static Path save(Path folder, List<CaseId> ids, int forks, Timing timing) {
    return save(folder, "rsa", ids, forks, timing);
  }

  public static Path save(Path folder, String suite, List<CaseId> ids, int forks, Timing timing) {
    return save(
        folder,
        new Request(List.of(suite), Map.of(), null, "standard", 1, false),
        ids,
        forks,
        timing,
        Map.of());
  }

  public static Path save(
      Path folder,
      Request request,
      List<CaseId> ids,
      int forks,
      Timing timing,
      Map<String, String> notes) {
    RunFolder.create(folder)
        .save(
            new RunRecord(
                folder.getFileName().toString(),
                Instant.EPOCH,
                60,
                request,
                MACHINE,
                ids.stream()
                    .map(id -> new CaseStatus(id, CaseStatus.State.DONE, null, notes))
                    .toList(),
                Collections.nCopies(forks, ids),
                null,
                null,
                null),
            ids.stream().map(id -> measurement(id, forks, timing)).toList());
    return folder;
  }

  public static Measurement measurement(CaseId id, int forks, Timing timing) {
    long[] calls = {id.mode() == Mode.SAMPLE_TIME ? 5 : 1};
    List<Fork> all = new ArrayList<>();
    for (int fork = 0; fork < forks; fork++) {
      List<Iteration> turns = new ArrayList<>();
      for (int turn = 0; turn < TURNS; turn++) {
        turns.add(new Iteration(new double[] {timing.of(id, fork, turn)}, calls));
      }
      all.add(new Fork(turns, null));
    }
    return new Measurement(
        id, forks, Map.of(), new Metric("us/op", null, null, null, Map.of(), all), Map.of());
  }

  /** On a machine whose speed never changes. */
  public static YardstickTimer yardstick() {
    return new YardstickTimer(() -> 500_000);
  }
}
