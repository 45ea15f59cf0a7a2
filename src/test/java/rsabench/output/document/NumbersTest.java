package rsabench.output.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "31|31.0",
        "0.025|0.0250",
        "1623.4|1,620",
        "999.6|1,000",
        "0.9996|1.00",
        "-1234567|-1,230,000",
        "0|0",
        "2.5e-8|2.50e-08"
      })
  void showsThreeSignificantDigits(double value, String shown) {
    assertThat(Numbers.significant(value)).isEqualTo(shown);
  }

  @Property(seed = "2", tries = 300)
  void roundingLosesAtMostHalfAPercent(@ForAll @DoubleRange(min = 0.01, max = 1e12) double value) {
    assertThat(Double.parseDouble(Numbers.significant(value).replace(",", "")))
        .isCloseTo(value, withinPercentage(0.5));
  }
}
