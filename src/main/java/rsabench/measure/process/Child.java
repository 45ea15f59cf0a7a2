package rsabench.measure.process;

import java.util.concurrent.CompletableFuture;
import rsabench.fork.Message;

/** The JVM at the other end of a link: our own child, or one that JMH started for us. */
public interface Child {
  CompletableFuture<?> onExit();

  /** Why its link broke. This may wait a few seconds for it to end. */
  Message.Failure failure();

  /** With whatever it has started. */
  void kill();
}
