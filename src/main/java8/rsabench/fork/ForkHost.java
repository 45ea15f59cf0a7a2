package rsabench.fork;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.CompilerHints;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.util.Utils;

/**
 * A JMH host that keeps many forks alive at once, each under a {@link Runner} on its own thread. A
 * JVM that several cases share is such a host too, started with the flags of a fork.
 */
public final class ForkHost {
  private static final int OUTPUT_LIMIT = 8000;

  private ForkHost() {}

  /** Takes its ticket. */
  public static void main(String[] args) {
    // The run holds JMH's lock on behalf of all these runners.
    System.setProperty("jmh.ignoreLock", "true");
    Parent run = Parent.connect(args[0]);
    while (true) {
      Message.Job job = (Message.Job) run.take();
      new Thread(() -> run.send(new Message.JobEnded(job.number, outcome(job))), Parent.RUNNER)
          .start();
    }
  }

  private static Message outcome(Message.Job job) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try {
      Options options = options(job);
      if (job.task == Message.Task.TELL_FLAGS) {
        List<String> flags = new ArrayList<>(options.getJvmArgs().get());
        CompilerHints.addCompilerHints(flags);
        return new Message.Flags(flags);
      }
      if (job.task == Message.Task.RUN_HERE) {
        Parent.beginSharedCase();
      }
      RawResults raw = new RawResults();
      RunResult result = new Runner(options, listener(output, raw)).run().iterator().next();
      return raw.of(result, job.metrics);
    } catch (Throwable failure) {
      return Message.Failure.of(failure, new String(output.toByteArray(), UTF_8));
    }
  }

  private static Options options(Message.Job job) throws CommandLineOptionException {
    Options given = new CommandLineOptions(job.options.toArray(new String[0]));
    ChainedOptionsBuilder builder =
        new OptionsBuilder()
            .parent(given)
            .forks(job.task == Message.Task.RUN_HERE ? 0 : 1)
            .include("^" + Pattern.quote(job.benchmark) + "$")
            .jvm(Utils.getCurrentJvm());
    if (given.getBenchModes().contains(Mode.SampleTime)) {
      builder.warmupTime(new EveryCall(given.getWarmupTime().get()));
      builder.measurementTime(new EveryCall(given.getMeasurementTime().get()));
    }
    // Not through -p, which would split a value at its commas.
    job.params.forEach(builder::param);
    List<String> prepended = new ArrayList<>();
    Collection<String> replacing = null;
    List<String> appended = new ArrayList<>();
    for (BenchmarkListEntry entry : JarIndex.entries()) {
      if (entry.getUsername().equals(job.benchmark)) {
        prepended.addAll(entry.getJvmArgsPrepend().orElse(Collections.emptyList()));
        replacing = entry.getJvmArgs().orElse(null);
        appended.addAll(entry.getJvmArgsAppend().orElse(Collections.emptyList()));
        break;
      }
    }
    // All three are set, or JMH would add the annotations again, and this host's flags.
    return builder
        .jvmArgsPrepend()
        .jvmArgs(job.flags.resolve(prepended, replacing, appended).toArray(new String[0]))
        .jvmArgsAppend()
        .build();
  }

  /**
   * Keeps the end of what the fork prints. Formatting JMH's progress would take CPU from a turn.
   */
  private static OutputFormat listener(ByteArrayOutputStream output, RawResults raw) {
    return (OutputFormat)
        Proxy.newProxyInstance(
            ForkHost.class.getClassLoader(),
            new Class<?>[] {OutputFormat.class},
            (proxy, method, args) -> {
              if (method.getName().equals("write")) {
                append(args[0], output);
              } else if (method.getName().equals("iterationResult")
                  && Parent.isShared()
                  && ((IterationParams) args[1]).getType() == IterationType.MEASUREMENT) {
                raw.drain((IterationResult) args[3]);
              }
              return null;
            });
  }

  private static void append(Object written, ByteArrayOutputStream output) throws IOException {
    if (written instanceof byte[]) {
      output.write((byte[]) written);
    } else {
      output.write((Integer) written);
    }
    if (output.size() > 2 * OUTPUT_LIMIT) {
      byte[] all = output.toByteArray();
      output.reset();
      output.write(all, Math.max(0, all.length - OUTPUT_LIMIT), Math.min(all.length, OUTPUT_LIMIT));
    }
  }
}
