package rsabench.cli.options;

import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a time such as {@code 90s}, {@code 10m} or {@code 2h}. */
public final class DurationConverter implements ITypeConverter<Duration> {
  @Override
  public Duration convert(String text) {
    if (text.matches("[1-9]\\d{0,5}ms")) {
      return Duration.ofMillis(Long.parseLong(text.replace("ms", "")));
    }
    if (text.matches("[1-9]\\d{0,5}[uµ]s")) {
      return Duration.ofNanos(1000 * Long.parseLong(text.replaceAll("\\D", "")));
    }
    if (!text.matches("[1-9]\\d{0,5}[smh]")) {
      throw new TypeConversionException("'" + text + "' is not a time such as 90s, 10m or 2h");
    }
    return Duration.parse("PT" + text);
  }
}
