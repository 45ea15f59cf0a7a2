package rsabench.analysis.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;
import rsabench.results.CaseId;
import rsabench.results.run.ResultSet;
import rsabench.results.run.Yardstick;
import rsabench.results.store.RunFolder;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Runs;

/** Stored runs from a machine whose speed differs from day to day. */
class MachineAdjustmentTest {
  private static final List<CaseId> RSA =
      Stream.of(1024, 2048, 3072, 4096).map(bits -> Runs.rsa("Pss.sign", bits, "BC")).toList();

  @TempDir Path folder;

  private final Random random = new Random(1);

  /**
   * How many times as long the cases, the yardstick and its fastest call take as on a usual day.
   */
  private record Day(
      double cases, double yardstick, double fastest, double interrupted, String jvm) {
    static final Day USUAL = new Day(1, 1, 1, 1, "17");
  }

  @Test
  void slowerMachineIsTheSameCodeAndBothRatiosShow() {
    Outcome outcome = compare(RSA, new Day(1.15, 1.15, 1, 1, "17"));
    assertThat(outcome.succeeded().cases())
        .hasSize(4)
        .allSatisfy(
            change -> {
              assertThat(change.text("verdict")).isEqualTo("same");
              assertThat(change.number("ratio")).isCloseTo(1, within(0.02));
              assertThat(change.number("rawRatio")).isCloseTo(1.15, within(0.02));
            });
    assertThat(Cli.run("compare", folder.resolve("a"), folder.resolve("b")).words())
        .contains("Unadjusted", "yardstick")
        .doesNotContain("moved together");
  }

  @ParameterizedTest
  @CsvSource({
    "a slower provider on a faster day, 1, 0.8, 1, 17",
    "a slower JDK, 1.3, 1.3, 1.3, 25",
    "a flag on a slow day, 7.2, 7.2, 6, 17 -Xint"
  })
  void realSlowdownIsNeverAdjustedAway(
      String cause, double cases, double yardstick, double fastest, String jvm) {
    assertThat(verdicts(compare(RSA, new Day(cases, yardstick, fastest, 1, jvm))))
        .as(cause)
        .containsOnly("slower");
  }

  /** The first row is OAEP on two generations of "AMD EPYC", and the second is the way back. */
  @ParameterizedTest
  @CsvSource({"0.58, 0.505", "1.72, 1.98"})
  void anotherProcessorOfTheSameNameDecidesNothing(double cases, double yardstick) {
    assertThat(verdicts(compare(RSA, new Day(cases, yardstick, yardstick, 1, "17"))))
        .containsOnly("inconclusive");
    Cli.run("advise", "--from", folder.resolve("a"), "--from", folder.resolve("b"))
        .assertRefused("processors of one name but different speeds");
  }

  @Test
  void recordedModelIsNamedBesideAnotherJdkAndStopsTheAdjustment() throws IOException {
    Path old = withModel(save("a", RSA, Day.USUAL), "family 25 model 1");
    Path now = withModel(save("b", RSA, new Day(1.1, 1.1, 1.1, 1, "25")), "family 26 model 2");

    assertThat(Cli.run("compare", old, now).words())
        .contains("the sides differ in CPU model (family 25 model 1 against family 26 model 2)")
        .doesNotContain("Unadjusted");
    assertThat(Cli.run("report", old, now).words())
        .contains("CPU family 25 model 1", "CPU family 26 model 2");
    Cli.run("advise", "--from", old, "--from", now)
        .assertRefused("Test CPU family 25 model 1", "Test CPU family 26 model 2");
  }

  @Test
  void runThatRecordedNoModelStillComparesWithOneThatDid() throws IOException {
    Path old = save("a", RSA, Day.USUAL);
    Path now = withModel(save("b", RSA, new Day(1.15, 1.15, 1, 1, "17")), "family 26 model 2");

    assertThat(Cli.run("compare", old, now).succeeded().words())
        .contains("4 same")
        .doesNotContain("sides differ");
    assertThat(Cli.run("report", old, now).words()).doesNotContain("CPU family 26");
  }

  @Test
  void anotherJdkTakesTheBlameAloneOnlyWhereBothModelsAreKnown() throws IOException {
    Path old = save("a", RSA, Day.USUAL);
    Path now = withModel(save("b", RSA, new Day(1.7, 1.7, 1.7, 1, "25")), "family 26 model 2");

    assertThat(Cli.run("compare", old, now).words()).contains("the sides differ in CPU (perhaps");
    assertThat(Cli.run("compare", withModel(old, "family 26 model 2"), now).words())
        .contains("4 slower")
        .doesNotContain("CPU (perhaps");
  }

