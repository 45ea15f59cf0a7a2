package rsabench.measure.load;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rsabench.fork.Message;
import rsabench.fork.Parent;
import rsabench.measure.process.ChildProcess;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkLink;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.Session;
import rsabench.results.Iteration;
import rsabench.results.run.LoadStep;

/** Our side of a {@link LoadFork}. */
public final class LoadProcess implements LoadTarget {
  /** As a benchmark's, with room for every thread's histograms. */
  private static final List<String> FLAGS =
      List.of(
          "-Xms256m",
          "-Xmx256m",
          "-XX:+AlwaysPreTouch",
          "-XX:+ExitOnOutOfMemoryError",
          "-Dsun.misc.unsafe.memory.access=allow",
          "--enable-native-access=ALL-UNNAMED");

  private final ForkLink link;
  private final Duration silenceTimeout;
  private final Map<String, String> notes;

  /** Returns once the case is set up and checked. */
  public LoadProcess(Session session, JvmSpec jvm, LoadTask.SetUp setUp, Duration silenceTimeout)
      throws ForkFailure {
    this.silenceTimeout = silenceTimeout;
    Map<String, String> properties = new HashMap<>();
    setUp.id().params().forEach((name, value) -> properties.put(Parent.PARAM_PREFIX + name, value));
    List<String> flags = jvm.flags(FLAGS, true).resolve();
    link =
        ForkLink.open(
            jvm,
            session.scratch(),
            properties,
            silenceTimeout,
            ticket -> {
              ChildProcess fork = jvm.start(flags, session.scratch(), LoadFork.class, ticket);
              session.onClose(fork::close);
              return fork;
            });
    link.send(setUp);
    notes = link.receive(Message.Notes.class, silenceTimeout).byName;
  }

  @Override
  public Map<String, String> notes() {
    return notes;
  }

  @Override
  public Iteration alone(Duration length) throws ForkFailure {
    Message.Series calls = ask(new LoadTask.Alone(length), Message.Series.class);
    return new Iteration(calls.values.get(0), calls.counts.get(0));
  }

  @Override
  public double flatOut(Duration length) throws ForkFailure {
    return ask(new LoadTask.FlatOut(length), LoadTask.Rate.class).perSecond();
  }

  @Override
  public LoadStep offer(double rate, Duration length, long seed) throws ForkFailure {
    return ask(new LoadTask.Offer(rate, length, seed), LoadTask.Offered.class).step();
  }

  @Override
  public void close() {
    link.close();
  }

  private <T extends Message> T ask(LoadTask task, Class<T> answer) throws ForkFailure {
    link.send(task);
    return link.receive(answer, silenceTimeout.plus(task.length().multipliedBy(2)));
  }
}
