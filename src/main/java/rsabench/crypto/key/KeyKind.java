package rsabench.crypto.key;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.catalog.SkipReason;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.UnsupportedException;
import rsabench.results.run.KeyFacts;

/**
 * A kind of key pair, under the name that the {@code algorithm} parameter takes.
 *
 * @param family the kinds that differ only in size
 * @param securityBits against a classical computer
 * @param postQuantum whether it is meant to withstand a quantum one
 * @param publicKeyBytes bare, without an X.509 wrapping
 */
public record KeyKind(
    String name,
    String family,
    int securityBits,
    boolean postQuantum,
    int publicKeyBytes,
    String jcaName,
    @Nullable AlgorithmParameterSpec parameters) {
  private static final Pattern RSA_NAME = Pattern.compile("(?i)RSA-([1-9]\\d{0,6})");

  public static KeyKind rsa(int bits) {
    return rsa(bits, RSAKeyGenParameterSpec.F4);
  }

  static KeyKind rsa(int bits, BigInteger exponent) {
    RSAKeyGenParameterSpec spec = new RSAKeyGenParameterSpec(bits, exponent);
    int bytes = RsaSizes.outputBytes(bits);
    return new KeyKind(
        "RSA-" + bits, "RSA", RsaSizes.securityBits(bits), false, bytes, "RSA", spec);
  }

  /** The size in a name such as {@code RSA-3072}. */
  public static OptionalInt rsaBits(String name) {
    Matcher rsa = RSA_NAME.matcher(name);
    return rsa.matches() ? OptionalInt.of(Integer.parseInt(rsa.group(1))) : OptionalInt.empty();
  }

  public OptionalInt rsaBits() {
    return rsaBits(name);
  }

  /** A kind that the JCA knows by this very name. */
  public static KeyKind named(String name, String family, int securityBits, int publicKeyBytes) {
    return new KeyKind(name, family, securityBits, false, publicKeyBytes, name, null);
  }

  public static KeyKind postQuantum(
      String name, String family, int securityBits, int publicKeyBytes) {
    return new KeyKind(name, family, securityBits, true, publicKeyBytes, name, null);
  }

  public static boolean isRsa(KeyFacts key) {
    return key.exponent() != null;
  }

  public boolean isRsa() {
    return parameters instanceof RSAKeyGenParameterSpec;
  }

  /** An initialised generator. Throws if the provider refuses the size or the curve. */
  public KeyPairGenerator generator(CryptoProvider provider, SecureRandom random)
      throws GeneralSecurityException {
    KeyPairGenerator generator = provider.instance(KeyPairGenerator::getInstance, jcaName);
    try {
      if (parameters != null) {
        generator.initialize(parameters, random);
      }
      return generator;
    } catch (InvalidAlgorithmParameterException | IllegalArgumentException | AssertionError e) {
      // Bouncy Castle's FIPS provider refuses with a kind of AssertionError.
      String key = rsaBits(name).isPresent() ? rsaBits(name).getAsInt() + " bits" : name;
      throw new UnsupportedException(e, SkipReason.PROVIDER_REFUSES_KEY, provider.name(), key);
    }
  }

  /** Keys to rotate through. RSA's are the shared test keys, since its time depends on the key. */
  public List<KeyPair> pairs(CryptoProvider provider, @Nullable Path cache)
      throws GeneralSecurityException, IOException {
    // A device may take seconds for a key, and may refuse to import one.
    if (provider.isToken()) {
      return Collections.nCopies(
          TestKeys.PER_SIZE, generator(provider, provider.random()).generateKeyPair());
    }
    if (!(parameters instanceof RSAKeyGenParameterSpec rsa)) {
      return Stream.generate(generator(provider, provider.random())::generateKeyPair)
          .limit(TestKeys.PER_SIZE)
          .toList();
    }
    List<RsaKey> keys;
    if (rsa.getPublicExponent().equals(RSAKeyGenParameterSpec.F4)) {
      keys = TestKeys.of(rsa.getKeysize(), cache);
    } else {
      KeyPair made = generator(CryptoProvider.JDK, new SecureRandom()).generateKeyPair();
      keys = Collections.nCopies(TestKeys.PER_SIZE, RsaKey.of(made.getPrivate()));
    }
    List<KeyPair> pairs = new ArrayList<>();
    for (RsaKey key : keys) {
      pairs.add(new KeyPair(key.publicKey(provider), key.privateKey(provider)));
    }
    return pairs;
  }

  /** Any provider's public key, in the form of this one. */
  public PublicKey imported(CryptoProvider provider, PublicKey key)
      throws GeneralSecurityException {
    return provider.keyFactory(jcaName).generatePublic(new X509EncodedKeySpec(key.getEncoded()));
  }

  /** Throws unless {@link #pairs} can work. */
  public void require(CryptoProvider provider) throws GeneralSecurityException {
    CryptoProvider maker = isRsa() ? CryptoProvider.JDK : provider;
    generator(maker, maker.random());
  }
}
