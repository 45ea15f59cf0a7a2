package rsabench.cli.options;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that starts forks. */
public final class ForkOptions {
  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seeds the order of turns and the generated keys (default: random).")
  public int seed = ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      converter = DurationConverter.class,
      description =
          "How long a measuring JVM may be silent before it counts as hung, such as 90s or 10m"
              + " (default: a minute plus 20 times the expected wait).")
  public @Nullable Duration timeout;
}
