package rsabench.fork;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What goes over a {@link Link}. Both ends run these very classes, so none has a version. */
@SuppressWarnings("serial")
public interface Message extends Serializable {
  /** Between a run and a fork that takes turns. */
  enum Signal implements Message {
    /** A sign of life, so that a long warm-up on a slow machine is not taken for a hang. */
    WARMING(0),
    IDLE(1),
    GO(2);

    final int code;

    Signal(int code) {
      this.code = code;
    }
  }

  /** The first that a fork hears. Secrets never become properties, which tools can list. */
  final class Briefing implements Message {
    final Map<String, String> properties;
    final Map<String, String> secrets;

    public Briefing(Map<String, String> properties, Map<String, String> secrets) {
      this.properties = new HashMap<>(properties);
      this.secrets = new HashMap<>(secrets);
    }
  }

  /** From a fork that JMH started, which the run has no other way to find. */
  final class Started implements Message {
    public final long pid;

    Started(long pid) {
      this.pid = pid;
    }
  }

  /** What a benchmark wants recorded. */
  final class Notes implements Message {
    public final Map<String, String> byName;

    Notes(Map<String, String> byName) {
      this.byName = byName;
    }
  }

  /** Why the work ended early. */
  final class Failure implements Message {
    public final String cause;

    /** Nothing is broken, but the case cannot be measured here. */
    public final boolean skipped;

    /** The end of what the fork printed. */
    public final String output;

    public Failure(String cause, boolean skipped, String output) {
      this.cause = cause;
      this.skipped = skipped;
      this.output = output;
    }

    /** From what a benchmark threw, without the wrappers of JMH and of executors. */
    public static Failure of(Throwable thrown, String output) {
      Throwable cause = thrown;
      while (cause.getClass().getName().matches("org\\.openjdk\\.jmh\\..*|.*\\.ExecutionException")
          && (cause.getCause() != null || cause.getSuppressed().length > 0)) {
        cause = cause.getCause() != null ? cause.getCause() : cause.getSuppressed()[0];
      }
      // By name, since it is a class of the measured jar.
      return cause.getClass().getName().matches("rsabench\\..*\\.UnsupportedException")
          ? new Failure(String.valueOf(cause.getMessage()), true, "")
          : new Failure(cause.toString(), false, output);
    }
  }

  /** What a {@link ForkHost} does with a {@link Job}. */
  enum Task {
    /** Has JMH start a JVM for it. */
    FORK,
    /** Runs it in its own JVM, beside other jobs. */
    RUN_HERE,
    /** Only tells the {@link Flags} that JMH would start that JVM with. */
    TELL_FLAGS
  }

  /** A JVM's flags, with JMH's hints to its compiler. */
  final class Flags implements Message {
    public final List<String> all;

    Flags(List<String> all) {
      this.all = all;
    }
  }

  /** Asks a {@link ForkHost} for one fork of a case. */
  final class Job implements Message {
    final int number;
    final Task task;
    final String benchmark;
    final Map<String, String> params;
    final List<String> options;
    final ForkFlags flags;
    final List<String> metrics;

    /** The options are as on JMH's command line, and the metrics are the secondary ones to keep. */
    public Job(
        int number,
        Task task,
        String benchmark,
        Map<String, String> params,
        List<String> options,
        ForkFlags flags,
        List<String> metrics) {
      this.number = number;
      this.task = task;
      this.benchmark = benchmark;
      this.params = new LinkedHashMap<>(params);
      this.options = new ArrayList<>(options);
      this.flags = flags;
      this.metrics = new ArrayList<>(metrics);
    }
  }

  /** A job's fork has ended, with its {@link Results} or a {@link Failure}. */
  final class JobEnded implements Message {
    public final int number;
    public final Message outcome;

    JobEnded(int number, Message outcome) {
      this.number = number;
      this.outcome = outcome;
    }
  }

  /** One metric of one fork: for each iteration, its values and how often each occurred. */
  final class Series implements Message {
    public final String unit;
    public final List<double[]> values = new ArrayList<>();
    public final List<long[]> counts = new ArrayList<>();

    public Series(String unit) {
      this.unit = unit;
    }
  }

  /** What a fork measured, with its settings under the names of JMH's JSON. */
  final class Results implements Message {
    public final Map<String, Object> settings = new LinkedHashMap<>();
    public final List<String> flags = new ArrayList<>();
    public final Map<String, Series> secondary = new HashMap<>();
    public final Series primary;

    Results(Series primary) {
      this.primary = primary;
    }
  }

  /** What a jar holds. */
  final class Index implements Message {
    public final String jdk;

    /** Absent where the class path lacks JMH or its list of benchmarks. */
    public final @Nullable String jmhVersion;

    public final List<Declaration> benchmarks = new ArrayList<>();

    Index(String jdk, @Nullable String jmhVersion) {
      this.jdk = jdk;
      this.jmhVersion = jmhVersion;
    }
  }

  /** A benchmark in one mode. A setting is absent where no annotation gives it. */
  final class Declaration implements Serializable {
    public String name = "";
    public String mode = "";
    public int threads;
    public final List<String> members = new ArrayList<>();
    public boolean hasIterationFixture;
    public @Nullable Integer warmUpIterations;
    public @Nullable Long warmUpNanos;
    public @Nullable Integer iterations;
    public @Nullable Long iterationNanos;
    public int batchSize;
    public @Nullable Long timeoutNanos;
    public final Map<String, List<String>> params = new HashMap<>();
  }
}
