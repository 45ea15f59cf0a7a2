package rsabench.fork;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.util.Utils;

/**
 * Makes a fork wait for its turn before each measured iteration, outside the timed region.
 *
 * <p>Over a loopback socket the fork sends its process id and receives some system properties. From
 * then on it sends a byte whenever it goes idle, and moves on when it receives a byte. It reports
 * idle only before the next iteration, and once its compiler is idle too, so that all its work
 * falls inside its turn. It does so once more after the last, so that its exit disturbs nobody.
 * Then it sends the benchmark's notes.
 */
public final class TurnProfiler implements InternalProfiler {
  public static final String SEED_PROPERTY = "rsabench.seed";
  public static final String SCRATCH_PROPERTY = "rsabench.scratch";

  /** For a fork that measures known keys: its index, a slash, and the number of forks. */
  public static final String SHARE_PROPERTY = "rsabench.share";

  /** Set for a fork that has the machine to itself, and so runs on without a pause. */
  public static final String WHOLE_PROPERTY = "rsabench.whole";

  /** The note of a fork in turns whose benchmark started a thread. */
  public static final String OWN_THREADS_NOTE = "ownThreads";

  /** Starts the name of a system property with a parameter that the benchmark does not declare. */
  public static final String PARAM_PREFIX = "rsabench.param.";

  /** Starts the name of a system property that a benchmark wants recorded. */
  public static final String NOTE_PREFIX = "rsabench.note.";

  /** A sign of life, so that a long warm-up on a slow machine is not taken for a hang. */
  public static final int WARMING = 0;

  private static final int IDLE = 1;
  private static final Duration LONGEST_HOLD = Duration.ofSeconds(1);

  private final int port;
  private final Semaphore turns = new Semaphore(0);
  private @Nullable DataOutputStream toRunner;
  private @Nullable CompilerQueue compiler;
  private int measured;
  private long harnessThreads;

  /** JMH also constructs a profiler in the host, so connecting waits for the first iteration. */
  public TurnProfiler(String port) {
    this.port = Integer.parseInt(port);
  }

  @Override
  public String getDescription() {
    return "Lets forks take turns";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    DataOutputStream link = link();
    // Before the warm-up, since loading classes can undo compiled code. Shots may be meant cold.
    if (compiler == null
        && benchmark.getMode() != Mode.SingleShotTime
        && !Boolean.getBoolean(WHOLE_PROPERTY)) {
      compiler = new CompilerQueue();
      FineTimer.request();
      harnessThreads = startedThreads() + benchmark.getThreads();
    }
    if (iteration.getType() == IterationType.MEASUREMENT) {
      awaitTurn(link);
    } else {
      send(link, WARMING);
    }
  }

  @Override
  public Collection<? extends Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    if (iteration.getType() == IterationType.MEASUREMENT && ++measured == iteration.getCount()) {
      if (compiler != null && startedThreads() > harnessThreads) {
        System.setProperty(NOTE_PREFIX + OWN_THREADS_NOTE, "true");
      }
      awaitTurn(link());
      sendNotes(link());
    }
    return Collections.emptyList();
  }

  private static long startedThreads() {
    return ManagementFactory.getThreadMXBean().getTotalStartedThreadCount();
  }

  private void awaitTurn(DataOutputStream link) {
    // A compiler that ran on would share a core with the next fork, and stall its calls.
    if (compiler != null) {
      compiler.awaitEmpty(LONGEST_HOLD);
    }
    send(link, IDLE);
    turns.acquireUninterruptibly();
  }

  private static void send(DataOutputStream link, int signal) {
    try {
      link.write(signal);
      link.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What the benchmark has noted so far. */
  public static Map<String, String> notes() {
    Map<String, String> notes = new HashMap<>();
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.startsWith(NOTE_PREFIX)) {
        notes.put(name.substring(NOTE_PREFIX.length()), System.getProperty(name));
      }
    }
    return notes;
  }

  private static void sendNotes(DataOutputStream link) {
    try {
      Wire.writeMap(link, notes());
      link.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private DataOutputStream link() {
    if (toRunner == null) {
      try {
        toRunner = connect();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return toRunner;
  }

  private DataOutputStream connect() throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setTcpNoDelay(true);
    DataOutputStream out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    out.writeLong(Utils.getPid());
    out.flush();
    DataInputStream in = new DataInputStream(socket.getInputStream());
    Wire.readMap(in).forEach(System::setProperty);
    Thread listener = new Thread(() -> listen(in), "turn-listener");
    listener.setDaemon(true);
    listener.start();
    return out;
  }

  /** Ends the fork as soon as the runner is gone, even in the middle of a call that hangs. */
  private void listen(InputStream in) {
    try {
      while (in.read() >= 0) {
        turns.release();
      }
    } catch (IOException reset) {
      // A reset connection means the same as a closed one.
    }
    Runtime.getRuntime().halt(1);
  }
}
