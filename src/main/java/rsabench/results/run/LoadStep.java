package rsabench.results.run;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rsabench.results.Labelled;

/**
 * One rate, offered for a while. Times are in seconds, and NaN where too few calls stand behind
 * them.
 *
 * @param calls those that came due
 * @param seconds until the last call ended, and at least as long as the arrivals went on
 * @param latency from when a call was due. One that was never made counts with its wait so far
 * @param late how long after its call was due a waiting thread woke
 * @param cpuCores the process's CPU time over wall time
 * @param busy the share of the time that the threads spent in calls
 */
public record LoadStep(
    double offered,
    long calls,
    long completed,
    double seconds,
    Percentiles latency,
    Percentiles late,
    double cpuCores,
    double busy)
    implements Serializable {
  /**
   * Nearer to the limit than this, a short trial cannot tell whether a queue would grow for ever.
   */
  private static final double MARGIN = 0.97;

  /** Threads that rest this much while calls go unmade were held up by something else. */
  private static final double RESTING = 0.8;

  public enum Verdict implements Labelled {
    SUSTAINED,
    UNDECIDED,
    NOT_SUSTAINED;
  }

  public record Percentiles(double p50, double p99, double p999, double max)
      implements Serializable {}

  public double achieved() {
    return completed / seconds;
  }

  public Verdict verdict() {
    if (completed == calls && busy < MARGIN) {
      return Verdict.SUSTAINED;
    }
    return achieved() < MARGIN * offered && busy > RESTING
        ? Verdict.NOT_SUSTAINED
        : Verdict.UNDECIDED;
  }

  /** As it is stored, with what follows from that. */
  public Map<String, @Nullable Object> fields() {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("offered", offered);
    fields.put("achieved", achieved());
    fields.put("sustained", verdict() == Verdict.UNDECIDED ? null : verdict() == Verdict.SUSTAINED);
    fields.put("p50", latency.p50);
    fields.put("p99", latency.p99);
    fields.put("p999", latency.p999);
    fields.put("max", latency.max);
    fields.put("lateP50", late.p50);
    fields.put("lateP99", late.p99);
    fields.put("lateP999", late.p999);
    fields.put("lateMax", late.max);
    fields.put("cpuCores", cpuCores);
    fields.put("busy", busy);
    fields.put("calls", calls);
    fields.put("completed", completed);
    fields.put("seconds", seconds);
    return fields;
  }
}
