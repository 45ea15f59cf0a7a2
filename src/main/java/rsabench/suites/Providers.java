package rsabench.suites;

import java.security.Provider;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.crypto.CryptoProvider;
import rsabench.results.BadInputException;

/** The providers as the command line knows them. */
public final class Providers {
  private Providers() {}

  /** The labels for the names that a user gave, where {@code all} is every provider. */
  static List<String> chosen(List<String> names) {
    try {
      return names.stream()
          .flatMap(
              name ->
                  name.equalsIgnoreCase("all")
                      ? CryptoProvider.labels().stream()
                      : Stream.of(CryptoProvider.named(name).label()))
          .distinct()
          .toList();
    } catch (IllegalArgumentException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }

  /** The version of every JCA provider that could serve a case, by its own name. */
  public static Map<String, String> versions() {
    return Arrays.stream(CryptoProvider.values())
        .flatMap(provider -> provider.members().stream())
        .collect(Collectors.toMap(Provider::getName, Provider::getVersionStr));
  }

  /** For each name that {@code --provider} takes, what stands behind it here. */
  public static Map<String, String> descriptions() {
    Map<String, String> descriptions = new LinkedHashMap<>();
    for (CryptoProvider provider : CryptoProvider.values()) {
      descriptions.put(
          provider.label(),
          provider.members().stream()
              .map(member -> member.getName() + " " + member.getVersionStr())
              .collect(Collectors.joining(", ")));
    }
    return descriptions;
  }
}
