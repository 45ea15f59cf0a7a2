package rsabench.run;

import java.time.Duration;

/** Shows nothing. */
final class SilentProgress implements Progress {
  @Override
  public void begin(Duration work) {}

  @Override
  public void group(String description) {}

  @Override
  public void advance(Duration work) {}

  @Override
  public void notice(String message) {}

  @Override
  public void stage(Stage stage) {}

  @Override
  public void end() {}
}
