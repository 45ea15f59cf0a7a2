package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.run.ForkCapacity;
import rsabench.results.Measurement;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunKind;
import rsabench.results.store.RunFolder;
import rsabench.support.FakeProcesses;
import rsabench.support.Outcome;

/** The life of a run, for every kind of experiment, on fake forks. */
class ExperimentsTest {
  private final FakeProcesses fake = new FakeProcesses();

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void folderSaysItsKindAndNothingMeasuresBesideAnythingElse(RunKind kind) {
    List<String> running = new ArrayList<>();
    List<String> clashes = new CopyOnWriteArrayList<>();
    AtomicInteger timed = new AtomicInteger();
    fake.capacity = new ForkCapacity(24, 4);
    fake.onStep =
        step -> {
          synchronized (running) {
            running.add(step);
            // That of a load run has as many threads as the load.
            if (running.size() > 1
                && !running.stream().allMatch("yardstick"::equals)
                && running.stream().anyMatch(ExperimentsTest::isTimed)) {
              clashes.add(running.toString());
            }
          }
          // Long enough for steps on other threads to meet this one.
          boolean brief = isTimed(step) && timed.incrementAndGet() > 100;
          LockSupport.parkNanos(brief ? 0 : 1_000_000);
          synchronized (running) {
            running.remove(step);
          }
        };

    measure(kind).succeeded();

    assertThat(timed).hasValueGreaterThan(50);
    assertThat(clashes).isEmpty();
    assertThat(stored(kind).run().kind()).isEqualTo(kind);
    assertThat(stored(kind).statuses()).noneMatch(each -> each.state() == CaseStatus.State.PENDING);
    assertThat(out().resolve("report.md")).isNotEmptyFile();
    measure(kind).assertRefused("already holds a", "never overwritten");
  }

  @ParameterizedTest
  @EnumSource
  void ctrlCKeepsWhatIsFinishedAndBlamesNoFork(RunKind kind) {
    Outcome stopped = interrupted(kind);

    assertThat(stopped.err()).contains("Stopped. The finished");
    assertThat(stored(kind).measurements()).isNotEmpty();
    assertThat(stored(kind).statuses())
        .extracting(CaseStatus::state)
        .contains(CaseStatus.State.PENDING)
        .doesNotContain(CaseStatus.State.FAILED);
  }

  @ParameterizedTest
  @EnumSource(names = {"SUITES", "PAPERS", "ADVICE"})
  void resumingAddsOnlyWhatIsMissing(RunKind kind) {
    interrupted(kind);
    int before = forks(stored(kind));
    AtomicInteger started = new AtomicInteger();
    fake.onStep = step -> started.addAndGet(step.startsWith("start") ? 1 : 0);

    Cli.on(fake, "run --resume", out()).succeeded();

    assertThat(stored(kind).run().cases(CaseStatus.State.PENDING)).isEmpty();
    assertThat(started).hasPositiveValue().hasValue(forks(stored(kind)) - before);
    assertThat(Files.exists(out().resolve("claims.csv"))).isEqualTo(kind == RunKind.PAPERS);
  }

