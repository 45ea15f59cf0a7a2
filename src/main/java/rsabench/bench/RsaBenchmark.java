package rsabench.bench;

import org.openjdk.jmh.annotations.Param;

/** A benchmark of RSA at one key size. */
public abstract class RsaBenchmark extends ProviderBenchmark {
  @Param({"1024", "2048", "3072", "4096"})
  public int bits;
}
