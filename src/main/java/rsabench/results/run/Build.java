package rsabench.results.run;

/**
 * The code that a run measured.
 *
 * @param benchmarks a hash of the benchmarks, the harness and the bundled providers
 * @param providerJars a hash of the user's own jars
 */
public record Build(String benchmarks, String providerJars, String version) {}
