package rsabench.measure.run;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor.ProcessorIdentifier;
import oshi.spi.SystemInfoProvider;
import rsabench.measure.process.Privacy;
import rsabench.results.run.Environment;

/** Facts about the machine that this process runs on. */
public final class Machine {
  private final SystemInfoProvider system;

  /** On Linux it needs no native code, which a hardened container would not let it unpack. */
  public Machine() {
    this(
        System.getProperty("os.name").equals("Linux")
            ? new oshi.nativefree.SystemInfo()
            : new SystemInfo());
  }

  Machine(SystemInfoProvider system) {
    this.system = system;
  }

  /** This machine, with the JDK and the flags that forks run on. */
  public Environment environment(String jdk, List<String> jvmArgs, Map<String, String> providers) {
    String arch = System.getProperty("os.arch");
    Optional<ProcessorIdentifier> processor =
        orElse(
            () -> Optional.of(system.getHardware().getProcessor().getProcessorIdentifier()),
            Optional.empty());
    String cpu = processor.map(it -> it.getName().strip()).orElse("unknown " + arch);
    // No stepping: revisions of one model run alike, and should compare as one.
    String model =
        processor
            .filter(it -> !it.getModel().isBlank())
            .map(it -> "family " + it.getFamily() + " model " + it.getModel())
            .orElse(null);
    // No kernel build string: some carry a host's or an organisation's name.
    String version = System.getProperty("os.version").replaceFirst("-.*", "");
    String os = System.getProperty("os.name") + " " + version + " " + arch;
    List<String> flags = jvmArgs.stream().map(Privacy::scrub).toList();
    int cores = Runtime.getRuntime().availableProcessors();
    return new Environment(
        cpu, model, cores, cpuQuota().orElse(null), memoryLimit(), os, jdk, flags, providers);
  }

  /** For forks with these flags of the user's. */
  public ForkCapacity capacity(List<String> flags) {
    double cores = Runtime.getRuntime().availableProcessors();
    long available =
        orElse(() -> system.getHardware().getMemory().getAvailable(), os().getFreeMemorySize());
    return ForkCapacity.of(
        Math.min(memoryLimit(), available), Math.min(cores, cpuQuota().orElse(cores)), flags);
  }

  private Optional<Double> cpuQuota() {
    double cores =
        orElse(() -> system.getOperatingSystem().getCgroupInfo().getEffectiveCpus(), 0.0);
    return cores > 0 ? Optional.of(cores) : Optional.empty();
  }

  /** Where the system cannot be asked, what the JDK can tell. */
  private static <T> T orElse(Supplier<T> fromSystem, T fromJdk) {
    try {
      return fromSystem.get();
    } catch (LinkageError | RuntimeException noNativeCode) {
      return fromJdk;
    }
  }

  /** A container's limit where there is one, else the machine's memory. */
  private static long memoryLimit() {
    return os().getTotalMemorySize();
  }

  private static OperatingSystemMXBean os() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
  }
}
