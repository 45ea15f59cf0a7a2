package rsabench.measure.process;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Runs every turn and every hand-over on one core, so that it never falls idle, on Linux. A virtual
 * machine gives an idle core back to its host, and often gets a busier one in return, so that times
 * read a tenth or more above those of a loop that never pauses. Compilers and collectors stay free.
 */
public final class OneCore implements AutoCloseable {
  private static final Path THIS_THREAD = Path.of("/proc/thread-self");
  private static final Duration TIMEOUT = Duration.ofSeconds(5);

  /** Linux keeps only so much of a thread's name. */
  private static final int NAME_LENGTH = 15;

  /** Where a thread's core stands in its {@code stat}, counted from after its name. */
  private static final int CORE_FIELD = 36;

  private @Nullable BigInteger allowedBefore;

  /** Holds this thread on its core, with the threads of these names in those processes. */
  public OneCore(Set<Long> pids, Set<String> threads) {
    if (pids.isEmpty() || !Files.exists(THIS_THREAD)) {
      return;
    }
    try {
      BigInteger allowed = allowedCores();
      BigInteger core = currentCore();
      if (allowed.equals(core)) {
        return;
      }
      for (long pid : pids) {
        move(pid, threads, core);
      }
      allowedBefore = allowed;
      setAffinity(THIS_THREAD.toRealPath(), core);
    } catch (IOException | TimeoutException notPossibleHere) {
      // They run wherever the system puts them.
    }
  }

  /** Frees this thread, since the JVMs that it starts would inherit its one core. */
  @Override
  public void close() {
    if (allowedBefore != null) {
      try {
        setAffinity(THIS_THREAD.toRealPath(), allowedBefore);
      } catch (IOException | TimeoutException e) {
        throw new IllegalStateException("This thread cannot leave its core.", e);
      }
    }
  }

  private static BigInteger allowedCores() throws IOException {
    String status = Files.readString(THIS_THREAD.resolve("status"));
    String mask = status.replaceFirst("(?s).*\nCpus_allowed:\\s*(\\S+).*", "$1");
    return new BigInteger(mask.replace(",", ""), 16);
  }

  private static BigInteger currentCore() throws IOException {
    String stat = Files.readString(THIS_THREAD.resolve("stat"));
    String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
    return BigInteger.ONE.shiftLeft(Integer.parseInt(fields[CORE_FIELD]));
  }

  private static void move(long pid, Set<String> names, BigInteger cores)
      throws IOException, TimeoutException {
    Set<String> kept = new HashSet<>();
    names.forEach(name -> kept.add(name.substring(0, Math.min(name.length(), NAME_LENGTH))));
    try (DirectoryStream<Path> all = Files.newDirectoryStream(Path.of("/proc/" + pid + "/task"))) {
      for (Path thread : all) {
        if (kept.contains(nameOf(thread))) {
          setAffinity(thread, cores);
        }
      }
    }
  }

  private static String nameOf(Path thread) {
    try {
      return Files.readString(thread.resolve("comm")).strip();
    } catch (IOException ended) {
      return "";
    }
  }

  private static void setAffinity(Path thread, BigInteger cores)
      throws IOException, TimeoutException {
    List<String> command =
        List.of("taskset", "-p", cores.toString(16), thread.getFileName().toString());
    ChildProcess.run(command, TIMEOUT);
  }
}
