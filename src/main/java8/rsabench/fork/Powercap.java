package rsabench.fork;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The energy that Linux's powercap counters show for all processor packages. */
public final class Powercap {
  private final Path root;
  private final Map<Path, Long> atStart = new HashMap<>();

  Powercap(Path root) {
    this.root = root;
  }

  void start() {
    atStart.clear();
    // Subzones are parts of their package, and other drivers repeat the same counter.
    try (Stream<Path> zones =
        Files.list(root).filter(zone -> zone.getFileName().toString().matches("intel-rapl:\\d+"))) {
      for (Path zone : zones.collect(Collectors.toList())) {
        if (read(zone, "name").startsWith("package")) {
          atStart.put(zone, Long.valueOf(read(zone, "energy_uj")));
        }
      }
    } catch (IOException unreadable) {
      atStart.clear();
    }
  }

  /** NaN where the counters cannot be read or stand still, as a virtual machine's may. */
  double joulesSinceStart() {
    try {
      long microjoules = 0;
      for (Map.Entry<Path, Long> zone : atStart.entrySet()) {
        long used = Long.parseLong(read(zone.getKey(), "energy_uj")) - zone.getValue();
        microjoules +=
            used >= 0 ? used : used + Long.parseLong(read(zone.getKey(), "max_energy_range_uj"));
      }
      return microjoules > 0 ? microjoules / 1e6 : Double.NaN;
    } catch (IOException unreadable) {
      return Double.NaN;
    }
  }

  private static String read(Path zone, String file) throws IOException {
    return new String(Files.readAllBytes(zone.resolve(file)), UTF_8).trim();
  }
}
