package rsabench.analysis.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.cli.Cli;
import rsabench.results.CaseId;
import rsabench.results.Mode;
import rsabench.results.Unit;
import rsabench.support.Entry;
import rsabench.support.Shared;

/** On 209 nights of Prometheus' Java client, on whatever processor GitHub handed out. */
class RealSeriesTest {
  private final Random random = new Random(1);

  @TempDir Path folder;

  @Test
  void realStepIsFoundAndRunsOfLuckWithTheHardwareAreNot() throws IOException {
    for (Map.Entry<String, Map<String, Double>> night : nights().entrySet()) {
      Entry[] cases =
          night.getValue().entrySet().stream()
              .map(each -> Entry.timed(each.getKey(), 1 / each.getValue()))
              .toArray(Entry[]::new);
      Entry.write(folder.resolve(night.getKey() + ".json"), cases);
    }

    assertThat(
            Cli.run("history", folder, "--format=json").succeeded().json().get("changes").items())
        .extracting(change -> change.text("at"))
        .contains("2026-02-06-0c9d5bf")
        .noneMatch(run -> run.matches("2026-(05-19|05-28|06-08).*"));
  }

  @Test
  void calmNightsInAnyOrderRarelyChangeAndAStepInOneCaseIsFound() throws IOException {
    List<Map<String, Double>> calm =
        new ArrayList<>(List.copyOf(nights().values()).subList(15, 75));
    List<String> cases = List.copyOf(calm.get(0).keySet());
    int alarms = 0;
    int found = 0;
    for (int i = 0; i < 100; i++) {
      Collections.shuffle(calm, random);
      alarms += changes(calm, cases, "", 0).isEmpty() ? 0 : 1;
      String stepped = cases.get(i % cases.size());
      int at = 20 + random.nextInt(20);
      found +=
          changes(calm, cases, stepped, at).stream()
                  .anyMatch(each -> each.id().benchmark().equals(stepped) && each.log().value() > 0)
              ? 1
              : 0;
    }
    assertThat(alarms).isLessThanOrEqualTo(10);
    assertThat(found).isGreaterThanOrEqualTo(80);
  }

  private static List<StepOrDrift> changes(
      List<Map<String, Double>> nights, List<String> cases, String stepped, int at) {
    List<Integer> runs = IntStream.range(0, nights.size()).boxed().toList();
    List<Series> all = new ArrayList<>();
    for (String name : cases) {
      List<Double> logs =
          runs.stream()
              .map(
                  run ->
                      Math.log(
                          (name.equals(stepped) && run >= at ? 1.08 : 1)
                              / nights.get(run).get(name)))
              .toList();
      all.add(
          new Series(
              new CaseId(name, Mode.THROUGHPUT, 1, Map.of()), runs, logs, Unit.of("ops/s"), false));
    }
    MachineKinds kinds =
        MachineKinds.of(
            all.stream().map(Series::values).toArray(double[][]::new),
            Collections.nCopies(runs.size(), ""));
    return all.stream()
        .flatMap(series -> Trend.of(series, kinds, 0.05 / cases.size(), 0.02).changes().stream())
        .toList();
  }

  private static Map<String, Map<String, Double>> nights() throws IOException {
    Map<String, Map<String, Double>> nights = new TreeMap<>();
    List<String> lines = Files.readAllLines(Shared.data("series/prometheus-client-java.csv"));
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split(",");
      nights
          .computeIfAbsent(cells[0], unused -> new TreeMap<>())
          .put(cells[2], Double.valueOf(cells[5]));
    }
    return nights;
  }
}
