package rsabench.crypto.scheme;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.RSAKeyGenParameterSpec;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.crypto.AsymmetricBlockCipher;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.crypto.encodings.OAEPEncoding;
import org.bouncycastle.crypto.engines.RSAEngine;
import org.bouncycastle.crypto.params.RSAKeyParameters;
import org.bouncycastle.jcajce.provider.util.DigestFactory;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.key.RsaKey;
import rsabench.crypto.provider.CryptoProvider;

/** Has another provider judge the objects that are about to be timed. A failed check throws. */
public final class CrossCheck {
  private CrossCheck() {}

  /** Checks an encryptor and a decryptor, and returns a ciphertext of the first. */
  public static byte[] oaep(
      CryptoProvider provider,
      RsaCipher cipher,
      PublicKey key,
      TimedCall encryptor,
      TimedCall decryptor,
      byte[] message)
      throws GeneralSecurityException {
    byte[] theirs = checkerEncryptor(provider.checker(), cipher, key).apply(message);
    boolean readsTheirs = Arrays.equals(message, decryptor.apply(theirs));
    require(readsTheirs, provider, "it decrypts a good ciphertext to a different message");
    byte[] ciphertext = encryptor.apply(message);
    boolean readsOwn = Arrays.equals(message, decryptor.apply(ciphertext));
    require(readsOwn, provider, "its ciphertext decrypts to a different message");
    return ciphertext;
  }

  /** Checks a signer and a verifier, and returns a signature that both providers accept. */
  public static byte[] signature(
      CryptoProvider provider,
      SignatureScheme scheme,
      PublicKey key,
      TimedCall signer,
      Verifier verifier,
      byte[] message)
      throws GeneralSecurityException {
    byte[] signature = signer.apply(message);
    accepted(provider, scheme, key, message, signature);
    boolean rejectsOther = !verifier.accepts(Arrays.copyOf(message, message.length + 1), signature);
    require(rejectsOther, provider, "it accepts the signature of another message");
    require(verifier.accepts(message, signature), provider, "it rejects a good signature");
    return signature;
  }

  public static void accepted(
      CryptoProvider provider,
      SignatureScheme scheme,
      PublicKey key,
      byte[] message,
      byte[] signature)
      throws GeneralSecurityException {
    CryptoProvider checker = provider.checker(scheme::servedBy);
    Verifier verifier = scheme.signing().on(checker).verifier(scheme.keys().imported(checker, key));
    require(
        verifier.accepts(message, signature), provider, "another provider rejects its signature");
  }

  /** Checks both sides, and returns a wire message that the receiver reads rightly. */
  public static byte[] exchange(
      CryptoProvider provider,
      KeyExchange scheme,
      PublicKey key,
      KeyExchange.Sender sender,
      TimedCall receiver)
      throws GeneralSecurityException {
    CryptoProvider checker = provider.checker(scheme::servedBy);
    KeyExchange.Sent theirs =
        scheme.mechanism().sender(checker, scheme.keys().imported(checker, key)).send();
    KeyExchange.Sent own = sender.send();
    for (KeyExchange.Sent sent : List.of(theirs, own)) {
      boolean same = Arrays.equals(sent.secret(), receiver.apply(sent.wire()));
      require(same, provider, "the two sides get different secrets");
    }
    return own.wire();
  }

  /**
   * Checks a generated pair: its size, its exponent, and that another provider can sign with it.
   */
  public static void keyPair(CryptoProvider provider, KeyPair pair, int bits)
      throws GeneralSecurityException {
    CryptoProvider checker = provider.checker();
    RSAPublicKey key = (RSAPublicKey) KeyKind.rsa(bits).imported(checker, pair.getPublic());
    int made = key.getModulus().bitLength();
    require(made == bits, provider, "asked for " + bits + " bits, it made " + made);
    boolean usual = key.getPublicExponent().equals(RSAKeyGenParameterSpec.F4);
    require(usual, provider, "its public exponent is not 65537");
    // PKCS#1 v1.5, because it fits the smallest keys. Only a token can use a token's key.
    TimedCall signer =
        provider.isToken()
            ? Signing.PKCS1.on(provider).signer(pair.getPrivate())
            : Signing.PKCS1.on(checker).signer(RsaKey.of(pair.getPrivate()).privateKey(checker));
    byte[] signature = signer.apply(new byte[1]);
    boolean match = Signing.PKCS1.on(checker).verifier(key).accepts(new byte[1], signature);
    require(match, provider, "the halves of its key pair do not match");
  }

  private static TimedCall checkerEncryptor(CryptoProvider checker, RsaCipher cipher, PublicKey key)
      throws GeneralSecurityException {
    RSAPublicKey rsa = (RSAPublicKey) key;
    if (!checker.equals(CryptoProvider.BC)) {
      return cipher.encryptor(
          checker, KeyKind.rsa(rsa.getModulus().bitLength()).imported(checker, key));
    }
    // Bouncy Castle's engine without its JCA wrapper, which Oracle's JDK refuses from our jar.
    AsymmetricBlockCipher engine =
        new OAEPEncoding(new RSAEngine(), DigestFactory.getDigest(cipher.digest().label()));
    engine.init(true, new RSAKeyParameters(false, rsa.getModulus(), rsa.getPublicExponent()));
    return message -> {
      try {
        return engine.processBlock(message, 0, message.length);
      } catch (InvalidCipherTextException e) {
        throw new GeneralSecurityException("Bouncy Castle cannot encrypt the message", e);
      }
    };
  }

  public static void require(boolean holds, CryptoProvider provider, String otherwise)
      throws GeneralSecurityException {
    if (!holds) {
      throw new GeneralSecurityException(provider.label() + " failed its self-check: " + otherwise);
    }
  }
}
