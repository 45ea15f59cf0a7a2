package rsabench.measure.jmh;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import rsabench.fork.Message;
import rsabench.measure.process.Child;
import rsabench.measure.process.ChildProcess;

/** A fork's JVM. It is a child of JMH's host, which tells us how it ended. */
final class HostedJvm implements Child {
  private static final Duration EXIT_GRACE = Duration.ofSeconds(10);
  private static final Message.Failure MUTE =
      new Message.Failure("The fork stopped answering.", false, "");

  private final CompletableFuture<Message> outcome;
  private final ChildProcess host;
  private final Set<Long> knownForks;

  /** The fork first, then what it has started. */
  private final List<ProcessHandle> family = new ArrayList<>();

  private boolean identified;

  HostedJvm(CompletableFuture<Message> outcome, ChildProcess host, Set<Long> knownForks) {
    this.outcome = outcome;
    this.host = host;
    this.knownForks = knownForks;
  }

  void identify(long pid) {
    identified = true;
    knownForks.add(pid);
    // Never another's process, whose number a fork in a container of its own might give.
    ProcessHandle.current().descendants().filter(each -> each.pid() == pid).forEach(family::add);
  }

  /** Remembers what the fork has started so far, which could not be found once it has died. */
  void noteDescendants() {
    if (!family.isEmpty()) {
      family.get(0).descendants().forEach(family::add);
    }
  }

  /** Its results or its failure, or else what is given for a JVM that does not end in time. */
  Message awaitOutcome(Duration timeout, Message.Failure late) {
    return outcome.copy().completeOnTimeout(late, timeout.toMillis(), MILLISECONDS).join();
  }

  @Override
  public CompletableFuture<?> onExit() {
    return outcome;
  }

  @Override
  public Message.Failure failure() {
    return awaitOutcome(EXIT_GRACE, MUTE) instanceof Message.Failure failure ? failure : MUTE;
  }

  @Override
  public void kill() {
    if (!identified) {
      // It hung before it could say who it is.
      host.children().stream()
          .filter(each -> !knownForks.contains(each.pid()))
          .forEach(family::add);
    }
    family.stream().filter(ProcessHandle::isAlive).forEach(ChildProcess::kill);
  }
}
