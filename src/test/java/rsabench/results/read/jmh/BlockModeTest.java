package rsabench.results.read.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.SampleTimeResult;
import org.openjdk.jmh.results.SingleShotResult;
import org.openjdk.jmh.util.SampleBuffer;
import rsabench.cli.Cli;

/** On blocks that JMH itself prints. */
class BlockModeTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "sample, 20, 90000000",
    "sample, 20000, 300",
    "ss, 20, 90000000",
    "ss, 2000, 5000000"
  })
  void modeIsToldByTheRoundingAndNotByTheCount(String mode, int count, int nanos)
      throws IOException {
    Path file = block(mode, count, nanos, TimeUnit.MILLISECONDS);

    assertThat(Cli.cases(file)).singleElement().returns(mode, each -> each.text("mode"));
  }

  @Test
  void blockThatFitsBothModesIsRefusedUnlessARowNamesOne() throws IOException {
    Path file = block("ss", 20, 90_000_000, TimeUnit.SECONDS);

    Cli.run("report", file).assertRefused("sample mode or of single shots");

    String text = Files.readString(file);
    String score = text.replaceFirst("(?s).*mean = +(\\S+) .*", "$1");
    Files.writeString(
        file, text + "\nBenchmark Mode Cnt Score Error Units\nB.c ss 20 " + score + " s/op\n");
    assertThat(Cli.cases(file)).singleElement().returns("ss", each -> each.text("mode"));
  }

  private Path block(String mode, int count, int nanos, TimeUnit unit) throws IOException {
    long[] times = new Random(1).longs(count, nanos, 2L * nanos).toArray();
    SampleBuffer samples = new SampleBuffer();
    Arrays.stream(times).forEach(samples::add);
    Result<?> result =
        mode.equals("sample")
            ? new SampleTimeResult(ResultRole.PRIMARY, "c", samples, unit)
            : Shots.of(times, unit);
    return Files.writeString(
        folder.resolve("block.txt"), "Result \"a.B.c\":\n" + result.extendedInfo());
  }

  /** JMH lets only a result itself add others up. */
  private static final class Shots extends SingleShotResult {
    private static final long serialVersionUID = 1L;

    private Shots(long nanos, TimeUnit unit) {
      super(ResultRole.PRIMARY, "c", nanos, 1, unit);
    }

    static Result<?> of(long[] times, TimeUnit unit) {
      List<SingleShotResult> all =
          Arrays.stream(times).<SingleShotResult>mapToObj(time -> new Shots(time, unit)).toList();
      return new Shots(0, unit).getIterationAggregator().aggregate(all);
    }
  }
}
