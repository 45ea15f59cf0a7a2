package rsabench.crypto.scheme;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.PublicKey;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.digests.SHA1Digest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.encodings.OAEPEncoding;
import org.bouncycastle.crypto.engines.RSAEngine;
import org.bouncycastle.crypto.signers.PSSSigner;
import org.bouncycastle.crypto.util.PrivateKeyFactory;
import org.bouncycastle.crypto.util.PublicKeyFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rsabench.crypto.engine.MultiPrimeKey;
import rsabench.crypto.engine.PaddedEngine;
import rsabench.crypto.key.RsaKey;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.support.BundledProviders;
import rsabench.support.Engines;

/**
 * The objects that the benchmarks time accept exactly the stated parameters. The inputs come from
 * Bouncy Castle's bare engines, with each parameter spelled out here, so this needs no vector
 * files.
 */
class PaddingTest {
  private static final byte[] MESSAGE = "a message".getBytes(UTF_8);
  private static final byte[] NO_LABEL = {};

  @ParameterizedTest
  @MethodSource("rsabench.support.BundledProviders#withRsaSizes")
  void oaepOpensOnlySha256WithNoLabel(CryptoProvider provider, int bits) throws Exception {
    BundledProviders.assumeCiphersOf(provider);
    RsaKey key = TestKeys.of(bits, null).get(0);

    assertOpensOnlyValid(
        RsaPadding.OAEP.cipher().decryptor(provider, key.privateKey(provider)),
        key.publicKey(CryptoProvider.JDK));
  }

  @Test
  void soDoesOurEngineWithThreePrimes() throws Exception {
    PaddedEngine engine =
        Engines.of(MultiPrimeKey.generate(2048, 3, new Random(1), Engines.ONE_THREAD));

    assertOpensOnlyValid(
        engine.decryptor(RsaPadding.OAEP), engine.key().publicKey(CryptoProvider.JDK));
  }

  @ParameterizedTest
  @MethodSource("rsabench.support.BundledProviders#withRsaSizes")
  void pssAcceptsOnlySha256WithASaltOf32Bytes(CryptoProvider provider, int bits) throws Exception {
    RsaKey key = TestKeys.of(bits, null).get(0);
    byte[] valid = signed(key, new SHA256Digest(), 32, PSSSigner.TRAILER_IMPLICIT);
    Predicate<byte[]> accepts =
        signature ->
            succeeds(
                () ->
                    Signing.PSS
                        .on(provider)
                        .verifier(key.publicKey(provider))
                        .accepts(MESSAGE, signature));

    assertThat(accepts)
        .accepts(valid)
        .rejects(
            signed(key, new SHA1Digest(), 32, PSSSigner.TRAILER_IMPLICIT),
            signed(key, new SHA256Digest(), 20, PSSSigner.TRAILER_IMPLICIT),
            signed(key, new SHA256Digest(), 32, (byte) 0xcc),
            flipped(valid),
            new byte[valid.length],
            Arrays.copyOf(valid, valid.length + 1));
  }

  private static void assertOpensOnlyValid(TimedCall decryptor, PublicKey key) throws Exception {
    byte[] valid = sealed(key, new SHA256Digest(), new SHA256Digest(), NO_LABEL);

    assertThat(decryptor.apply(valid)).isEqualTo(MESSAGE);
    assertThat(
            List.of(
                sealed(key, new SHA256Digest(), new SHA1Digest(), NO_LABEL),
                sealed(key, new SHA1Digest(), new SHA256Digest(), NO_LABEL),
                sealed(key, new SHA256Digest(), new SHA256Digest(), MESSAGE),
                flipped(valid),
                new byte[valid.length]))
        .noneMatch(ciphertext -> succeeds(() -> decryptor.apply(ciphertext) != null));
  }

  private static byte[] sealed(PublicKey key, Digest hash, Digest mask, byte[] label)
      throws Exception {
    OAEPEncoding oaep = new OAEPEncoding(new RSAEngine(), hash, mask, label);
    oaep.init(true, PublicKeyFactory.createKey(key.getEncoded()));
    return oaep.processBlock(MESSAGE, 0, MESSAGE.length);
  }

  private static byte[] signed(RsaKey key, Digest mask, int salt, byte trailer) throws Exception {
    PSSSigner pss = new PSSSigner(new RSAEngine(), new SHA256Digest(), mask, salt, trailer);
    pss.init(true, PrivateKeyFactory.createKey(key.privateKey(CryptoProvider.JDK).getEncoded()));
    pss.update(MESSAGE, 0, MESSAGE.length);
    return pss.generateSignature();
  }

  private static byte[] flipped(byte[] valid) {
    byte[] changed = valid.clone();
    changed[changed.length - 1] ^= 1;
    return changed;
  }

  private static boolean succeeds(Callable<Boolean> attempt) {
    try {
      return attempt.call();
    } catch (Exception refused) {
      return false;
    }
  }
}
