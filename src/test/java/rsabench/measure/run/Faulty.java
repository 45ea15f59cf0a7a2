package rsabench.measure.run;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import rsabench.measure.process.JvmSpec;

/** A benchmark that goes wrong on request, in its set-up or at its second shot. */
@State(Scope.Thread)
public class Faulty {
  @Param("none")
  public String fault;

  private int shots;

  @Setup
  public void setUp() throws IOException {
    if (fault.equals("die")) {
      startProcess();
    }
    if (fault.equals("set-up")) {
      throw new IllegalStateException("bad set-up");
    }
  }

  /** What a process that it starts does. */
  public static void main(String[] args) throws InterruptedException {
    Thread.sleep(Duration.ofMinutes(10).toMillis());
  }

  private static void startProcess() throws IOException {
    Process process =
        new ProcessBuilder(JvmSpec.current().command(List.of(), Faulty.class)).start();
    note("pids", Long.toString(process.pid()));
  }

  private static void note(String file, String line) throws IOException {
    Files.writeString(Path.of(System.getProperty("notes"), file), line + "\n", CREATE, APPEND);
  }

  @Benchmark
  public void shot() throws InterruptedException, IOException {
    if (fault.equals("log")) {
      note("shots", "begin " + ProcessHandle.current().pid());
      Thread.sleep(30);
      note("shots", "end " + ProcessHandle.current().pid());
    }
    if (++shots == 2) {
      switch (fault) {
        case "throw" -> throw new IllegalStateException("bad call");
        case "hang" -> {
          startProcess();
          Thread.sleep(Long.MAX_VALUE);
        }
        case "die" -> Runtime.getRuntime().halt(42);
        default -> {}
      }
    }
  }
}
