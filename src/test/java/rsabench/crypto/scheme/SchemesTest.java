package rsabench.crypto.scheme;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rsabench.support.BundledProviders.pairs;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.interfaces.RSAKey;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.net.ssl.SSLSession;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.crypto.channel.Aead;
import rsabench.crypto.channel.TlsConnection;
import rsabench.crypto.channel.TlsIdentity;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.key.RsaKey;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.LazyProvider;
import rsabench.crypto.provider.UnsupportedException;

/** Every scheme, between every pair of the providers that offer it. */
class SchemesTest {
  private static final byte[] MESSAGE = "a message of no special length".getBytes(UTF_8);

  static Stream<Arguments> signatures() {
    return crossed(Schemes.SIGNATURES);
  }

  static Stream<Arguments> exchanges() {
    return crossed(Schemes.EXCHANGES);
  }

  static Stream<Arguments> ciphers() {
    return Arrays.stream(Aead.values()).flatMap(aead -> pairs(aead.label(), aead, aead::servedBy));
  }

  @ParameterizedTest
  @MethodSource("signatures")
  void signatureIsAcceptedForItsMessageAloneAndHasItsStatedSize(
      SignatureScheme scheme, CryptoProvider signer, CryptoProvider reader) throws Exception {
    KeyPair pair = scheme.keys().pairs(signer, null).get(0);
    byte[] signature = scheme.signing().on(signer).signer(pair.getPrivate()).apply(MESSAGE);
    Verifier verifier =
        scheme.signing().on(reader).verifier(scheme.keys().imported(reader, pair.getPublic()));
    assertThat(verifier.accepts(MESSAGE, signature)).isTrue();
    assertThat(verifier.accepts(new byte[3], signature)).isFalse();
    assertThat(signature.length - scheme.outputBytes())
        .isBetween(0, scheme.keys().name().startsWith("ECDSA") ? 9 : 0);
    assertThat(barePublicKeyBytes(pair.getPublic())).isEqualTo(scheme.keys().publicKeyBytes());
    assertThat(signer.members()).contains(scheme.servedBy(signer));
  }

  @ParameterizedTest
  @MethodSource("exchanges")
  void bothSidesGetTheSameNewSecret(
      KeyExchange scheme, CryptoProvider sending, CryptoProvider receiving) throws Exception {
    KeyPair pair = scheme.keys().pairs(receiving, null).get(0);
    KeyExchange.Sender sender =
        scheme.mechanism().sender(sending, scheme.keys().imported(sending, pair.getPublic()));
    KeyExchange.Sent sent = sender.send();
    byte[] wire = sent.wire();
    assertThat(scheme.mechanism().receiver(receiving, pair.getPrivate()).apply(wire))
        .isEqualTo(sent.secret())
        .hasSizeGreaterThanOrEqualTo(32);
    assertThat(sender.send().secret()).isNotEqualTo(sent.secret());
    assertThat(scheme.mechanism() instanceof Agreement ? bare(wire) : wire)
        .hasSize(scheme.outputBytes());
    assertThat(barePublicKeyBytes(pair.getPublic())).isEqualTo(scheme.keys().publicKeyBytes());
  }

