package rsabench.crypto.scheme;

import static java.util.Map.entry;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Schemes by the names that people know them by: JOSE's, as in a JWT, and our own. */
public final class SchemeNames {
  private static final Pattern SIZED = Pattern.compile("(.+?)[- ]([1-9]\\d{2,4})");

  /** By a scheme's kind of key, padding and digest. RSA's size is no part of such a name. */
  private static final Map<String, String> JOSE =
      Map.ofEntries(
          // RFC 7518
          entry("sign RSA PKCS1 SHA-256", "RS256"),
          entry("sign RSA PKCS1 SHA-384", "RS384"),
          entry("sign RSA PKCS1 SHA-512", "RS512"),
          entry("sign RSA PSS SHA-256", "PS256"),
          entry("sign RSA PSS SHA-384", "PS384"),
          entry("sign RSA PSS SHA-512", "PS512"),
          entry("sign ECDSA-P256 SHA-256", "ES256"),
          entry("sign ECDSA-P384 SHA-384", "ES384"),
          entry("sign ECDSA-P521 SHA-512", "ES512"),
          entry("RSA PKCS1", "RSA1_5"),
          entry("RSA OAEP SHA-1", "RSA-OAEP"),
          entry("RSA OAEP SHA-256", "RSA-OAEP-256"),
          entry("ECDH-P256", "ECDH-ES"),
          entry("ECDH-P384", "ECDH-ES"),
          entry("ECDH-P521", "ECDH-ES"),
          // RFC 8037. RFC 9864 prefers the name Ed25519, which is also ours.
          entry("sign Ed25519", "EdDSA"),
          entry("X25519", "ECDH-ES"),
          // RFC 9964
          entry("sign ML-DSA-44", "ML-DSA-44"),
          entry("sign ML-DSA-65", "ML-DSA-65"),
          entry("sign ML-DSA-87", "ML-DSA-87"));

  private SchemeNames() {}

  public static Optional<String> jose(Scheme scheme) {
    return Optional.ofNullable(
        JOSE.get(
            (scheme instanceof SignatureScheme ? "sign " : "")
                + (scheme.keys().isRsa() ? "RSA " + scheme.padding() : scheme.keys().name())
                + scheme.digest().map(digest -> " " + digest.label()).orElse("")));
  }

  /** Our title, with the JOSE name where that says more. */
  public static String title(Scheme scheme) {
    String name = jose(scheme).orElse(scheme.title());
    return name.equals(scheme.title()) ? name : scheme.title() + " (" + name + ")";
  }

  /** A name that {@link #find} takes, for a scheme with its usual digest or with a JOSE name. */
  public static String argument(Scheme scheme) {
    return scheme.keys().isRsa()
        ? jose(scheme).orElse("RSA") + "-" + scheme.keys().rsaBits().orElseThrow()
        : scheme.keys().name();
  }

  /**
   * The scheme of a name such as RS256, RS256-3072, RSA-3072 or ECDSA-P256, in any letter case.
   * Where several fit, it is the first: RSA's modern padding, and the smallest curve.
   *
   * @param bits for RSA, where the name has no size
   */
  public static Optional<Scheme> find(Schemes<?> schemes, String name, int bits) {
    Matcher sized = SIZED.matcher(name);
    Optional<Scheme> whole = named(schemes, name, bits);
    if (whole.isPresent() || !sized.matches()) {
      return whole;
    }
    return named(schemes, sized.group(1), Integer.parseInt(sized.group(2)))
        .filter(scheme -> scheme.keys().isRsa());
  }

  /** Whether a name is that of a key exchange, and of no signature. */
  public static boolean exchangesKeys(String name) {
    return find(Schemes.SIGNATURES, name, 2048).isEmpty()
        && find(Schemes.EXCHANGES, name, 2048).isPresent();
  }

  /** For a message. */
  public static String choices(Schemes<?> schemes) {
    return Stream.concat(
            all(schemes, 2048).flatMap(scheme -> jose(scheme).stream()),
            Stream.concat(Stream.of("RSA"), schemes.others().stream().map(Scheme::title)))
        .distinct()
        .collect(Collectors.joining(", "));
  }

  private static Optional<Scheme> named(Schemes<?> schemes, String name, int bits) {
    Predicate<Scheme> ours =
        each -> name.equalsIgnoreCase(each.keys().isRsa() ? "RSA" : each.title());
    Predicate<Scheme> jose = each -> jose(each).filter(name::equalsIgnoreCase).isPresent();
    return all(schemes, bits).filter(ours.or(jose)).findFirst();
  }

  /** Each with its usual digest first. */
  private static Stream<Scheme> all(Schemes<?> schemes, int bits) {
    return Stream.<Scheme>concat(schemes.of("RSA-" + bits).stream(), schemes.others().stream())
        .flatMap(
            scheme ->
                Stream.concat(Stream.of(scheme), Arrays.stream(Digest.values()).map(scheme::with)));
  }
}
