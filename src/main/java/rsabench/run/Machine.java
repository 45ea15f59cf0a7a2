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

  public Room room() {
    return Room.of(
        Math.min(memoryLimit(), system.getHardware().getMemory().getAvailable()),
        environment(Map.of()).usableCores());
  }

  /** A container's limit where there is one, else the machine's memory. */
  private static long memoryLimit() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
  }
}
