package rsabench.measure.process;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import rsabench.fork.Link;
import rsabench.fork.Message;
import rsabench.results.run.CaseStatus;

/** Our end of the link to a JVM. Whatever goes wrong on it ends that JVM, and gives the cause. */
public final class ForkLink implements AutoCloseable {
  private static final int CAUSE_LIMIT = 400;

  private final Link link;
  private final Watch watch;

  /** Starts a JVM that will connect with this ticket. */
  public interface Starter {
    Child start(Path ticket) throws IOException;
  }

  private ForkLink(Link link, Watch watch) {
    this.link = link;
    this.watch = watch;
  }

  /** Returns once the JVM has shown who it is, and has been told its properties and secrets. */
  public static ForkLink open(
      JvmSpec jvm, Path scratch, Map<String, String> properties, Duration timeout, Starter starter)
      throws ForkFailure {
    try (Ticket ticket = new Ticket(scratch)) {
      Watch watch = new Watch(starter.start(ticket.file()), scratch, jvm.jvmArgs());
      try {
        Link link = ticket.await(watch.child.onExit(), timeout);
        link.send(jvm.briefing(scratch, properties));
        return new ForkLink(link, watch);
      } catch (IOException e) {
        throw watch.broken(e, timeout);
      }
    } catch (IOException e) {
      TempFolder.requireRoom(scratch);
      throw new ForkFailure(Privacy.scrub(String.valueOf(e.getMessage()), jvm.jvmArgs()));
    }
  }

  public void send(Message message) throws ForkFailure {
    try {
      link.send(message);
    } catch (IOException e) {
      throw closed(watch.broken(e, Duration.ZERO));
    }
  }

  /** The next message, which must be of this type. A timeout of zero waits for ever. */
  public <T extends Message> T receive(Class<T> type, Duration timeout) throws ForkFailure {
    Message message;
    try {
      message = link.receive((int) Math.min(timeout.toMillis(), Integer.MAX_VALUE));
    } catch (IOException e) {
      throw closed(watch.broken(e, timeout));
    }
    return expect(type, message);
  }

  /** For a message that came another way. */
  public <T extends Message> T expect(Class<T> type, Message message) throws ForkFailure {
    if (message instanceof Message.Failure failure) {
      throw closed(watch.failed(failure));
    }
    return type.cast(message);
  }

  @Override
  public void close() {
    watch.child.kill();
    IOUtils.closeQuietly(link);
  }

  private ForkFailure closed(ForkFailure failure) {
    IOUtils.closeQuietly(link);
    return failure;
  }

  /** Makes sure that a failed JVM is gone, and finds the best account of why. */
  private record Watch(Child child, Path scratch, List<String> flags) {
    ForkFailure broken(IOException symptom, Duration timeout) {
      return failed(
          symptom instanceof SocketTimeoutException ? ForkFailure.hang(timeout) : child.failure());
    }

    ForkFailure failed(Message.Failure failure) {
      child.kill();
      TempFolder.requireRoom(scratch);
      String cause = failure.cause + " " + ChildProcess.cause(failure.output);
      String line = Privacy.scrub(cause, flags).strip().replaceAll("\\s*\\R\\s*", "; ");
      // A fork's provider may be another version than the one that the planner asked.
      return new ForkFailure(
          failure.skipped ? CaseStatus.State.SKIPPED : CaseStatus.State.FAILED,
          line.length() > CAUSE_LIMIT ? line.substring(0, CAUSE_LIMIT) + "..." : line);
    }
  }
}