  @ParameterizedTest
  @MethodSource("ciphers")
  void sealedMessageOpensUnlessAnyPartIsChanged(
      Aead aead, CryptoProvider sealer, CryptoProvider opener) throws Exception {
    byte[] key = new byte[aead.keyBytes()];
    Supplier<byte[]> nonces = aead.nonces();
    byte[] nonce = nonces.get();
    byte[] out = new byte[MESSAGE.length + Aead.MOST_OVERHEAD];
    byte[] sealed = Arrays.copyOf(out, aead.keyed(sealer, key).seal(nonce, MESSAGE, out));
    assertThat(Arrays.copyOf(out, aead.keyed(opener, key).open(nonce, sealed, out)))
        .isEqualTo(MESSAGE);
    assertThatThrownBy(() -> aead.keyed(opener, key).open(nonces.get(), sealed, out))
        .isInstanceOf(GeneralSecurityException.class);
    for (int at : List.of(0, sealed.length - 1)) {
      byte[] changed = sealed.clone();
      changed[at] ^= 1;
      assertThatThrownBy(() -> aead.keyed(opener, key).open(nonce, changed, out))
          .isInstanceOf(GeneralSecurityException.class);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"RSA-1024", "RSA-4096", "ECDSA-P256", "ECDSA-P384"})
  void tlsClientsAndServersOfEveryProviderMeetInFullHandshakes(String algorithm) throws Exception {
    KeyKind keys = Schemes.using(algorithm).keys();
    TlsIdentity identity = TlsIdentity.of(keys, null);
    for (Arguments pair :
        pairs(algorithm, keys, provider -> TlsIdentity.servedBy(provider, keys)).toList()) {
      TlsConnection connection =
          new TlsConnection(
              identity.context((CryptoProvider) pair.get()[1]),
              identity.context((CryptoProvider) pair.get()[2]));
      SSLSession first = connection.reconnect().getSession();
      assertThat(first.getProtocol()).isEqualTo("TLSv1.3");
      assertThat(first.getPeerCertificates()).containsExactly(identity.certificate());
      assertThat(connection.reconnect().getSession()).isNotSameAs(first);
      byte[] longest = new byte[TlsConnection.LONGEST_MESSAGE];
      assertThat(connection.send(longest)).isEqualTo(ByteBuffer.wrap(longest));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1024, 2048, 3072, 4096})
  void unseenKeysAreManyDistinctAndValid(int bits) throws Exception {
    List<RsaKey> keys = TestKeys.unseen(bits, null);
    assertThat(keys)
        .hasSizeGreaterThanOrEqualTo(116)
        .extracting(key -> key.numbers().getModulus())
        .doesNotHaveDuplicates()
        .allMatch(modulus -> modulus.bitLength() == bits);
    RsaKey key = keys.get(115);
    SignatureScheme.pss(bits)
        .check(
            CryptoProvider.BC,
            new KeyPair(key.publicKey(CryptoProvider.BC), key.privateKey(CryptoProvider.BC)));
  }

  @Test
  void providerThatDoesNotLoadSaysWhyAndOffersNothing() {
    CryptoProvider broken =
        new CryptoProvider(
            "Native",
            "",
            List.of(
                new LazyProvider(
                    () -> {
                      throw new UnsatisfiedLinkError("wrong CPU");
                    })));
    assertThat(broken.unavailable().orElseThrow()).contains("Native does not load", "wrong CPU");
    assertThatThrownBy(() -> SignatureScheme.pss(2048).servedBy(broken))
        .isInstanceOf(UnsupportedException.class)
        .hasMessageContaining("wrong CPU");
  }

  @Test
  void selfChecksCatchAWrongSecretAndACipherThatAuthenticatesNothing() throws Exception {
    KeyExchange scheme = Schemes.EXCHANGES.named("X25519", Scheme.NO_PADDING);
    CryptoProvider jdk = CryptoProvider.JDK;
    PublicKey key = scheme.keys().pairs(jdk, null).get(0).getPublic();
    assertThatThrownBy(
            () ->
                CrossCheck.exchange(
                    jdk,
                    scheme,
                    key,
                    () -> new KeyExchange.Sent(new byte[1], new byte[32]),
                    wire -> new byte[32]))
        .hasMessageContaining("different secrets");
    Aead aead = Aead.AES_128_GCM;
    assertThatThrownBy(
            () ->
                aead.check(jdk, new byte[16], aead.keyed(jdk, new byte[32]), new byte[12], MESSAGE))
        .isInstanceOf(GeneralSecurityException.class);
  }

  private static Stream<Arguments> crossed(Schemes<?> schemes) {
    return Stream.<Scheme>concat(schemes.of("RSA-2048").stream(), schemes.others().stream())
        .flatMap(scheme -> pairs(scheme.title(), scheme, scheme::servedBy));
  }

  private static int barePublicKeyBytes(PublicKey key) {
    return key instanceof RSAKey rsa
        ? rsa.getModulus().bitLength() / 8
        : bare(key.getEncoded()).length;
  }

  private static byte[] bare(byte[] x509) {
    return SubjectPublicKeyInfo.getInstance(x509).getPublicKeyData().getBytes();
  }
}
