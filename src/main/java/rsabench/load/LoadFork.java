package rsabench.load;

import rsabench.bench.LoadCalls;
import rsabench.catalog.Operation;
import rsabench.fork.FineTimer;
import rsabench.fork.Message;
import rsabench.fork.Parent;

/** The JVM that one case is loaded in. It answers each task until its link closes. */
public final class LoadFork {
  private LoadFork() {}

  /** Takes its ticket. The case's parameters arrive as system properties. */
  public static void main(String[] args) {
    Parent run = Parent.connect(args[0]);
    FineTimer.request();
    LoadTask.SetUp setUp = (LoadTask.SetUp) run.take();
    try (LoadGenerator generator =
        new LoadGenerator(
            LoadCalls.of(
                Operation.valueOf(setUp.operation()),
                param -> System.getProperty(Parent.PARAM_PREFIX + param.label()),
                setUp.threads()),
            Clock.SYSTEM)) {
      run.sendNotes();
      while (true) {
        run.send(((LoadTask) run.take()).answer(generator));
      }
    } catch (Throwable failure) {
      run.send(Message.Failure.of(failure, ""));
    }
  }
}
