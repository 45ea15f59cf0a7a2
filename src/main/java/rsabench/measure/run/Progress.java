package rsabench.measure.run;

import java.time.Duration;
import rsabench.output.document.Document;

/** Hears how a run is going. Amounts of work are expected times, not measured ones. */
public interface Progress {
  void begin(Duration work);

  /** A group starts; the text names it. */
  void group(String description);

  /** The group moves on to a stage. */
  void stage(Stage stage);

  void advance(Duration work);

  /** Other work interrupted the last group, so that the yardstick took this many times as long. */
  void busy(double slowdown);

  /** Something that the user should see at once. */
  void notice(String message);

  void show(Document provisional);

  /** Says how long each stage took in all. */
  void timeSpent();

  void end();

  /** What a group goes through, in order. */
  enum Stage {
    WARMING,
    TURNS,
    COLLECTING
  }
}
