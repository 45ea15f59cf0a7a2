package rsabench.measure.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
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
    assertThat(environment.cores()).isEqualTo(Runtime.getRuntime().availableProcessors());
    assertThat(machine.capacity(List.of()).alive()).isPositive();
  }

  @Test
  void largerHeapLeavesRoomForFewerForks() {
    assertThat(ForkCapacity.of(8L << 30, 2, List.of()).alive()).isEqualTo(24);
    assertThat(ForkCapacity.of(8L << 30, 2, List.of("-Xms1g")).alive()).isEqualTo(6);
  }
}
