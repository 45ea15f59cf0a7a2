package rsabench.cli.options;

import java.math.BigDecimal;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads {@code 5%} as 0.05. The sign is required, since a bare 0.5 could mean two things. */
public final class PercentConverter implements ITypeConverter<Double> {
  @Override
  public Double convert(String text) {
    if (!text.matches("\\d{1,5}(\\.\\d{1,4})?%")) {
      throw new TypeConversionException("'" + text + "' is not a percentage such as 5% or 2.5%");
    }
    return new BigDecimal(text.replace("%", "")).movePointLeft(2).doubleValue();
  }
}
