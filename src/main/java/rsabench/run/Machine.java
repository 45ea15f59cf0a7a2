package rsabench.run;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.Map;
import oshi.SystemInfo;
import oshi.software.os.CgroupInfo;
import rsabench.fork.JarIndex;
import rsabench.results.Environment;

/** Facts about the machine that this process runs on. */
public final class Machine {
  /** Resident size of a fork with the benchmarks' 64 MiB heap, with room to spare. */
  private static final long FORK_BYTES = 200L << 20;

  /** This process and JMH's host. */
  private static final long RESERVED_BYTES = 600L << 20;

  /** Beyond this a round takes so long that its forks no longer share the same conditions. */
  private static final int LARGEST_GROUP = 24;

  private final SystemInfo system = new SystemInfo();

  public Environment environment(Map<String, String> providers) {
    return environment(Subject.current(), JarIndex.jdk(), providers);
  }

  /** This machine, with the JDK and the flags of another subject. */
  public Environment environment(Subject subject, String jdk, Map<String, String> providers) {
    CgroupInfo cgroup = system.getOperatingSystem().getCgroupInfo();
    return new Environment(
        system.getHardware().getProcessor().getProcessorIdentifier().getName().strip(),
        Runtime.getRuntime().availableProcessors(),
        cgroup.getEffectiveCpus() > 0 ? cgroup.getEffectiveCpus() : null,
        memoryLimit(),
        // No kernel build string: some carry a host's or an organisation's name.
        System.getProperty("os.name")
            + " "
            + System.getProperty("os.version").replaceFirst("-.*", "")
            + " "
            + System.getProperty("os.arch"),
        jdk,
        subject.jvmArgs().stream().map(Privacy::scrub).toList(),
        providers);
  }

  /** How many forks may be alive at once. */
  public int groupSize() {
    return groupSize(Math.min(memoryLimit(), system.getHardware().getMemory().getAvailable()));
  }

  static int groupSize(long availableBytes) {
    return (int)
        Math.max(1, Math.min(LARGEST_GROUP, (availableBytes - RESERVED_BYTES) / FORK_BYTES));
  }

  /** A container's limit where there is one, else the machine's memory. */
  private static long memoryLimit() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
  }
}
