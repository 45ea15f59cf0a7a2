package rsabench.run.jmh;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Param;
import rsabench.fork.ForkHost;
import rsabench.fork.ResourceProfiler;
import rsabench.fork.TurnProfiler;
import rsabench.fork.Wire;
import rsabench.results.CaseId;
import rsabench.results.CaseStatus;
import rsabench.results.KeyWork;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.run.ForkFailure;
import rsabench.run.ForkJob;
import rsabench.run.ForkOutcome;
import rsabench.run.LiveFork;
import rsabench.run.Privacy;
import rsabench.run.TempFolder;

/** One JMH fork: our side of {@link TurnProfiler}. */
final class JmhFork implements LiveFork {
  private static final Duration EXIT_GRACE = Duration.ofSeconds(10);
  private static final int CAUSE_LIMIT = 400;

  private final JmhHost host;
  private final ForkJob job;
  private final Path scratch;
  private final String name = UUID.randomUUID().toString();
  private CompletableFuture<Void> ended = CompletableFuture.completedFuture(null);
  private Socket socket = new Socket();
  private Optional<ProcessHandle> process = Optional.empty();

  JmhFork(JmhHost host, ForkJob job, Path scratch) {
    this.host = host;
    this.job = job;
    this.scratch = scratch;
  }

  /** Returns once its JVM is up, before the benchmark's set-up. */
  void launch(List<String> flags) throws ForkFailure {
    try {
      connect(flags);
    } catch (IOException e) {
      ForkFailure failure = failure(e);
      host.killUnidentified();
      throw failure;
    }
  }

  void awaitWarm() throws ForkFailure {
    try {
      awaitIdle();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  @Override
  public void takeTurn() throws ForkFailure {
    try {
      socket.getOutputStream().write(1);
      awaitIdle();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  @Override
  public ForkOutcome.Measured finish() throws ForkFailure {
    try {
      socket.getOutputStream().write(1);
      Map<String, String> notes = Wire.readMap(new DataInputStream(socket.getInputStream()));
      awaitEnd(job.silenceTimeout());
      socket.close();
      Path result = scratch.resolve(name + ".raw");
      Measurement measured =
          RawResultReader.read(result, job.planned().id(), job.planned().metrics());
      Files.delete(result);
      return withMetrics(measured, withoutParams(notes));
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** The parameters that JMH knows nothing of, by name. */
  private Map<String, String> undeclared() {
    CaseId id = job.planned().id();
    return Param.UNDECLARED.stream()
        .filter(param -> param.isIn(id) && Benchmark.of(id).isPresent())
        .collect(Collectors.toMap(Param::label, param -> param.of(id)));
  }

  /** A fork notes each such parameter that it used. An older release's would use the default. */
  private Map<String, String> withoutParams(Map<String, String> notes) throws ForkFailure {
    Map<String, String> rest = new HashMap<>(notes);
    for (String param : undeclared().keySet()) {
      if (rest.remove(param) == null) {
        throw new ForkFailure("This jar is from a release that knows no --" + param + ".");
      }
    }
    return rest;
  }

  /** Turns the notes on resources and on the work of keys into secondary metrics. */
  private static ForkOutcome.Measured withMetrics(Measurement measured, Map<String, String> notes) {
    Map<String, Metric> metrics = new HashMap<>(measured.secondary());
    Map<String, String> others = new HashMap<>();
    notes.forEach(
        (note, text) -> {
          if (note.startsWith(ResourceProfiler.PREFIX)) {
            String[] nameAndUnit = note.split(" ", 2);
            double value = Double.parseDouble(text);
            metrics.put(
                nameAndUnit[0], Metric.ofScore(nameAndUnit[1], Double.isNaN(value) ? null : value));
          } else if (note.equals(KeyWork.METRIC)) {
            metrics.put(note, KeyWork.parse(text));
          } else {
            others.put(note, text);
          }
        });
    return new ForkOutcome.Measured(measured.withSecondary(metrics), others);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the port to be closed.
  private void connect(List<String> flags) throws IOException {
    int silenceTimeout = (int) Math.min(job.silenceTimeout().toMillis(), Integer.MAX_VALUE);
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      server.setSoTimeout(silenceTimeout);
      ended = host.submit(name, job, flags, server.getLocalPort());
      // A JVM that fails to start never connects.
      ended.whenComplete((unused, failure) -> closeQuietly(server));
      socket = server.accept();
    }
    socket.setSoTimeout(silenceTimeout);
    socket.setTcpNoDelay(true);
    long pid = new DataInputStream(socket.getInputStream()).readLong();
    host.identified(pid);
    process = ProcessHandle.current().descendants().filter(child -> child.pid() == pid).findFirst();
    Wire.writeMap(new DataOutputStream(socket.getOutputStream()), properties());
  }

  private Map<String, String> properties() {
    Map<String, String> properties =
        new HashMap<>(
            Map.of(
                TurnProfiler.SEED_PROPERTY,
                Long.toString(job.seed()),
                TurnProfiler.SCRATCH_PROPERTY,
                scratch.toString(),
                TurnProfiler.SHARE_PROPERTY,
                job.keyShare(),
                TurnProfiler.WHOLE_PROPERTY,
                String.valueOf(job.planned().whole().isPresent())));
    undeclared()
        .forEach((param, value) -> properties.put(TurnProfiler.PARAM_PREFIX + param, value));
    return properties;
  }

  private void awaitIdle() throws IOException {
    DataInputStream in = new DataInputStream(socket.getInputStream());
    byte signal;
    do {
      signal = in.readByte();
    } while (signal == TurnProfiler.WARMING);
  }

  private void awaitEnd(Duration silenceTimeout) throws IOException {
    try {
      ended.get(silenceTimeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw new SocketTimeoutException("no exit");
    } catch (ExecutionException e) {
      throw new IOException(requireNonNull(e.getCause()).getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    }
  }

  /** Makes sure that the fork is gone, and finds the best account of why. */
  private ForkFailure failure(IOException symptom) {
    String cause =
        symptom instanceof SocketTimeoutException
            ? "The fork hung: " + ForkFailure.silence(job.silenceTimeout())
            : causeOfDeath(symptom);
    process.ifPresent(ProcessHandle::destroyForcibly);
    closeQuietly(socket);
    TempFolder.requireRoom(scratch);
    String line = Privacy.scrub(cause, host.jvmArgs()).strip().replaceAll("\\s*\\R\\s*", "; ");
    // A fork's provider may be another version than the one that the planner asked.
    boolean skipped = Files.exists(scratch.resolve(name + ForkHost.SKIPPED));
    return new ForkFailure(
        skipped ? CaseStatus.State.SKIPPED : CaseStatus.State.FAILED,
        line.length() > CAUSE_LIMIT ? line.substring(0, CAUSE_LIMIT) + "..." : line);
  }

  private String causeOfDeath(IOException symptom) {
    try {
      awaitEnd(EXIT_GRACE);
      return Files.exists(errorFile()) ? Files.readString(errorFile()) : symptom.toString();
    } catch (IOException e) {
      return "The fork died: " + e.getMessage();
    }
  }

  private Path errorFile() {
    return scratch.resolve(name + ".error");
  }

  private static void closeQuietly(Closeable closeable) {
    try {
      closeable.close();
    } catch (IOException e) {
      // The other end is gone already.
    }
  }
}
