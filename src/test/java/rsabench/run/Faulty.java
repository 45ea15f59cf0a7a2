package rsabench.run;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A benchmark that goes wrong on request, in its set-up or at its second shot. */
@State(Scope.Thread)
public class Faulty {
  @Param("none")
  public String fault;

  private int shots;

  @Setup
  public void setUp() {
    if (fault.equals("set-up")) {
      throw new IllegalStateException("bad set-up");
    }
  }

  @Benchmark
  public void shot() throws InterruptedException {
    if (++shots == 2) {
      switch (fault) {
        case "throw" -> throw new IllegalStateException("bad call");
        case "hang" -> Thread.sleep(Long.MAX_VALUE);
        case "die" -> Runtime.getRuntime().halt(42);
        default -> {}
      }
    }
  }
}
