package rsabench.crypto.engine;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.util.function.UnaryOperator;
import org.bouncycastle.crypto.AsymmetricBlockCipher;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.crypto.DataLengthException;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.encodings.OAEPEncoding;
import org.bouncycastle.crypto.encodings.PKCS1Encoding;
import org.bouncycastle.crypto.params.RSAKeyParameters;
import org.bouncycastle.crypto.signers.PSSSigner;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.crypto.scheme.TimedCall;

/** Our engine inside Bouncy Castle's paddings, with the parameters that the providers get. */
public record PaddedEngine(MultiPrimeKey key, UnaryOperator<BigInteger> power) {
  public TimedCall encryptor(RsaPadding padding) {
    return cipher(encoding(padding, MultiPrimeEngine.publicHalf(key)), true);
  }

  public TimedCall decryptor(RsaPadding padding) {
    return decryptor(engine -> encoding(padding, engine));
  }

  /** PSS. */
  public TimedCall signer() {
    PSSSigner signer =
        new PSSSigner(MultiPrimeEngine.privateHalf(key, power), new SHA256Digest(), 32);
    signer.init(true, parameters(true));
    return message -> {
      signer.update(message, 0, message.length);
      try {
        return signer.generateSignature();
      } catch (CryptoException e) {
        throw new GeneralSecurityException(e);
      }
    };
  }

  TimedCall decryptor(UnaryOperator<AsymmetricBlockCipher> encoding) {
    return cipher(encoding.apply(MultiPrimeEngine.privateHalf(key, power)), false);
  }

  private TimedCall cipher(AsymmetricBlockCipher cipher, boolean encrypting) {
    cipher.init(encrypting, parameters(!encrypting));
    return input -> {
      try {
        return cipher.processBlock(input, 0, input.length);
      } catch (InvalidCipherTextException | DataLengthException e) {
        throw new GeneralSecurityException(e);
      }
    };
  }

  /** The paddings read the modulus's length from this. */
  private RSAKeyParameters parameters(boolean secret) {
    return new RSAKeyParameters(
        secret, key.modulus(), secret ? key.privateExponent() : key.publicExponent());
  }

  private static AsymmetricBlockCipher encoding(RsaPadding padding, AsymmetricBlockCipher engine) {
    return padding == RsaPadding.OAEP
        ? new OAEPEncoding(engine, new SHA256Digest(), new SHA256Digest(), null)
        : new PKCS1Encoding(engine);
  }
}
