package rsabench.results.run;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a run was made. It names no host and no user.
 *
 * @param cpuModel its family and model number, where the system tells them
 * @param cores as the JVM sees them
 * @param cpuQuota a container's limit in cores, if there is one
 * @param providers versions by name
 */
public record Environment(
    String cpu,
    @Nullable String cpuModel,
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

  /** Everything that can change a timing. */
  public Map<Fact, String> facts() {
    Map<Fact, String> facts = new LinkedHashMap<>();
    facts.put(Fact.CPU, cpu);
    facts.compute(Fact.CPU_MODEL, (fact, none) -> cpuModel);
    facts.put(Fact.CORES, cores + (cpuQuota == null ? "" : " (quota " + cpuQuota + ")"));
    facts.put(Fact.OS, os);
    facts.put(Fact.JDK, jdk);
    facts.put(Fact.JVM_FLAGS, jvmArgs.isEmpty() ? "none added" : String.join(" ", jvmArgs));
    StringJoiner versions = new StringJoiner(", ");
    providers.forEach((name, version) -> versions.add(name + " " + version));
    facts.put(Fact.PROVIDERS, versions.toString());
    return facts;
  }
}
