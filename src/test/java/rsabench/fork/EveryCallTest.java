package rsabench.fork;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.runner.options.TimeValue;

class EveryCallTest {
  @Test
  void iterationKeepsItsLengthWhileJmhsLimitOnSamplesIsOutOfReach() {
    TimeValue turn = new EveryCall(TimeValue.milliseconds(5));

    assertThat(turn.convertTo(TimeUnit.NANOSECONDS)).isEqualTo(5_000_000);
    assertThat(turn).hasToString("5 ms");
    // As JMH's generated code works it out.
    assertThat((int) (turn.convertTo(TimeUnit.MILLISECONDS) * 20)).isGreaterThan(1_000_000_000);
  }
}
