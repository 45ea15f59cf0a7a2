package rsabench.measure.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.support.SilentProgress;

class SuspendWatchTest {
  private final AtomicLong clock = new AtomicLong();
  private final AtomicInteger tries = new AtomicInteger();

  private int runWithPauses(int pauses) {
    return new SuspendWatch(clock::get)
        .run(
            new SilentProgress(),
            () -> {
              clock.addAndGet(tries.get() < pauses ? 3_600_000 : 100);
              return tries.incrementAndGet();
            });
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3})
  void keepsOnlyTheWorkThatHadNoPause(int pauses) {
    assertThat(runWithPauses(pauses)).isEqualTo(pauses + 1);
  }

  @Test
  void givesUpWhereEveryTryIsSuspended() {
    assertThatThrownBy(() -> runWithPauses(99))
        .hasMessageContaining("suspended in each of 5 tries");
  }
}
