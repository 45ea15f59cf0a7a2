package rsabench.fork;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import org.jspecify.annotations.Nullable;

/** Whether this JVM's compilers have work left. HotSpot says so from JDK 9, on every system. */
public final class CompilerQueue {
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

  private final MBeanServer server = ManagementFactory.getPlatformMBeanServer();
  private @Nullable ObjectName commands;

  /** Returns once they have none, or after the given time: some code never stops compiling. */
  public void awaitEmpty(Duration most) {
    long start = System.nanoTime();
    while (hasWork() && System.nanoTime() - start < most.toNanos()) {
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  /** The same without letting this thread's core fall idle, which would slow the next turn. */
  @SuppressWarnings("ThreadPriorityCheck") // A compiler on the same core must go first.
  void awaitEmptyAwake(Duration most) {
    long start = System.nanoTime();
    while (hasWork() && System.nanoTime() - start < most.toNanos()) {
      for (long asked = System.nanoTime(); System.nanoTime() - asked < POLL_NANOS / 2; ) {
        Thread.yield();
      }
    }
  }

  private boolean hasWork() {
    try {
      if (commands == null) {
        commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
      }
      // It lists each method that is being compiled or waits to be, as Class::method.
      return String.valueOf(server.invoke(commands, "compilerQueue", null, null)).contains("::");
    } catch (JMException otherJvm) {
      return false;
    }
  }
}
