package rsabench.catalog;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import rsabench.results.Catalog;

/** The providers that reports know by name. Their order gives their colours in charts. */
public enum ProviderName implements Catalog.Provider {
  JDK(Param.JDK, Param.JDK + " (the JDK's own provider)", "stands for the JDK's own providers"),
  BOUNCY_CASTLE("BC", "Bouncy Castle (BC)", "is Bouncy Castle"),
  ACCP(
      "ACCP",
      "the Amazon Corretto Crypto Provider (ACCP)",
      "is the Amazon Corretto Crypto Provider"),
  CONSCRYPT(
      "Conscrypt", "Conscrypt (Google's provider)", "is Google's provider, built on BoringSSL"),
  TOKEN(Param.TOKEN, "your HSM or other token (" + Param.TOKEN + ")", "is your HSM or other token");

  private static final Pattern JDK_MEMBER = Pattern.compile("\\bSun(EC|JCE|JSSE)\\b");

  private final String label;
  private final String inFull;
  private final String meaning;

  ProviderName(String label, String inFull, String meaning) {
    this.label = label;
    this.inFull = inFull;
    this.meaning = meaning;
  }

  /** The one that a text such as a legend's "BC, 2048" is about. */
  public static Optional<ProviderName> in(String text) {
    List<ProviderName> named =
        Arrays.stream(values())
            .filter(each -> each.isIn(text) || (each == JDK && JDK_MEMBER.matcher(text).find()))
            .toList();
    return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public String inFull() {
    return inFull;
  }

  @Override
  public String definition() {
    return label + " " + meaning + ".";
  }

  @Override
  public String inChart() {
    return this == BOUNCY_CASTLE ? "Bouncy Castle" : label;
  }
}
