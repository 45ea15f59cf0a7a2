package rsabench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import org.HdrHistogram.HistogramIterationValue;
import rsabench.bench.LoadCalls;
import rsabench.catalog.Operation;
import rsabench.crypto.Refusals;
import rsabench.crypto.UnsupportedException;
import rsabench.fork.FineTimer;
import rsabench.fork.TurnProfiler;
import rsabench.results.CaseStatus;

/**
 * The JVM that one case is loaded in. It answers each line of standard input with pairs of a name
 * and a value, and ends as soon as that closes.
 */
public final class LoadFork {
  /** Starts an answer, which a provider's own output cannot be taken for. */
  static final String ANSWER = "rsabench-load\t";

  /** What it is asked: each with a length in milliseconds, and the last with a rate and a seed. */
  enum Task {
    ALONE,
    FLAT_OUT,
    OFFER
  }

  private LoadFork() {}

  /** Takes the operation and the number of threads. The case's parameters are system properties. */
  public static void main(String[] args) {
    FineTimer.request();
    BlockingQueue<String> tasks = new LinkedBlockingQueue<>();
    new Thread(
            () -> {
              new BufferedReader(new InputStreamReader(System.in, UTF_8))
                  .lines()
                  .forEach(tasks::add);
              Runtime.getRuntime().halt(0);
            })
        .start();
    try (LoadGenerator generator =
        new LoadGenerator(
            LoadCalls.of(
                Operation.valueOf(args[0]),
                param -> System.getProperty(TurnProfiler.PARAM_PREFIX + param.label()),
                Integer.parseInt(args[1])),
            Clock.SYSTEM)) {
      answer(TurnProfiler.notes());
      while (true) {
        answer(work(generator, tasks.take().split(" ", -1)));
      }
    } catch (Exception | LinkageError e) {
      CaseStatus.State state =
          e instanceof UnsupportedException ? CaseStatus.State.SKIPPED : CaseStatus.State.FAILED;
      answer(Map.of(state.name(), Refusals.words(e) + "."));
    }
  }

  private static Map<?, ?> work(LoadGenerator generator, String[] task) throws Exception {
    Duration length = Duration.ofMillis(Long.parseLong(task[1]));
    return switch (Task.valueOf(task[0])) {
      case FLAT_OUT -> Map.of("rate", generator.flatOut(length));
      case OFFER ->
          generator.offer(Double.parseDouble(task[2]), length, Long.parseLong(task[3])).fields();
      case ALONE -> {
        Map<Long, Long> counts = new LinkedHashMap<>();
        for (HistogramIterationValue each : generator.alone(length).recordedValues()) {
          counts.put(each.getValueIteratedTo(), each.getCountAtValueIteratedTo());
        }
        yield counts;
      }
    };
  }

  private static void answer(Map<?, ?> values) {
    String pairs =
        values.entrySet().stream()
            .map(pair -> pair.toString().replaceAll("\\s+", " "))
            .collect(Collectors.joining("\t"));
    System.out.writeBytes(("\n" + ANSWER + pairs + "\n").getBytes(UTF_8));
    System.out.flush();
  }
}
