package rsabench.measure.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import oshi.spi.SystemInfoProvider;
import rsabench.results.run.Environment;

class MachineTest {
  @Test
  void withoutNativeCodeItRecordsWhatTheJdkKnows() {
    Machine machine =
        new Machine(
            (SystemInfoProvider)
                Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {SystemInfoProvider.class},
                    (proxy, method, args) -> {
                      throw new UnsatisfiedLinkError("jnidispatch");
                    }));

    Environment environment = machine.environment("a JDK", List.of(), Map.of());

    assertThat(environment.cpu()).isEqualTo("unknown " + System.getProperty("os.arch"));
    assertThat(environment.cpuModel()).isNull();
    assertThat(environment.cores()).isEqualTo(Runtime.getRuntime().availableProcessors());
    assertThat(machine.capacity(List.of()).alive()).isPositive();
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
  void recordsTheFamilyAndModelThatLinuxStates() throws IOException {
    String[] numbers =
        new Machine().environment("a JDK", List.of(), Map.of()).cpuModel().split(" ");

    assertThat(Files.readAllLines(Path.of("/proc/cpuinfo")))
        .contains("cpu family\t: " + numbers[1], "model\t\t: " + numbers[3]);
  }

  @Test
  void largerHeapLeavesRoomForFewerForks() {
    assertThat(ForkCapacity.of(8L << 30, 2, List.of()).alive()).isEqualTo(24);
    assertThat(ForkCapacity.of(8L << 30, 2, List.of("-Xms1g")).alive()).isEqualTo(6);
  }
}
