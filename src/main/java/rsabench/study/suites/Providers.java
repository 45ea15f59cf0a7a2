package rsabench.study.suites;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.crypto.provider.CryptoProvider.BUNDLED;

import java.security.Provider;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import rsabench.catalog.Param;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.ProviderVersion;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Selection;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;

/** The providers as the command line knows them. */
public final class Providers {
  public static final String JDK = CryptoProvider.JDK.label();

  /** Our own multi-prime RSA, which takes a provider's place. */
  public static final String ENGINE = "engine";

  static final String ENGINE_NO_CRT = "engine-no-crt";

  private Providers() {}

  static CryptoProvider of(CaseId id) {
    return CryptoProvider.named(PROVIDER.of(id));
  }

  /** The JDK's for our engine, and for a case without a provider. */
  static CryptoProvider orJdk(CaseId id) {
    return isNamedBy(id) ? of(id) : CryptoProvider.JDK;
  }

  /** The labels of a selection's providers, or of the default two. */
  public static List<String> chosen(Selection selection) {
    return chosen(selection.values(PROVIDER, List.of(JDK, "BC")));
  }

  /** The labels for the names that a user gave, where {@code all} is every bundled provider. */
  public static List<String> chosen(List<String> names) {
    List<CryptoProvider> chosen = new ArrayList<>();
    for (String name : names) {
      try {
        chosen.addAll(name.equalsIgnoreCase("all") ? BUNDLED : List.of(CryptoProvider.named(name)));
      } catch (IllegalArgumentException e) {
        throw new BadInputException(String.valueOf(e.getMessage()), e);
      }
    }
    return chosen.stream().map(CryptoProvider::label).distinct().toList();
  }

  /** The labels of the bundled providers that load here. */
  public static List<String> usable() {
    loadAll();
    return BUNDLED.stream()
        .filter(each -> each.unavailable().isEmpty())
        .map(CryptoProvider::label)
        .toList();
  }

  /** What a program must add to use a bundled provider. Empty for the JDK's, and for any other. */
  public static Optional<String> adoption(String label) {
    return BUNDLED.stream()
        .filter(each -> each.label().equals(label) && !each.adoption().isEmpty())
        .map(CryptoProvider::adoption)
        .findAny();
  }

  /** What {@code --provider} takes, besides a class. */
  public static List<String> names() {
    return Stream.concat(BUNDLED.stream().map(CryptoProvider::label), Stream.of(Param.TOKEN, "all"))
        .toList();
  }

  /** The version of each JCA provider that a plan uses, by its own name. */
  public static Map<String, String> versions(Plan plan) {
    return plan.cases().stream()
        .filter(planned -> isNamedBy(planned.id()))
        .map(planned -> of(planned.id()))
        .distinct()
        .flatMap(provider -> provider.members().stream())
        .collect(
            toMap(Provider::getName, ProviderVersion::of, (one, other) -> one + " and " + other));
  }

  /**
   * For each name that {@code --provider} takes, what stands behind it here, or why nothing does.
   */
  public static Map<String, String> descriptions() {
    loadAll();
    Map<String, String> descriptions = new LinkedHashMap<>();
    for (CryptoProvider provider : BUNDLED) {
      Stream<String> members =
          provider.members().stream().map(each -> each.getName() + " " + ProviderVersion.of(each));
      descriptions.put(
          provider.label(), provider.unavailable().orElse(members.collect(joining(", "))));
    }
    return descriptions;
  }

  private static boolean isNamedBy(CaseId id) {
    return PROVIDER.isIn(id) && !PROVIDER.of(id).startsWith(ENGINE);
  }

  /** Side by side, since each native one waits for a JVM. */
  private static void loadAll() {
    BUNDLED.parallelStream().forEach(CryptoProvider::members);
  }
}
