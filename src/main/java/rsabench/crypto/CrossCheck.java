package rsabench.crypto;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.Signature;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.util.Arrays;
import org.bouncycastle.crypto.AsymmetricBlockCipher;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.encodings.OAEPEncoding;
import org.bouncycastle.crypto.engines.RSAEngine;
import org.bouncycastle.crypto.params.RSAPrivateCrtKeyParameters;

/** Has another provider judge the objects that are about to be timed. A failed check throws. */
public final class CrossCheck {
  private CrossCheck() {}

  /** Checks an encryptor and a decryptor, and returns a ciphertext that both providers open. */
  public static byte[] oaep(
      CryptoProvider provider, RsaKey key, Operation encryptor, Operation decryptor, byte[] message)
      throws GeneralSecurityException {
    byte[] ciphertext = encryptor.apply(message);
    require(
        Arrays.equals(message, witnessDecryptor(provider.witness(), key).apply(ciphertext)),
        provider,
        "another provider decrypts its ciphertext to a different message");
    require(
        Arrays.equals(message, decryptor.apply(ciphertext)),
        provider,
        "it decrypts a good ciphertext to a different message");
    return ciphertext;
  }

  /** Checks a signer and a verifier, and returns a signature that both providers accept. */
  public static byte[] pss(
      CryptoProvider provider, RsaKey key, Operation signer, Verifier verifier, byte[] message)
      throws GeneralSecurityException {
    CryptoProvider witness = provider.witness();
    byte[] signature = signer.apply(message);
    require(
        RsaPss.verifier(witness, key.publicKey(witness)).accepts(message, signature),
        provider,
        "another provider rejects its signature");
    require(
        !verifier.accepts(Arrays.copyOf(message, message.length + 1), signature),
        provider,
        "it accepts the signature of another message");
    require(verifier.accepts(message, signature), provider, "it rejects a good signature");
    return signature;
  }

  /**
   * Checks a generated pair: its size, its exponent, and that another provider can sign with it.
   */
  public static void keyPair(CryptoProvider provider, KeyPair pair, int bits)
      throws GeneralSecurityException {
    RsaKey key = RsaKey.of(pair.getPrivate());
    require(key.bits() == bits, provider, "asked for " + bits + " bits, it made " + key.bits());
    require(
        key.numbers().getPublicExponent().equals(RSAKeyGenParameterSpec.F4),
        provider,
        "its public exponent is not 65537");
    // PKCS#1 v1.5, because it fits the smallest keys.
    String algorithm = "SHA256withRSA";
    CryptoProvider witness = provider.witness();
    Signature signer = Signature.getInstance(algorithm, witness.serving("Signature", algorithm));
    signer.initSign(key.privateKey(witness));
    Signature verifier = Signature.getInstance(algorithm, provider.serving("Signature", algorithm));
    verifier.initVerify(pair.getPublic());
    require(verifier.verify(signer.sign()), provider, "the halves of its key pair do not match");
  }

  private static Operation witnessDecryptor(CryptoProvider witness, RsaKey key)
      throws GeneralSecurityException {
    if (witness != CryptoProvider.BC) {
      return RsaOaep.decryptor(witness, key.privateKey(witness));
    }
    // Bouncy Castle's engine without its JCA wrapper, which Oracle's JDK refuses from our jar.
    RSAPrivateCrtKeySpec n = key.numbers();
    AsymmetricBlockCipher engine =
        new OAEPEncoding(new RSAEngine(), new SHA256Digest(), new SHA256Digest(), null);
    engine.init(
        false,
        new RSAPrivateCrtKeyParameters(
            n.getModulus(),
            n.getPublicExponent(),
            n.getPrivateExponent(),
            n.getPrimeP(),
            n.getPrimeQ(),
            n.getPrimeExponentP(),
            n.getPrimeExponentQ(),
            n.getCrtCoefficient()));
    return ciphertext -> {
      try {
        return engine.processBlock(ciphertext, 0, ciphertext.length);
      } catch (InvalidCipherTextException e) {
        throw new GeneralSecurityException("Bouncy Castle cannot decrypt the ciphertext", e);
      }
    };
  }

  private static void require(boolean holds, CryptoProvider provider, String otherwise)
      throws GeneralSecurityException {
    if (!holds) {
      throw new GeneralSecurityException(provider.label() + " failed its self-check: " + otherwise);
    }
  }
}
