package rsabench.study.policy;

import java.util.List;
import rsabench.crypto.scheme.KeyExchange;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.Schemes;

/** What a key is for. A key serves one use, so each is advised apart. */
public enum Use {
  SIGNATURE("signature", "signatures"),
  KEY_ESTABLISHMENT("key-establishment", "key establishment");

  public final String label;
  public final String phrase;

  Use(String label, String phrase) {
    this.label = label;
    this.phrase = phrase;
  }

  public Schemes<?> schemes() {
    return this == SIGNATURE ? Schemes.SIGNATURES : Schemes.EXCHANGES;
  }

  /** With each padding, the modern one first. */
  public List<Scheme> rsa(int bits) {
    return List.copyOf(schemes().of("RSA-" + bits));
  }

  /** Every other scheme, but for the curves that are too weak or too rare to advise. */
  public List<Scheme> alternatives() {
    return schemes().others().stream()
        .filter(scheme -> scheme.keys().securityBits() >= 128)
        .filter(scheme -> !scheme.keys().name().matches("ECDSA-[KB].*"))
        .map(Scheme.class::cast)
        .toList();
  }

  public static Use of(Scheme scheme) {
    return scheme instanceof KeyExchange ? KEY_ESTABLISHMENT : SIGNATURE;
  }
}
