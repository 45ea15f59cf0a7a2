package rsabench.fork;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PowercapTest {
  @TempDir Path root;

  @Test
  void addsPackagesAcrossAWrapAndLeavesOutTheirParts() throws IOException {
    zone("intel-rapl:0", "package-0", 100);
    zone("intel-rapl:1", "package-1", 9_000_000);
    zone("intel-rapl:2", "psys", 0);
    Powercap powercap = new Powercap(root);
    powercap.start();
    zone("intel-rapl:0", "package-0", 2_000_100);
    zone("intel-rapl:1", "package-1", 500_000);
    zone("intel-rapl:2", "psys", 7_000_000);
    assertThat(powercap.joulesSinceStart()).isEqualTo(3.5);
  }

  @Test
  void absentOrStillCountersAreUnknownAndNeverZero() throws IOException {
    zone("intel-rapl:0", "package-0", 5);
    for (Powercap powercap : List.of(new Powercap(root), new Powercap(root.resolve("absent")))) {
      powercap.start();
      assertThat(powercap.joulesSinceStart()).isNaN();
    }
  }

  private void zone(String folder, String name, long microjoules) throws IOException {
    Assumptions.assumeTrue(File.separatorChar == '/', "Windows allows no colon in a name");
    Path zone = Files.createDirectories(root.resolve(folder));
    Files.writeString(zone.resolve("name"), name + "\n");
    Files.writeString(zone.resolve("energy_uj"), microjoules + "\n");
    Files.writeString(zone.resolve("max_energy_range_uj"), "10000000\n");
  }
}
