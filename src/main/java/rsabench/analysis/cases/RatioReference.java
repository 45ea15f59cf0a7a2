package rsabench.analysis.cases;

import rsabench.results.BadInputException;

/** What ratios refer to: the cases where a parameter, or the input, has this value. */
public record RatioReference(String name, String value) {
  public static RatioReference parse(String text) {
    String[] parts = text.split("=", 2);
    if (parts.length < 2) {
      throw new BadInputException(
          "--baseline takes NAME=VALUE, such as bits=2048, not '" + text + "'.");
    }
    return new RatioReference(parts[0], parts[1]);
  }

  @Override
  public String toString() {
    return name + "=" + value;
  }
}
