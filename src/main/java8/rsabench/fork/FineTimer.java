package rsabench.fork;

/**
 * Makes short sleeps short on Windows, where by default each lasts up to 15.6 ms. That would
 * stretch every turn and rest, and make the load generator's calls late.
 */
public final class FineTimer {
  private FineTimer() {}

  /** Call it once. It holds until the JVM ends, and does nothing on other systems. */
  public static void request() {
    if (System.getProperty("os.name").startsWith("Windows")) {
      Thread holder = new Thread(FineTimer::hold, "fine-timer");
      holder.setDaemon(true);
      holder.start();
    }
  }

  /** HotSpot asks for a timer of 1 ms during any sleep that is no multiple of 10 ms. */
  private static void hold() {
    try {
      while (true) {
        Thread.sleep(60_001);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
