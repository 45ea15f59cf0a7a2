package rsabench.fork;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * An iteration's length that makes sample mode time every call. JMH keeps 20 calls for each
 * millisecond of that length, and thins out the rest in a way that spares rare slow calls, so mean
 * and tail would read high. It asks for milliseconds only to set that limit.
 */
@SuppressWarnings("serial")
final class EveryCall extends TimeValue {
  private static final long MILLIS_FOR_ANY_COUNT = Integer.MAX_VALUE / 20;

  EveryCall(TimeValue length) {
    super(length.getTime(), length.getTimeUnit());
  }

  @Override
  public long convertTo(TimeUnit unit) {
    return unit == TimeUnit.MILLISECONDS ? MILLIS_FOR_ANY_COUNT : super.convertTo(unit);
  }
}
