package rsabench.suites;

import java.security.Provider;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.crypto.CryptoProvider;
import rsabench.plan.Plan;
import rsabench.plan.Selection;
import rsabench.results.BadInputException;

/** The providers as the command line knows them. */
public final class Providers {
  private Providers() {}

  /** The labels of a selection's providers, or of the default two. */
  public static List<String> chosen(Selection selection) {
    return chosen(selection.values(Params.PROVIDER, List.of("SunRsaSign", "BC")));
  }

  /** The labels for the names that a user gave, where {@code all} is every bundled provider. */
  static List<String> chosen(List<String> names) {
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

  /** What {@code --provider} takes, besides a class. */
  public static List<String> names() {
    return Stream.concat(
            CryptoProvider.BUNDLED.stream().map(CryptoProvider::label), Stream.of("all"))
        .toList();
  }

  /** Whether a name is a class of the user's, and not a bundled provider. */
  public static boolean isUsersOwn(String name) {
    return name.contains(".");
  }

  /** The version of each JCA provider that a plan uses, by its own name. */
  public static Map<String, String> versions(Plan plan) {
    return plan.cases().stream()
        .flatMap(planned -> Params.jcaProvider(planned.id()).stream())
        .distinct()
        .flatMap(provider -> provider.members().stream())
        .collect(
            Collectors.toMap(
                Provider::getName, CryptoProvider::version, (one, other) -> one + " and " + other));
  }

  /**
   * For each name that {@code --provider} takes, what stands behind it here, or why nothing does.
   */
  public static Map<String, String> descriptions() {
    Map<String, String> descriptions = new LinkedHashMap<>();
    for (CryptoProvider provider : CryptoProvider.BUNDLED) {
      descriptions.put(
          provider.label(),
          provider
              .unavailable()
              .orElseGet(
                  () ->
                      provider.members().stream()
                          .map(member -> member.getName() + " " + CryptoProvider.version(member))
                          .collect(Collectors.joining(", "))));
    }
    return descriptions;
  }
}
