package rsabench.crypto.engine;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.function.UnaryOperator;
import org.bouncycastle.crypto.AsymmetricBlockCipher;
import org.bouncycastle.crypto.CipherParameters;
import org.bouncycastle.crypto.DataLengthException;
import org.bouncycastle.util.BigIntegers;
import rsabench.crypto.key.RsaSizes;

/**
 * RSA's bare operation for one half of a key, in the form that Bouncy Castle's paddings wrap. A
 * subject to measure, not for production: it takes no care over timing leaks. For one thread.
 */
final class MultiPrimeEngine implements AsymmetricBlockCipher {
  private final BigInteger modulus;
  private final UnaryOperator<BigInteger> operation;
  private boolean padded;

  private MultiPrimeEngine(BigInteger modulus, UnaryOperator<BigInteger> operation) {
    this.modulus = modulus;
    this.operation = operation;
  }

  static MultiPrimeEngine publicHalf(MultiPrimeKey key) {
    return new MultiPrimeEngine(
        key.modulus(), value -> value.modPow(key.publicExponent(), key.modulus()));
  }

  static MultiPrimeEngine privateHalf(MultiPrimeKey key, UnaryOperator<BigInteger> power) {
    return new MultiPrimeEngine(key.modulus(), new Guarded(key, power));
  }

  /** The key is fixed already. This only says whether the input is a padded message. */
  @Override
  public void init(boolean forEncryption, CipherParameters unused) {
    padded = forEncryption;
  }

  @Override
  public int getInputBlockSize() {
    return padded ? length() - 1 : length();
  }

  @Override
  public int getOutputBlockSize() {
    return padded ? length() : length() - 1;
  }

  @Override
  public byte[] processBlock(byte[] in, int offset, int count) {
    BigInteger input = new BigInteger(1, in, offset, count);
    if (input.compareTo(modulus) >= 0 || (!padded && count != length())) {
      throw new DataLengthException("The input does not fit the modulus");
    }
    BigInteger output = operation.apply(input);
    return padded
        ? BigIntegers.asUnsignedByteArray(length(), output)
        : BigIntegers.asUnsignedByteArray(output);
  }

  private int length() {
    return RsaSizes.outputBytes(modulus.bitLength());
  }

  /**
   * Blinds the input, and checks the result with the public key: one bad branch reveals a prime.
   */
  private static final class Guarded implements UnaryOperator<BigInteger> {
    private final MultiPrimeKey key;
    private final UnaryOperator<BigInteger> power;
    private BigInteger blind;
    private BigInteger unblind;

    Guarded(MultiPrimeKey key, UnaryOperator<BigInteger> power) {
      this.key = key;
      this.power = power;
      BigInteger random =
          BigIntegers.createRandomInRange(
              BigInteger.TWO, key.modulus().subtract(BigInteger.TWO), new SecureRandom());
      blind = random.modPow(key.publicExponent(), key.modulus());
      unblind = random.modInverse(key.modulus());
    }

    @Override
    public BigInteger apply(BigInteger input) {
      BigInteger n = key.modulus();
      // Squaring gives a new pair far more cheaply than an inverse, and is what the JDK does.
      blind = blind.multiply(blind).mod(n);
      unblind = unblind.multiply(unblind).mod(n);
      BigInteger result = power.apply(input.multiply(blind).mod(n)).multiply(unblind).mod(n);
      if (!result.modPow(key.publicExponent(), n).equals(input)) {
        throw new IllegalStateException("The private operation gave a wrong result");
      }
      return result;
    }
  }
}
