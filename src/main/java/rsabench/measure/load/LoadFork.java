package rsabench.measure.load;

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
            setUp.source().getConstructor().newInstance().calls(setUp.id(), setUp.threads()),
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
