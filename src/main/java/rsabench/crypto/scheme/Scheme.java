package rsabench.crypto.scheme;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.Provider;
import java.util.Optional;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.provider.CryptoProvider;

/** A way to sign, or to agree on a secret. */
public interface Scheme {
  /** The {@code padding} of everything but RSA. */
  String NO_PADDING = "none";

  KeyKind keys();

  String padding();

  /** Empty where there is none to choose. */
  Optional<Digest> digest();

  /** With another digest, if it has one. */
  Scheme with(Digest other);

  /** The bare length of a signature, or of what a sender puts on the wire. */
  int outputBytes();

  /** The JCA provider that does the work. Throws if there is none behind this name. */
  Provider servedBy(CryptoProvider provider) throws GeneralSecurityException;

  /** Has another provider use the public half of a pair, and throws if the halves do not match. */
  void check(CryptoProvider provider, KeyPair pair) throws GeneralSecurityException;

  default String title() {
    return keys().name() + (padding().equals(NO_PADDING) ? "" : " " + padding());
  }
}
