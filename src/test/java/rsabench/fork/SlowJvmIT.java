package rsabench.fork;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.measure.process.ChildProcess;
import rsabench.measure.process.JvmSpec;

/** Only a real JVM can say what is in force. */
class SlowJvmIT {
  public static void main(String[] args) {
    System.out.println(SlowJvm.cause());
  }

  @ParameterizedTest
  @CsvSource({
    "-Xmx64m, null",
    "-XX:-TieredCompilation, null",
    "-XX:TieredStopAtLevel=1 -XX:TieredStopAtLevel=4, null",
    "-Xint, interpreter",
    "-XX:TieredStopAtLevel=1, quick-compiler",
    "-XX:TieredStopAtLevel=3, quick-compiler",
    "-XX:+UnlockDiagnosticVMOptions -XX:-UseMontgomerySquareIntrinsic, intrinsics-off",
    "-XX:+UnlockDiagnosticVMOptions -XX:DisableIntrinsic=_montgomeryMultiply, intrinsics-off"
  })
  void namesWhatIsInForce(String flags, String cause) throws Exception {
    List<String> command = JvmSpec.current().command(List.of(flags.split(" ")), SlowJvmIT.class);
    try (ChildProcess jvm = ChildProcess.start(command)) {
      assertThat(jvm.readLine(Duration.ofMinutes(1))).isEqualTo(cause);
    }
  }
}
