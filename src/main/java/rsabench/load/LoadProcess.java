package rsabench.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import rsabench.catalog.Operation;
import rsabench.fork.TurnProfiler;
import rsabench.results.CaseId;
import rsabench.results.CaseStatus;
import rsabench.results.Iteration;
import rsabench.results.LoadStep;
import rsabench.run.ForkFailure;
import rsabench.run.Privacy;
import rsabench.run.Session;
import rsabench.run.jmh.JvmSpec;

/** Our side of a {@link LoadFork}. */
final class LoadProcess implements LoadTarget {
  /** As a benchmark's, with room for every thread's histograms. */
  private static final List<String> FLAGS =
      List.of(
          "-Xms256m",
          "-Xmx256m",
          "-XX:+AlwaysPreTouch",
          "-Dsun.misc.unsafe.memory.access=allow",
          "--enable-native-access=ALL-UNNAMED");

  private final Process process;
  private final List<String> flags = new ArrayList<>(FLAGS);
  private final Duration silenceTimeout;
  private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
  private final Map<String, String> notes;

  /** Returns once the case is set up and checked. */
  LoadProcess(Session session, JvmSpec jvm, CaseId id, int threads, Duration silenceTimeout)
      throws ForkFailure {
    this.silenceTimeout = silenceTimeout;

    flags.addAll(jvm.jvmArgs());
    flags.add("-D" + TurnProfiler.SCRATCH_PROPERTY + "=" + session.scratch());
    id.params()
        .forEach((name, value) -> flags.add("-D" + TurnProfiler.PARAM_PREFIX + name + "=" + value));
    try {
      process =
          jvm.process(flags, session.scratch(), LoadFork.class, Operation.of(id).name(), threads)
              .start();
    } catch (IOException e) {
      throw new ForkFailure("Its JVM does not start: " + e.getMessage());
    }
    session.onClose(process::destroyForcibly);
    Thread listener = new Thread(() -> listen(process, answers), "load-listener");
    listener.setDaemon(true);
    listener.start();
    notes = answer(Duration.ZERO);
  }

  @Override
  public Map<String, String> notes() {
    return notes;
  }

  @Override
  public Iteration alone(Duration length) throws ForkFailure {
    Map<String, String> counts = ask(LoadFork.Task.ALONE, length, "");
    return new Iteration(
        counts.keySet().stream().mapToDouble(nanos -> Double.parseDouble(nanos) / 1e3).toArray(),
        counts.values().stream().mapToLong(Long::parseLong).toArray());
  }

  @Override
  public double flatOut(Duration length) throws ForkFailure {
    return Double.parseDouble(requireNonNull(ask(LoadFork.Task.FLAT_OUT, length, "").get("rate")));
  }

  @Override
  public LoadStep offer(double rate, Duration length, long seed) throws ForkFailure {
    Map<String, String> fields = ask(LoadFork.Task.OFFER, length, rate + " " + seed);
    return LoadStep.of(name -> Double.parseDouble(requireNonNull(fields.get(name))));
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }

  private Map<String, String> ask(LoadFork.Task task, Duration length, String more)
      throws ForkFailure {
    try {
      process
          .getOutputStream()
          .write((task + " " + length.toMillis() + " " + more + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException gone) {
      // The listener tells why.
    }
    return answer(length);
  }

  private Map<String, String> answer(Duration work) throws ForkFailure {
    String line;
    try {
      line =
          answers.poll(silenceTimeout.plus(work.multipliedBy(2)).toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      line = null;
    }
    if (line == null) {
      close();
      throw new ForkFailure("The fork hung: " + ForkFailure.silence(silenceTimeout));
    }
    Map<String, String> pairs = new LinkedHashMap<>();
    Arrays.stream(line.split("\t", -1))
        .map(pair -> pair.split("=", 2))
        .forEach(pair -> pairs.put(pair[0], pair[1]));
    for (CaseStatus.State state : CaseStatus.State.values()) {
      String reason = pairs.get(state.name());
      if (reason != null) {
        close();
        throw new ForkFailure(state, Privacy.scrub(reason, flags));
      }
    }
    return pairs;
  }

  private static void listen(Process process, BlockingQueue<String> answers) {
    String last = "";
    try (BufferedReader lines = process.inputReader(UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.startsWith(LoadFork.ANSWER)) {
          answers.add(line.substring(LoadFork.ANSWER.length()));
        } else if (!line.isBlank()) {
          last = line;
        }
      }
    } catch (IOException e) {
      last = e.toString();
    }
    answers.add((CaseStatus.State.FAILED + "=The fork died. " + last.replace('\t', ' ')).strip());
  }
}
