package rsabench.bench;

import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The parameters and JVM flags that the RSA benchmarks share. */
@State(Scope.Thread)
@Fork(
    value = 3,
    jvmArgsAppend = {
      // A small heap, touched at start, keeps page faults out of the first seconds of calls.
      "-Xms64m",
      "-Xmx64m",
      "-XX:+AlwaysPreTouch",
      // JMH uses Unsafe. Unlike the flag of that name, the property is harmless on JDK 17.
      "-Dsun.misc.unsafe.memory.access=allow",
      "--enable-native-access=ALL-UNNAMED"
    })
public abstract class RsaBenchmark {
  @Param({"1024", "2048", "3072", "4096"})
  public int bits;

  @Param({"SunRsaSign", "BC"})
  public String provider;
}
