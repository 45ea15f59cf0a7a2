package rsabench.support;

import java.time.Duration;
import rsabench.measure.run.Progress;
import rsabench.output.document.Document;

/** Shows nothing. */
public class SilentProgress implements Progress {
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
  public void busy(double slowdown) {}

  @Override
  public void show(Document provisional) {}

  @Override
  public void timeSpent() {}

  @Override
  public void end() {}
}
