package rsabench.catalog;

import java.util.List;
import java.util.Locale;

/** Why a case cannot be measured here. Each {@code %s} stands for a detail of the case. */
public enum SkipReason {
  PROVIDER_DOES_NOT_LOAD("%s does not load here: %s."),
  PROVIDER_LACKS_ALGORITHM("%s has no %s here."),
  PROVIDER_REFUSES_KEY("%s refuses %s: %s."),
  PROVIDER_REFUSES("%s refuses it: %s."),
  TOKEN_LACKS_ALGORITHM("The token has no mechanism for %s that SunPKCS11 can use."),
  TOKEN_LACKS_OAEP("This JDK's SunPKCS11 has no OAEP, whatever the token itself can do."),
  NOT_ON_TOKEN("It needs a private key's numbers, which a token keeps to itself."),
  FIXED_KEYS("This benchmark works on its own keys and digest, and cannot take yours."),
  PUBLIC_KEY_ONLY("The key that was given has no private half."),
  UNSIGNED_JAR(
      "This JDK takes ciphers only from signed jars, as Oracle's does; use an OpenJDK build: %s."),
  NO_KEM_API("This JDK lacks the KEM API of 17.0.13 and 21: %s."),
  UNKNOWN_VALUE("There is no %s %s."),
  UNKNOWN_SCHEME("There is no scheme %s with the padding %s."),
  KEY_TOO_SHORT_FOR_PSS("PSS with %s and a %s-byte salt needs %s bits or more."),
  KEY_TOO_SHORT_FOR_PADDING("%s at %s bits holds no message at all."),
  MESSAGE_TOO_LONG_FOR_KEY("%s at %s bits holds at most %s bytes, not %s."),
  MESSAGE_TOO_LONG_FOR_TLS("A TLS record holds at most %s bytes."),
  NO_TLS_CERTIFICATE("The TLS certificate takes RSA from %s bits, or %s."),
  IMPOSSIBLE_PRIMES("A key takes 2 to %s primes of at least %s bits each."),
  PROVIDER_TAKES_TWO_PRIMES("A provider takes two primes only."),
  KEY_NOT_SHIPPED(
      "A first call needs one of the four sizes whose keys ship in the jar: making a key would"
          + " warm the JVM."),
  NO_PYTHON("Install Python 3, then: pip install cryptography"),
  NO_OPENSSL("Install openssl: apt install openssl, or brew install openssl"),
  PEER_LACKS_ALGORITHM("%s has no %s"),
  OPENSSL_LACKS_PSS("openssl speed cannot do PSS");

  private final String template;

  SkipReason(String template) {
    this.template = template;
  }

  public String text(Object... details) {
    return String.format(Locale.ROOT, template, details);
  }

  /** Whether another JDK might not have this reason. */
  public boolean dependsOnJdk() {
    return List.of(
            PROVIDER_DOES_NOT_LOAD,
            PROVIDER_LACKS_ALGORITHM,
            PROVIDER_REFUSES_KEY,
            TOKEN_LACKS_ALGORITHM,
            TOKEN_LACKS_OAEP,
            UNSIGNED_JAR,
            NO_KEM_API)
        .contains(this);
  }
}
