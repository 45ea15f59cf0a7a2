package rsabench.study.suites;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import rsabench.output.document.Figure.Hue;

/** The colour of each family of schemes, which is the same in every chart. */
public final class SchemeHues {
  /** By how a family's name starts. A signature shares its colour with the exchange on its keys. */
  private static final List<Map.Entry<String, Hue>> HUES =
      List.of(
          entry("RSA", Hue.BLUE),
          entry(".*Brainpool", Hue.SKY),
          entry(".*binary", Hue.GREY),
          entry(".*Koblitz", Hue.GREY),
          entry("ECD", Hue.RED),
          entry("Ed|X25519", Hue.GREEN),
          entry("ML-", Hue.PINK),
          entry("SLH-", Hue.ORANGE));

  private SchemeHues() {}

  public static Optional<Hue> of(String name) {
    return HUES.stream()
        .filter(each -> Pattern.compile(each.getKey()).matcher(name).lookingAt())
        .map(Map.Entry::getValue)
        .findFirst();
  }
}
