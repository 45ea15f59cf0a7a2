package rsabench.crypto.scheme;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import rsabench.catalog.SkipReason;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.provider.UnsupportedException;

/** Every scheme of one purpose: RSA at any size with each of its paddings, and the others. */
public record Schemes<S extends Scheme>(
    List<String> rsaPaddings, BiFunction<KeyKind, String, S> rsa, List<S> others) {
  public static final Schemes<SignatureScheme> SIGNATURES =
      new Schemes<>(
          List.of("PSS", "PKCS1"),
          SignatureScheme::rsa,
          Stream.concat(
                  Arrays.stream(Curve.values()).map(Curve::ecdsa),
                  Stream.of(
                      signature(KeyKind.named("Ed25519", "EdDSA", 128, 32), 64),
                      // 128, 192 and 256 bits stand for NIST's categories up to 2, 3 and 5.
                      signature(KeyKind.postQuantum("ML-DSA-44", "ML-DSA", 128, 1312), 2420),
                      signature(KeyKind.postQuantum("ML-DSA-65", "ML-DSA", 192, 1952), 3309),
                      signature(KeyKind.postQuantum("ML-DSA-87", "ML-DSA", 256, 2592), 4627),
                      signature(
                          KeyKind.postQuantum("SLH-DSA-SHA2-128f", "SLH-DSA", 128, 32), 17088)))
              .toList());

  public static final Schemes<KeyExchange> EXCHANGES =
      new Schemes<>(
          Arrays.stream(RsaPadding.values()).map(RsaPadding::name).toList(),
          Schemes::transport,
          List.of(
              Curve.P256.ecdh(),
              Curve.P384.ecdh(),
              Curve.P521.ecdh(),
              Curve.BRAINPOOL_P256.ecdh(),
              Curve.BRAINPOOL_P384.ecdh(),
              Curve.BRAINPOOL_P512.ecdh(),
              Agreement.on(KeyKind.named("X25519", "X25519", 128, 32), "X25519"),
              Encapsulation.of(KeyKind.postQuantum("ML-KEM-768", "ML-KEM", 192, 1184), 1088),
              Encapsulation.of(KeyKind.postQuantum("ML-KEM-1024", "ML-KEM", 256, 1568), 1568)));

  /** The schemes of an algorithm, named in any letter case: one, or one for each padding. */
  public List<S> of(String algorithm) {
    OptionalInt bits = KeyKind.rsaBits(algorithm);
    if (bits.isEmpty()) {
      return others.stream()
          .filter(each -> each.keys().name().equalsIgnoreCase(algorithm))
          .toList();
    }
    return rsaPaddings.stream().map(each -> rsa.apply(KeyKind.rsa(bits.getAsInt()), each)).toList();
  }

  public Optional<S> find(String algorithm, String padding) {
    return of(algorithm).stream().filter(scheme -> scheme.padding().equals(padding)).findFirst();
  }

  public S named(String algorithm, String padding) throws UnsupportedException {
    return find(algorithm, padding)
        .orElseThrow(() -> new UnsupportedException(SkipReason.UNKNOWN_SCHEME, algorithm, padding));
  }

  public static List<String> postQuantumFamilies() {
    return Stream.<Scheme>concat(SIGNATURES.others.stream(), EXCHANGES.others.stream())
        .map(Scheme::keys)
        .filter(KeyKind::postQuantum)
        .map(KeyKind::family)
        .distinct()
        .toList();
  }

  /** A scheme of either purpose that uses an algorithm's keys. */
  public static Scheme using(String algorithm) throws UnsupportedException {
    return Stream.<Scheme>concat(
            SIGNATURES.of(algorithm).stream(), EXCHANGES.of(algorithm).stream())
        .findFirst()
        .orElseThrow(
            () -> new UnsupportedException(SkipReason.UNKNOWN_VALUE, "algorithm", algorithm));
  }

  private static SignatureScheme signature(KeyKind keys, int signatureBytes) {
    return new SignatureScheme(keys, Scheme.NO_PADDING, signatureBytes, Optional.empty());
  }

  private static KeyExchange transport(KeyKind keys, String padding) {
    return new KeyExchange(
        keys, padding, keys.publicKeyBytes(), RsaPadding.valueOf(padding).cipher());
  }
}
