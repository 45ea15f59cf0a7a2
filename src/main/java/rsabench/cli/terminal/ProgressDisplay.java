package rsabench.cli.terminal;

import static rsabench.text.Sentences.say;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import rsabench.measure.run.Progress;
import rsabench.output.document.Document;
import rsabench.output.document.Numbers;
import rsabench.output.document.Texts;
import rsabench.output.render.Format;
import rsabench.results.secrets.Secrets;

/** Progress on standard error: a bar on a terminal, a line for each group in a log. */
public final class ProgressDisplay implements Progress {
  private static final int BAR_WIDTH = 20;
  private static final int LINE_WIDTH = 79;
  private static final long REDRAW_NANOS = Duration.ofMillis(500).toNanos();

  /** The plan's guess counts as this much evidence, so that the first steps do not swing it. */
  private static final double PRIOR_NANOS = Duration.ofSeconds(30).toNanos();

  private final PrintWriter err;
  private final boolean terminal;
  private long total;
  private long done;
  private long startNanos;
  private long drawnNanos;
  private String group = "";
  private final Map<Stage, Duration> spent = new EnumMap<>(Stage.class);
  private Stage stage = Stage.WARMING;
  private long stageNanos = System.nanoTime();

  public ProgressDisplay(PrintWriter err, boolean terminal) {
    this.err = err;
    this.terminal = terminal;
  }

  @Override
  public void begin(Duration work) {
    total = Math.max(1, work.toNanos());
    done = 0;
    startNanos = System.nanoTime();
  }

  @Override
  public void group(String description) {
    group = Texts.visible(Secrets.mask(description));
    if (terminal) {
      draw();
    } else {
      err.println(status());
    }
  }

  @Override
  public void stage(Stage next) {
    long now = System.nanoTime();
    spent.merge(stage, Duration.ofNanos(now - stageNanos), Duration::plus);
    stage = next;
    stageNanos = now;
  }

  @Override
  public void advance(Duration work) {
    done = Math.min(total, done + work.toNanos());
    if (terminal && System.nanoTime() - drawnNanos > REDRAW_NANOS) {
      draw();
    }
  }

  @Override
  public void notice(String message) {
    end();
    err.println(Texts.visible(Secrets.mask(message)));
  }

  @Override
  public void busy(double slowdown) {
    notice(say("run/busy", Numbers.significant(slowdown)));
  }

  @Override
  public void end() {
    if (terminal) {
      overwrite("");
      err.print('\r');
      err.flush();
    }
  }

  @Override
  public void show(Document provisional) {
    end();
    Uncheck.run(() -> Format.TEXT.print(provisional, err, this::notice));
  }

  @Override
  public void timeSpent() {
    stage(stage);
    notice(
        say(
            "run/time-spent",
            spentOn(Stage.WARMING),
            spentOn(Stage.TURNS),
            spentOn(Stage.COLLECTING)));
  }

  private String spentOn(Stage past) {
    return Numbers.duration(spent.getOrDefault(past, Duration.ZERO));
  }

  private void draw() {
    int filled = (int) (BAR_WIDTH * (double) done / total);
    overwrite("[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + status());
    drawnNanos = System.nanoTime();
  }

  private void overwrite(String line) {
    err.print("\r" + (line + " ".repeat(LINE_WIDTH)).substring(0, LINE_WIDTH));
    err.flush();
  }

  private String status() {
    double pace = (System.nanoTime() - startNanos + PRIOR_NANOS) / (done + PRIOR_NANOS);
    Duration left = Duration.ofNanos((long) ((total - done) * pace));
    return (int) (100.0 * done / total) + "%, " + Numbers.duration(left) + " left: " + group;
  }
}
