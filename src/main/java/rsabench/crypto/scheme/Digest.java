package rsabench.crypto.scheme;

import java.security.spec.MGF1ParameterSpec;
import java.util.Arrays;
import java.util.Optional;

/** The hash of a signature or of OAEP. MGF1 always takes the same one. */
public enum Digest {
  SHA_1("SHA-1", 20),
  SHA_224("SHA-224", 28),
  SHA_256("SHA-256", 32),
  SHA_384("SHA-384", 48),
  SHA_512("SHA-512", 64),
  SHA3_256("SHA3-256", 32),
  SHA3_384("SHA3-384", 48),
  SHA3_512("SHA3-512", 64);

  private final String label;
  private final int bytes;

  Digest(String label, int bytes) {
    this.label = label;
    this.bytes = bytes;
  }

  /** In any letter case, with or without the hyphen. */
  public static Optional<Digest> named(String name) {
    return Arrays.stream(values())
        .filter(each -> each.label.replace("-", "").equalsIgnoreCase(name.replace("-", "")))
        .findFirst();
  }

  public String label() {
    return label;
  }

  public int bytes() {
    return bytes;
  }

  /** The JCA's name for it together with a signature algorithm, such as SHA256withRSA. */
  String with(String algorithm) {
    return label.replace("SHA-", "SHA") + "with" + algorithm;
  }

  MGF1ParameterSpec mgf1() {
    return new MGF1ParameterSpec(label);
  }
}
