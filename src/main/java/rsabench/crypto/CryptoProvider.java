package rsabench.crypto;

import java.security.GeneralSecurityException;
import java.security.Provider;
import java.security.Security;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.jspecify.annotations.Nullable;

/** A provider that can be measured, under the name that the {@code provider} parameter takes. */
public enum CryptoProvider {
  /** Stands for all the JDK's own providers: SunRsaSign has keys and signatures, SunJCE ciphers. */
  JDK("SunRsaSign", () -> builtIn("SunRsaSign", "SunJCE")),
  BC("BC", () -> List.of(new BouncyCastleProvider()));

  private final String label;

  @SuppressWarnings("ImmutableEnumChecker") // Loads once: Bouncy Castle takes 0.3 s to start.
  private final Supplier<List<Provider>> loader;

  @SuppressWarnings("ImmutableEnumChecker")
  private @Nullable List<Provider> members;

  CryptoProvider(String label, Supplier<List<Provider>> loader) {
    this.label = label;
    this.loader = loader;
  }

  /** Finds a provider by its label or its constant's name, in any letter case. */
  public static CryptoProvider named(String name) {
    return Arrays.stream(values())
        .filter(p -> p.label.equalsIgnoreCase(name) || p.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "There is no provider '"
                        + name
                        + "'. Choose from "
                        + String.join(", ", labels())
                        + "."));
  }

  public static List<String> labels() {
    return Arrays.stream(values()).map(CryptoProvider::label).toList();
  }

  public String label() {
    return label;
  }

  /** The JCA providers behind this name. */
  public synchronized List<Provider> members() {
    if (members == null) {
      members = loader.get();
    }
    return members;
  }

  /** The JCA provider behind this name that offers a service. */
  public Provider serving(String type, String algorithm) throws GeneralSecurityException {
    return members().stream()
        .filter(member -> member.getService(type, algorithm) != null)
        .findFirst()
        .orElseThrow(
            () -> new GeneralSecurityException(label + " has no " + type + " " + algorithm));
  }

  /** An independent implementation that checks this one's output. */
  public CryptoProvider witness() {
    return this == JDK ? BC : JDK;
  }

  private static List<Provider> builtIn(String... names) {
    return Arrays.stream(names).map(Security::getProvider).filter(Objects::nonNull).toList();
  }
}
