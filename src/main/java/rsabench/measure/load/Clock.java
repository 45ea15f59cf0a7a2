package rsabench.measure.load;

import java.util.concurrent.locks.LockSupport;

/** Time in nanoseconds. Tests put a fake in its place. */
interface Clock {
  Clock SYSTEM =
      new Clock() {
        @Override
        public long now() {
          return System.nanoTime();
        }

        /** Not by spinning, which would count as CPU used and take a core from the others. */
        @Override
        public void sleep(long nanos) {
          LockSupport.parkNanos(nanos);
        }
      };

  long now();

  /** It may return early. */
  void sleep(long nanos);
}
