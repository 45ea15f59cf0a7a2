package rsabench.study.suites;

import static rsabench.catalog.Param.PROVIDER;

import java.security.Provider;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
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

  /** Empty too for a case without a provider. */
  static Optional<CryptoProvider> unlessEngine(CaseId id) {
    return PROVIDER.isIn(id) && !PROVIDER.of(id).startsWith(ENGINE)
        ? Optional.of(of(id))
        : Optional.empty();
  }

  /** The labels of a selection's providers, or of the default two. */
  public static List<String> chosen(Selection selection) {
    return chosen(selection.values(PROVIDER, List.of(JDK, "BC")));
  }

  /** The labels for the names that a user gave, where {@code all} is every bundled provider. */
  public static List<String> chosen(List<String> names) {
    try {
      return names.stream()
          .flatMap(
              name ->
                  name.equalsIgnoreCase("all")
                      ? CryptoProvider.BUNDLED.stream()
                      : Stream.of(CryptoProvider.named(name)))
          .map(CryptoProvider::label)
          .distinct()
          .toList();
    } catch (IllegalArgumentException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }

  /** The labels of the bundled providers that load here. */
  public static List<String> usable() {
    loadAll();
    return CryptoProvider.BUNDLED.stream()
        .filter(each -> each.unavailable().isEmpty())
        .map(CryptoProvider::label)
        .toList();
  }

  /** What a program must add to use a bundled provider. Empty for the JDK's, and for any other. */
  public static Optional<String> adoption(String label) {
    return CryptoProvider.BUNDLED.stream()
        .filter(each -> each.label().equals(label) && !each.adoption().isEmpty())
        .map(CryptoProvider::adoption)
        .findAny();
  }

  /** What {@code --provider} takes, besides a class. */
  public static List<String> names() {
    return Stream.concat(
            CryptoProvider.BUNDLED.stream().map(CryptoProvider::label),
            Stream.of(Param.TOKEN, "all"))
        .toList();
  }

  /** The version of each JCA provider that a plan uses, by its own name. */
  public static Map<String, String> versions(Plan plan) {
    return plan.cases().stream()
        .flatMap(planned -> unlessEngine(planned.id()).stream())
        .distinct()
        .flatMap(provider -> provider.members().stream())
        .collect(
            Collectors.toMap(
                Provider::getName, ProviderVersion::of, (one, other) -> one + " and " + other));
  }

  /**
   * For each name that {@code --provider} takes, what stands behind it here, or why nothing does.
   */
  public static Map<String, String> descriptions() {
    loadAll();
    Map<String, String> descriptions = new LinkedHashMap<>();
    for (CryptoProvider provider : CryptoProvider.BUNDLED) {
      descriptions.put(
          provider.label(),
          provider
              .unavailable()
              .orElseGet(
                  () ->
                      provider.members().stream()
                          .map(member -> member.getName() + " " + ProviderVersion.of(member))
                          .collect(Collectors.joining(", "))));
    }
    return descriptions;
  }

  /** Side by side, since each native one waits for a JVM. */
  private static void loadAll() {
    CryptoProvider.BUNDLED.parallelStream().forEach(CryptoProvider::members);
  }
}
