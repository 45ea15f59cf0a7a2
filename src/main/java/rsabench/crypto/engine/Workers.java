package rsabench.crypto.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A fixed number of threads, the caller's among them. Between calls the others sleep. */
public final class Workers implements AutoCloseable {
  private final int count;
  private final ExecutorService helpers;

  public Workers(int count) {
    this.count = count;
    this.helpers = Executors.newFixedThreadPool(Math.max(1, count - 1));
  }

  int count() {
    return count;
  }

  /** Runs the tasks numbered from 0, and returns their results in order once all have ended. */
  public <T> List<T> map(int tasks, IntFunction<T> task) {
    List<@Nullable T> results = new ArrayList<>(Collections.nCopies(tasks, null));
    AtomicInteger next = new AtomicInteger();
    Runnable drain =
        () -> {
          for (int i = next.getAndIncrement(); i < tasks; i = next.getAndIncrement()) {
            results.set(i, task.apply(i));
          }
        };
    List<CompletableFuture<Void>> started = new ArrayList<>();
    while (started.size() < Math.min(count, tasks) - 1) {
      started.add(CompletableFuture.runAsync(drain, helpers));
    }
    drain.run();
    started.forEach(CompletableFuture::join);
    return List.copyOf(results);
  }

  @Override
  public void close() {
    helpers.shutdown();
  }
}
