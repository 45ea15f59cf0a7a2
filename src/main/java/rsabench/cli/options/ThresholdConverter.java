package rsabench.cli.options;

import java.math.BigDecimal;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import rsabench.measure.plan.Selection;
import rsabench.results.BadInputException;
import rsabench.results.Thresholds;

/** Reads {@code 5%}, or {@code Parser=10%}. */
public final class ThresholdConverter implements ITypeConverter<Thresholds.Rule> {
  @Override
  public Thresholds.Rule convert(String text) {
    int equals = text.lastIndexOf('=');
    String regex = text.substring(0, Math.max(0, equals));
    try {
      return new Thresholds.Rule(
          Selection.regex(regex).pattern(), share(text.substring(equals + 1)));
    } catch (BadInputException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  /** The percent sign is required, since a bare 0.5 could mean two things. */
  private static double share(String text) {
    if (!text.matches("\\d{1,5}(\\.\\d{1,4})?%")) {
      throw new TypeConversionException("'" + text + "' is not a percentage such as 5% or 2.5%");
    }
    return new BigDecimal(text.replace("%", "")).movePointLeft(2).doubleValue();
  }
}