  @Test
  void harmlessFlagOnASlowDayIsNoRegression() {
    assertThat(verdicts(compare(RSA, new Day(1.3, 1.3, 1, 1, "17 -Xmx1g"))))
        .doesNotContain("slower", "faster");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.7, 1.3})
  void workThatMayNotFollowTheYardstickIsNeverCalledChanged(double yardstick) {
    List<CaseId> device = List.of(Runs.rsa("Pss.sign", 2048, "com.example.Hsm"));
    assertThat(verdicts(compare(device, new Day(1, yardstick, 1, 1, "17"))))
        .isNotEmpty()
        .doesNotContain("slower", "faster");
  }

  @Test
  void busyMachineDecidesNothingAndEveryUseOfItsRunSaysByHowMuch() {
    assertThat(verdicts(compare(RSA, new Day(2.2, 1, 1, 1.8, "17")))).containsOnly("inconclusive");
    for (String command : List.of("report", "advise --signs-per-second 1 --until 2030 --from")) {
      Function<String, Json> run =
          name -> Cli.line(command, folder.resolve(name), "--format json").succeeded().json();
      Json busy = run.apply("b");
      assertThat(busy.get("warningKinds").items()).contains(new Json("busy"));
      assertThat(busy.get("warnings").toString()).contains("1.80 times");
      assertThat(run.apply("a").get("warningKinds").items()).doesNotContain(new Json("busy"));
    }
  }

  @Test
  void withoutAYardstickVerdictsStayAndTheSentenceDoubtsThem() {
    Outcome outcome =
        Cli.run(
            "compare",
            Runs.save(folder.resolve("a"), RSA, 3, (id, fork, turn) -> 100),
            Runs.save(folder.resolve("b"), RSA, 3, (id, fork, turn) -> 120));
    assertThat(outcome.code()).isEqualTo(1);
    assertThat(outcome.words())
        .contains(
            "4 slower", "most cases moved together, to 1.20 times as long, so the machine may be");
    Path one =
        Runs.save(
            folder.resolve("c"), RSA, 3, (id, fork, turn) -> Runs.bits(id) == 1024 ? 120 : 100);
    assertThat(Cli.run("compare", folder.resolve("a"), one).words())
        .contains("1 slower")
        .doesNotContain("moved together");
  }

  @Test
  void damagedYardstickIsRefusedWithItsPlace() throws IOException {
    Path record = save("a", RSA, Day.USUAL).resolve("run.json");
    Files.writeString(
        record, Files.readString(record).replace("\"fastest\" : 400.0", "\"fastest\" : 0"));
    Cli.run("report", record.getParent()).assertRefused("\"fastest\"", "a time above zero");
  }

  private static Path withModel(Path run, String model) throws IOException {
    Path record = run.resolve("run.json");
    Files.writeString(
        record,
        Files.readString(record)
            .replace("\"cores\"", "\"cpuModel\": \"" + model + "\", \"cores\""));
    return run;
  }

  private Outcome compare(List<CaseId> ids, Day day) {
    return Cli.run("compare", save("a", ids, Day.USUAL), save("b", ids, day), "--format", "json");
  }

  /** The machine also alternates between two speeds, and each fork differs by 0.5%. */
  private Path save(String name, List<CaseId> ids, Day day) {
    Map<String, Double> forks = new HashMap<>();
    IntToDoubleFunction speed = turn -> turn % 3 == 0 ? 1.4 : 1;
    RunFolder run =
        new RunFolder(
            Runs.save(
                folder.resolve(name),
                ids,
                3,
                (id, fork, turn) ->
                    1000
                        * day.cases
                        * speed.applyAsDouble(turn)
                        * forks.computeIfAbsent(
                            id.describe() + fork,
                            unused -> Math.exp(0.005 * random.nextGaussian()))));
    List<Double> medians =
        IntStream.range(0, Runs.TURNS)
            .mapToObj(turn -> 500 * day.yardstick * speed.applyAsDouble(turn))
            .toList();
    Yardstick.Reading reading =
        new Yardstick.Reading(
            medians,
            medians.stream().map(time -> time * day.interrupted).toList(),
            400 * day.fastest);
    ResultSet stored = run.read();
    run.save(
        stored
            .run()
            .with(null, new Yardstick("work", day.jvm, Map.of(0, reading, 1, reading, 2, reading))),
        stored.measurements());
    return run.path();
  }

  private static List<String> verdicts(Outcome outcome) {
    return outcome.cases().stream().map(change -> change.text("verdict")).toList();
  }
}
