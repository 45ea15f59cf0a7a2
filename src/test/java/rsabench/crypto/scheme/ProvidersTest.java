package rsabench.crypto.scheme;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.security.KeyPair;
import java.security.Provider;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.key.RsaKey;
import rsabench.crypto.key.RsaSizes;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.ProviderVersion;
import rsabench.support.BundledProviders;

class ProvidersTest {
  private static final byte[] MESSAGE = "thirty-two bytes of test message".getBytes(UTF_8);
  private static final CryptoProvider JDK = CryptoProvider.JDK;

  static Stream<Arguments> pairs() {
    return BundledProviders.usable()
        .flatMap(maker -> BundledProviders.usable().map(reader -> Arguments.of(maker, reader)));
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void eachProviderReadsEveryOthersOutput(CryptoProvider maker, CryptoProvider reader)
      throws Exception {
    BundledProviders.assumeCiphersOf(maker);
    BundledProviders.assumeCiphersOf(reader);
    for (int bits : List.of(1024, 2048, 3072, 4096)) {
      RsaKey key = key(bits);
      byte[] ciphertext =
          RsaPadding.OAEP.cipher().encryptor(maker, key.publicKey(maker)).apply(MESSAGE);
      byte[] signature = Signing.PSS.on(maker).signer(key.privateKey(maker)).apply(MESSAGE);
      Verifier verifier = Signing.PSS.on(reader).verifier(key.publicKey(reader));

      assertThat(
              RsaPadding.OAEP.cipher().decryptor(reader, key.privateKey(reader)).apply(ciphertext))
          .isEqualTo(MESSAGE);
      assertThat(verifier.accepts(MESSAGE, signature)).isTrue();
      assertThat(verifier.accepts(new byte[32], signature)).isFalse();
      assertThat(List.of(ciphertext.length, signature.length))
          .containsOnly(RsaSizes.outputBytes(bits));
    }
  }

  @ParameterizedTest
  @MethodSource("rsabench.support.BundledProviders#usable")
  void oaepHoldsItsCapacityAndNotAByteMore(CryptoProvider provider) throws Exception {
    BundledProviders.assumeCiphersOf(provider);
    TimedCall encryptor =
        RsaPadding.OAEP.cipher().encryptor(provider, key(1024).publicKey(provider));

    assertThat(RsaPadding.OAEP.cipher().capacity(1024)).isEqualTo(62);
    assertThat(encryptor.apply(new byte[62])).hasSize(128);
    assertThatThrownBy(() -> encryptor.apply(new byte[63])).isInstanceOf(Exception.class);
  }

  @Test
  void selfCheckCatchesWrongOutput() throws Exception {
    RsaKey key = key(1024);
    TimedCall signer = Signing.PSS.on(JDK).signer(key.privateKey(JDK));
    TimedCall encryptor = RsaPadding.OAEP.cipher().encryptor(JDK, key.publicKey(JDK));

    assertThatThrownBy(
            () ->
                CrossCheck.signature(
                    JDK,
                    SignatureScheme.pss(1024),
                    key.publicKey(JDK),
                    m -> signer.apply(new byte[1]),
                    (m, s) -> true,
                    MESSAGE))
        .hasMessageContaining("another provider rejects its signature");
    assertThatThrownBy(
            () ->
                CrossCheck.signature(
                    JDK,
                    SignatureScheme.pss(1024),
                    key.publicKey(JDK),
                    signer,
                    (m, s) -> true,
                    MESSAGE))
        .hasMessageContaining("accepts the signature of another message");
    RsaCipher oaep = RsaPadding.OAEP.cipher();
    TimedCall decryptor = oaep.decryptor(JDK, key.privateKey(JDK));
    assertThatThrownBy(
            () ->
                CrossCheck.oaep(
                    JDK,
                    oaep,
                    key.publicKey(JDK),
                    m -> encryptor.apply(new byte[1]),
                    decryptor,
                    MESSAGE))
        .hasMessageContaining("its ciphertext decrypts to a different message");
    assertThatThrownBy(
            () -> CrossCheck.oaep(JDK, oaep, key.publicKey(JDK), encryptor, c -> c, MESSAGE))
        .hasMessageContaining("it decrypts a good ciphertext to a different message");
  }

  @ParameterizedTest
  @EnumSource
  void eachDigestMeansTheSameToBothProvidersAndItsLimitsAreExact(Digest digest) throws Exception {
    RsaCipher oaep = new RsaCipher(RsaPadding.OAEP, digest);
    for (CryptoProvider provider : List.of(JDK, CryptoProvider.BC)) {
      KeyPair pair = KeyKind.rsa(2048).pairs(provider, null).get(0);
      for (SignatureScheme scheme : Schemes.SIGNATURES.of("RSA-2048")) {
        scheme.with(digest).check(provider, pair);
      }
      TimedCall encryptor = oaep.encryptor(provider, pair.getPublic());
      CrossCheck.oaep(
          provider,
          oaep,
          pair.getPublic(),
          encryptor,
          oaep.decryptor(provider, pair.getPrivate()),
          new byte[oaep.capacity(2048)]);
      assertThatThrownBy(() -> encryptor.apply(new byte[oaep.capacity(2048) + 1]))
          .isInstanceOf(Exception.class);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1.7, BouncyCastle Security Provider v1.70, 1.70",
    "2.0102, BouncyCastle Security Provider (FIPS edition) v2.1.2, 2.1.2",
    "4.2, Acme for PKCS#11 v2.40, 4.2"
  })
  void versionIsTheRelease(String stated, String info, String release) {
    assertThat(ProviderVersion.of(new Provider("Any", stated, info) {})).isEqualTo(release);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ACCP", "Conscrypt"})
  void nativeProviderStatesItsRelease(String name) {
    CryptoProvider provider = CryptoProvider.named(name);
    provider.unavailable().ifPresent(Assumptions::abort);

    assertThat(ProviderVersion.of(provider.members().get(0))).matches("2\\.\\d+\\.\\d+");
  }

  @Test
  void selfCheckCatchesAWrongKeyPair() throws Exception {
    List<RsaKey> keys = TestKeys.of(1024, null);
    KeyPair mixed = new KeyPair(keys.get(0).publicKey(JDK), keys.get(1).privateKey(JDK));

    assertThatThrownBy(() -> CrossCheck.keyPair(JDK, mixed, 1024))
        .hasMessageContaining("do not match");
    assertThatThrownBy(() -> CrossCheck.keyPair(JDK, mixed, 2048))
        .hasMessageContaining("it made 1024");
  }

  @ParameterizedTest
  @CsvSource({"1024,80", "2048,112", "3072,128", "4096,152"})
  void shippedKeysAreDistinctAndOfTheirSize(int bits, int security) throws Exception {
    List<RsaKey> keys = TestKeys.of(bits, null);

    assertThat(TestKeys.areShipped(bits)).isTrue();
    assertThat(keys)
        .extracting(key -> key.numbers().getModulus().bitLength())
        .hasSize(TestKeys.PER_SIZE)
        .containsOnly(bits);
    assertThat(keys).extracting(key -> key.numbers().getModulus()).doesNotHaveDuplicates();
    assertThat(keys)
        .extracting(key -> key.numbers().getPublicExponent().intValue())
        .containsOnly(65537);
    assertThat(RsaSizes.securityBits(bits)).isEqualTo(security);
  }

  @Test
  void otherSizesComeOutTheSameEveryTime(@TempDir Path cache) throws Exception {
    assertThat(TestKeys.of(768, cache).get(3).numbers().getModulus())
        .isEqualTo(TestKeys.of(768, null).get(3).numbers().getModulus());
  }

  private static RsaKey key(int bits) throws Exception {
    return TestKeys.of(bits, null).get(0);
  }
}
