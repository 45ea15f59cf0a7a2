package rsabench.measure.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.results.BadInputException;

class JvmSpecTest {
  private static final JvmSpec PLAIN =
      new JvmSpec(Path.of("java"), List.of(), List.of(), List.of(), Map.of(), Map.of());
  private static final JvmSpec WITH_KEY = PLAIN.told(Map.of(), Map.of("KEY", "secret"));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-XX:+HeapDumpOnOutOfMemoryError",
        "-XX:+HeapDumpBeforeFullGC",
        "-XX:+CrashOnOutOfMemoryError",
        "-XX:OnError=gcore %p",
        "-XX:OnOutOfMemoryError=jmap -dump:file=x %p",
        "-Xdump:heap",
        "@flags.txt"
      })
  void flagThatDumpsAHeapIsRefusedOnlyWithASecret(String flag) {
    assertThat(PLAIN.withArgs(List.of(flag)).jvmArgs()).containsExactly(flag);
    assertThatThrownBy(() -> WITH_KEY.withArgs(List.of(flag)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(flag.split("=")[0]);
  }

  @Test
  void forkWithASecretLeavesNoCoreFile() {
    assertThat(
            WITH_KEY
                .withArgs(List.of("-XX:-HeapDumpOnOutOfMemoryError"))
                .flags(List.of(), true)
                .resolve())
        .containsExactly("-XX:-CreateCoredumpOnCrash", "-XX:-HeapDumpOnOutOfMemoryError");
  }

  @Test
  void causeOfACrashIsItsSignalAndFrame() {
    String output =
        """
        starting
        #
        # A fatal error has been detected by the Java Runtime Environment:
        #
        #  SIGSEGV (0xb) at pc=0x1, pid=2, tid=3
        # JRE version: 17
        # Problematic frame:
        # C  [libacme.so+0x10]
        # If you would like to submit a bug report, please visit:
        """;

    assertThat(ChildProcess.cause(output))
        .isEqualTo("starting SIGSEGV (0xb) at pc=0x1, pid=2, tid=3 C  [libacme.so+0x10]");
  }
}
