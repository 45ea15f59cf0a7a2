package rsabench.crypto.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rsabench.support.Engines.ONE_THREAD;

import java.math.BigInteger;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Phaser;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.digests.SHA1Digest;
import org.bouncycastle.crypto.digests.SHA224Digest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.encodings.OAEPEncoding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.crypto.scheme.Signing;
import rsabench.crypto.scheme.TimedCall;
import rsabench.support.Engines;
import rsabench.support.Jar;
import rsabench.support.Json;
import rsabench.support.Wycheproof;

class MultiPrimeTest {
  private static final byte[] MESSAGE = {1, 2, 3};

  @Property(tries = 40, seed = "6")
  void keyHasExactlyItsSizeAndEveryVariantEqualsModPow(
      @ForAll @IntRange(min = 512, max = 800) int bits,
      @ForAll @IntRange(min = 2, max = 8) int primes,
      @ForAll @IntRange(min = 1, max = 8) int threads,
      @ForAll long seed)
      throws Exception {
    try (Workers workers = new Workers(threads)) {
      MultiPrimeKey key = MultiPrimeKey.generate(bits, primes, new Random(seed), workers);
      BigInteger n = key.modulus();
      assertThat(n.bitLength()).isEqualTo(bits);
      assertThat(key.factors())
          .hasSize(primes)
          .allMatch(factor -> factor.prime().isProbablePrime(50));
      assertThat(key).isEqualTo(MultiPrimeKey.generate(bits, primes, new Random(seed), ONE_THREAD));
      BigInteger small = BigInteger.valueOf(Math.floorMod(seed, 50));
      for (BigInteger value :
          List.of(
              BigInteger.ZERO,
              BigInteger.ONE,
              key.factors().get(1).prime(),
              n.subtract(BigInteger.ONE),
              new BigInteger(bits - 1, new Random(seed)))) {
        assertThat(
                Stream.of(
                        Powers.plain(key),
                        Powers.crt(key, workers),
                        Powers.split(key.privateExponent(), n, Powers.Method.MOD_POW, workers))
                    .map(power -> power.apply(value)))
            .containsOnly(value.modPow(key.privateExponent(), n));
        assertThat(
                Powers.split(small, n, Powers.Method.REPEATED_MULTIPLICATION, workers).apply(value))
            .isEqualTo(value.modPow(small, n));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"1024,2", "1025,3", "2048,4", "2047,8"})
  void providersVerifyWhatItSignsAndExchangeCiphertextsWithIt(int bits, int primes)
      throws Exception {
    PaddedEngine engine =
        Engines.of(MultiPrimeKey.generate(bits, primes, new Random(1), ONE_THREAD));
    TimedCall signer = engine.signer();
    for (CryptoProvider provider : List.of(CryptoProvider.JDK, CryptoProvider.BC)) {
      PublicKey key = engine.key().publicKey(provider);
      assertThat(Signing.PSS.on(provider).verifier(key).accepts(MESSAGE, signer.apply(MESSAGE)))
          .isTrue();
      for (RsaPadding padding : RsaPadding.values()) {
        assertThat(
                engine
                    .decryptor(padding)
                    .apply(padding.cipher().encryptor(provider, key).apply(MESSAGE)))
            .isEqualTo(MESSAGE);
        assertThat(
                padding
                    .cipher()
                    .decryptor(provider, engine.key().privateKey(provider))
                    .apply(engine.encryptor(padding).apply(MESSAGE)))
            .isEqualTo(MESSAGE);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"2048,sha1", "3072,sha224", "4096,sha256"})
  void opensExactlyTheValidThreePrimeVectors(int bits, String hash) throws Exception {
    Supplier<Digest> digest =
        () ->
            hash.equals("sha1")
                ? new SHA1Digest()
                : hash.equals("sha224") ? new SHA224Digest() : new SHA256Digest();
    for (Json group :
        Wycheproof.groups(
            "rsa_three_primes_oaep_" + bits + "_" + hash + "_mgf1" + hash + "_test.json")) {
      MultiPrimeKey key = Pkcs1Keys.fromPkcs8(Wycheproof.bytes(group, "privateKeyPkcs8"));
      assertThat(key.factors()).hasSize(3);
      Wycheproof.check(
          group,
          test -> true,
          test -> {
            assertThat(
                    Engines.of(key)
                        .decryptor(
                            bare ->
                                new OAEPEncoding(
                                    bare,
                                    digest.get(),
                                    digest.get(),
                                    Wycheproof.bytes(test, "label")))
                        .apply(Wycheproof.bytes(test, "ct")))
                .isEqualTo(Wycheproof.bytes(test, "msg"));
            return true;
          });
    }
  }

  @Test
  void inputIsBlindedAnewEachTimeAndAWrongBranchNeverGetsOut() throws Exception {
    MultiPrimeKey key = MultiPrimeKey.generate(1024, 3, new Random(1), ONE_THREAD);
    byte[] ciphertext = Engines.of(key).encryptor(RsaPadding.OAEP).apply(MESSAGE);
    List<BigInteger> seen = new ArrayList<>(List.of(new BigInteger(1, ciphertext)));
    TimedCall watched =
        new PaddedEngine(
                key,
                value -> {
                  seen.add(value);
                  return Powers.plain(key).apply(value);
                })
            .decryptor(RsaPadding.OAEP);
    watched.apply(ciphertext);
    watched.apply(ciphertext);
    assertThat(seen).hasSize(3).doesNotHaveDuplicates();
    assertThatThrownBy(
            () ->
                new PaddedEngine(key, value -> Powers.plain(key).apply(value).flipBit(7))
                    .signer()
                    .apply(MESSAGE))
        .hasMessageContaining("wrong result");
  }

  @Test
  void idleWorkersSleep() throws Exception {
    try (Workers workers = new Workers(3)) {
      Phaser together = new Phaser(3);
      List<Thread> threads =
          workers.map(
              3,
              unused -> {
                together.arriveAndAwaitAdvance();
                return Thread.currentThread();
              });
      assertThat(threads).doesNotHaveDuplicates().contains(Thread.currentThread());
      Jar.await(
          () ->
              threads.stream().filter(thread -> thread.getState() == Thread.State.WAITING).count()
                  == 2);
    }
  }
}
