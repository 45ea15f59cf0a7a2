package rsabench.measure.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChildProcessIT {
  /** As git does with the commits of a large repository. */
  static final class Talker {
    static final String LINES =
        IntStream.range(0, 200_000).mapToObj(Integer::toString).collect(Collectors.joining("\n"));

    private Talker() {}

    public static void main(String[] args) {
      System.out.println(LINES);
    }
  }

  @Test
  void programThatRunsToItsEndLosesNoLineHoweverFastItPrints() throws Exception {
    List<String> command = JvmSpec.current().command(List.of(), Talker.class);

    ChildProcess.Ended ended = ChildProcess.run(command, Duration.ofMinutes(1));

    assertThat(ended.succeeded()).isTrue();
    assertThat(ended.output().lines().count()).isEqualTo(200_000);
  }
}
