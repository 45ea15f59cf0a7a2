package rsabench.cli.options;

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
          Selection.regex(regex).pattern(),
          new PercentConverter().convert(text.substring(equals + 1)));
    } catch (BadInputException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }
}
