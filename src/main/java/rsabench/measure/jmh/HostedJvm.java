package rsabench.measure.jmh;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import rsabench.fork.Message;
import rsabench.measure.process.Child;
import rsabench.measure.process.ChildProcess;

/** A fork's JVM. JMH's host tells us how the fork ended. */
final class HostedJvm implements Child {
  private static final Duration EXIT_GRACE = Duration.ofSeconds(10);
  private static final Message.Failure MUTE =
      new Message.Failure("The fork stopped answering.", false, "");

  private final CompletableFuture<Message> outcome;

  /** The fork first, then what it has started. */
  private final List<ProcessHandle> family = new ArrayList<>();

  HostedJvm(CompletableFuture<Message> outcome) {
    this.outcome = outcome;
  }

  void identify(long pid) {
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
    family.stream().filter(ProcessHandle::isAlive).forEach(ChildProcess::kill);
  }
}
