package rsabench.crypto.scheme;

import static org.assertj.core.api.Assertions.assertThat;
import static rsabench.support.Wycheproof.bytes;
import static rsabench.support.Wycheproof.check;
import static rsabench.support.Wycheproof.groups;

import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.X509EncodedKeySpec;
import javax.crypto.spec.PSource;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rsabench.crypto.key.RsaKey;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.support.BundledProviders;
import rsabench.support.Json;

/** Published vectors, through the objects that the benchmarks time. */
class WycheproofTest {

  @ParameterizedTest
  @MethodSource("rsabench.support.BundledProviders#withRsaSizes")
  void oaepOpensExactlyTheValidCiphertexts(CryptoProvider provider, int bits) throws Exception {
    BundledProviders.assumeCiphersOf(provider);
    for (Json group : groups("rsa_oaep_" + bits + "_sha256_mgf1sha256_test.json")) {
      PrivateKey key = RsaKey.fromPkcs8(bytes(group, "privateKeyPkcs8")).privateKey(provider);
      // ACCP takes no label, and the benchmarks use none.
      check(
          group,
          test -> !provider.label().equals("ACCP") || bytes(test, "label").length == 0,
          test -> {
            byte[] label = bytes(test, "label");
            TimedCall decryptor =
                label.length == 0
                    ? RsaPadding.OAEP.cipher().decryptor(provider, key)
                    : RsaPadding.OAEP
                        .cipher()
                        .decryptor(provider, key, new PSource.PSpecified(label));
            byte[] opened = decryptor.apply(bytes(test, "ct"));
            assertThat(opened).isEqualTo(bytes(test, "msg"));
            return true;
          });
    }
  }

  @ParameterizedTest
  @MethodSource("rsabench.support.BundledProviders#withRsaSizes")
  void pssAcceptsExactlyTheValidSignatures(CryptoProvider provider, int bits) throws Exception {
    for (Json group : groups("rsa_pss_" + bits + "_sha256_mgf1_32_test.json")) {
      PublicKey key =
          RsaKey.factory(provider)
              .generatePublic(new X509EncodedKeySpec(bytes(group, "publicKeyDer")));
      check(
          group,
          test -> true,
          test ->
              Signing.PSS
                  .on(provider)
                  .verifier(key)
                  .accepts(bytes(test, "msg"), bytes(test, "sig")));
    }
  }
}
