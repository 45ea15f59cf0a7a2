package rsabench.measure.process;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Waits for several processes at once. */
public final class Parallel {
  private Parallel() {}

  /** Does the work for each item, so many at once, and calls {@code done} on this thread. */
  public static <T> void forEach(List<T> items, int together, Consumer<T> work, Consumer<T> done) {
    ExecutorService threads = Executors.newFixedThreadPool(together);
    try {
      List<CompletableFuture<Void>> steps = new ArrayList<>();
      for (T item : items) {
        steps.add(CompletableFuture.runAsync(() -> work.accept(item), threads));
      }
      for (int i = 0; i < items.size(); i++) {
        steps.get(i).join();
        done.accept(items.get(i));
      }
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException unexpected ? unexpected : e;
    } finally {
      threads.shutdownNow();
    }
  }
}