  @ParameterizedTest
  @CsvSource({"LOAD, is a load run", "COMPARISON, one side of a comparison"})
  void otherKindsSayWhyTheyAreNotResumed(RunKind kind, String why) {
    interrupted(kind);

    Cli.on(fake, "run --resume", stored(kind).name().transform(Path::of)).assertRefused(why);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"benchmarks\" : \"|\"benchmarks\" : \"other|benchmarks or providers differ",
        "\"providerJars\" : \"|\"providerJars\" : \"other|other files as --provider-jar",
        "\"build\"|\"no build\"|does not record which code",
        "Test CPU|Other CPU|was measured with CPU 'Other CPU'"
      })
  void resumingRefusesOtherCodeOrAnotherMachine(String was, String now, String why)
      throws IOException {
    interrupted(RunKind.SUITES);
    Path record = out().resolve("run.json");
    Files.writeString(record, Files.readString(record).replace(was, now));

    Cli.on(fake, "run --resume", out()).assertRefused(why);
  }

  @ParameterizedTest
  @EnumSource
  void failedForkFailsItsCaseAndTheCommandButNotTheRest(RunKind kind) {
    // A case that fails in a shared JVM is tried again in its own.
    AtomicReference<String> broken = new AtomicReference<>();
    AtomicInteger failures = new AtomicInteger(kind == RunKind.LOAD ? 1 : 2);
    fake.onStep =
        step -> {
          if (step.startsWith("turn")) {
            broken.compareAndSet(null, step);
          }
          if (step.equals(broken.get()) && failures.getAndDecrement() > 0) {
            throw new ForkFailure("It broke.");
          }
        };

    Outcome outcome = measure(kind);

    assertThat(outcome.code()).as(outcome.err()).isEqualTo(1);
    assertThat(outcome.err()).containsPattern("Failed.*: It broke\\.");
    assertThat(stored(kind).run().cases(CaseStatus.State.DONE)).isNotEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void runWhoseForksSkipEveryCaseIsRefusedWithTheReason(RunKind kind) {
    fake.onStep =
        step -> {
          throw ForkFailure.skipped("This JDK lacks it.");
        };

    measure(kind)
        .assertRefused(
            kind == RunKind.COMPARISON
                ? "no measured case in common"
                : "None of the chosen cases can be measured",
            "This JDK lacks it.");
  }

  @Test
  void shardsOfARunAndOfAComparisonAddUpToTheWhole() {
    String cases = "--only Pss --bits 1024 --provider BC";
    for (String shard : List.of("1/3", "2/3", "3/3")) {
      String name = shard.substring(0, 1);
      Cli.on(fake, "run --shard " + shard + " " + cases + " --out", folder.resolve("runs/" + name))
          .succeeded();
    }
    for (String shard : List.of("1/2", "2/2")) {
      String name = shard.substring(0, 1);
      Cli.on(
              fake,
              "compare --shard " + shard + " " + cases + " --out",
              folder.resolve("pairs/" + name))
          .succeeded();
    }

    assertThat(Cli.cases(folder.resolve("runs"))).hasSize(2);
    assertThat(Cli.line("compare --format json", folder.resolve("pairs")).succeeded().cases())
        .extracting(each -> each.text("verdict"))
        .containsExactly("same", "same");
  }

  private Outcome measure(RunKind kind) {
    String line =
        switch (kind) {
          case SUITES -> "run --only Pss.sign --bits 1024,2048 --provider JDK";
          case PAPERS -> "reproduce ayub-2019 --profile quick";
          case ADVICE -> "advise --provider JDK --bits 3072 --for jwt";
          case LOAD -> "load --bits 1024,2048 --threads 2";
          case COMPARISON -> "compare --only Pss.sign --bits 1024,2048 --provider JDK";
        };
    return Cli.on(fake, line + " --out", out());
  }

  /** Once something is saved. The forks then die, as they do of the signal. */
  private Outcome interrupted(RunKind kind) {
    fake.capacity = new ForkCapacity(2, 1);
    Thread command = Thread.currentThread();
    AtomicBoolean saved = new AtomicBoolean();
    AtomicBoolean stopped = new AtomicBoolean();
    fake.onStep =
        step -> {
          if (step.startsWith("start") && !saved.get()) {
            saved.set(!stored(kind).measurements().isEmpty());
          }
          if (saved.get() && step.startsWith("turn")) {
            if (!stopped.getAndSet(true)) {
              fake.interrupt(command);
            }
            throw new ForkFailure("Killed.");
          }
        };
    try {
      return measure(kind);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  private static boolean isTimed(String step) {
    return step.startsWith("turn") || step.equals("yardstick");
  }

  private static int forks(ResultSet results) {
    return results.measurements().stream().mapToInt(Measurement::forkCount).sum();
  }

  private Path out() {
    return folder.resolve("out");
  }

  private ResultSet stored(RunKind kind) {
    return new RunFolder(kind == RunKind.COMPARISON ? out().resolve("baseline") : out()).read();
  }
}
