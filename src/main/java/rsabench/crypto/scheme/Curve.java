package rsabench.crypto.scheme;

import java.security.spec.ECGenParameterSpec;
import java.util.Optional;
import java.util.stream.IntStream;
import rsabench.crypto.key.KeyKind;

/** The curves of FIPS 186-4, which are prime (P), Koblitz (K) or binary (B), and of RFC 5639. */
public enum Curve {
  P192("secp192r1", 192),
  P224("secp224r1", 224),
  P256("secp256r1", 256),
  P384("secp384r1", 384),
  P521("secp521r1", 521),
  K163("sect163k1", 163),
  K233("sect233k1", 232),
  K283("sect283k1", 281),
  K409("sect409k1", 407),
  K571("sect571k1", 570),
  B163("sect163r2", 163),
  B233("sect233r1", 233),
  B283("sect283r1", 282),
  B409("sect409r1", 409),
  B571("sect571r1", 570),
  BRAINPOOL_P256("brainpoolP256r1", 256),
  BRAINPOOL_P384("brainpoolP384r1", 384),
  BRAINPOOL_P512("brainpoolP512r1", 512);

  private final String jcaName;
  private final int orderBits;

  Curve(String jcaName, int orderBits) {
    this.jcaName = jcaName;
    this.orderBits = orderBits;
  }

  public String jcaName() {
    return jcaName;
  }

  /** As it ends the name of an algorithm. */
  public String label() {
    return isBrainpool() ? jcaName : name();
  }

  /** Its keys for a use, such as {@code ECDH}. A public one is an uncompressed point. */
  KeyKind keys(String use) {
    String family =
        use
            + switch (name().charAt(0)) {
              case 'K' -> ", Koblitz";
              case 'B' -> isBrainpool() ? ", Brainpool" : ", binary";
              default -> "";
            };
    int pointBytes = 1 + 2 * ((Integer.parseInt(name().replaceAll("\\D", "")) + 7) / 8);
    ECGenParameterSpec spec = new ECGenParameterSpec(jcaName);
    return new KeyKind(use + "-" + label(), family, securityBits(), false, pointBytes, "EC", spec);
  }

  /** With the hash that matches its strength, as in a JWT's ES256, ES384 and ES512. */
  SignatureScheme ecdsa() {
    Optional<Digest> digest = Digest.named("SHA" + Math.max(256, 2 * securityBits()));
    return new SignatureScheme(keys("ECDSA"), Scheme.NO_PADDING, 2 * ((orderBits + 7) / 8), digest);
  }

  KeyExchange ecdh() {
    return Agreement.on(keys("ECDH"), "ECDH");
  }

  private boolean isBrainpool() {
    return jcaName.startsWith("brainpool");
  }

  /** The steps of NIST SP 800-57. */
  private int securityBits() {
    return IntStream.of(256, 192, 128, 112)
        .filter(bits -> 2 * bits <= orderBits)
        .findFirst()
        .orElse(80);
  }
}
