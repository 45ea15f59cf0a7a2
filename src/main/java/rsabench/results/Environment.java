package rsabench.results;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where a run was made. It names no host and no user.
 *
 * @param cores as the JVM sees them
 * @param cpuQuota a container's limit in cores, if there is one
 * @param providers versions by name
 */
public record Environment(
    String cpu,
    int cores,
    @Nullable Double cpuQuota,
    long memoryBytes,
    String os,
    String jdk,
    List<String> jvmArgs,
    Map<String, String> providers) {
  public Environment {
    jvmArgs = List.copyOf(jvmArgs);
    providers = Collections.unmodifiableSortedMap(new TreeMap<>(providers));
  }

  public double usableCores() {
    return cpuQuota == null ? cores : Math.min(cores, cpuQuota);
  }

  /** Everything that can change a timing, by a name fit to show. */
  public Map<String, String> facts() {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("CPU", cpu);
    facts.put("Cores", cores + (cpuQuota == null ? "" : " (quota " + cpuQuota + ")"));
    facts.put("OS", os);
    facts.put("JDK", jdk);
    facts.put("JVM flags", jvmArgs.isEmpty() ? "none added" : String.join(" ", jvmArgs));
    facts.put(
        "Providers",
        providers.entrySet().stream()
            .map(provider -> provider.getKey() + " " + provider.getValue())
            .collect(Collectors.joining(", ")));
    return facts;
  }
}
