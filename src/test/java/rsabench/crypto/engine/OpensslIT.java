package rsabench.crypto.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.crypto.scheme.Signing;
import rsabench.support.Engines;

/** Three-prime keys between our engine and the real {@code openssl}. */
class OpensslIT {
  private static final byte[] MESSAGE = "three primes".getBytes(UTF_8);
  private static final String OAEP =
      " -inkey key.pem -pkeyopt rsa_padding_mode:oaep -pkeyopt rsa_oaep_md:sha256 -pkeyopt"
          + " rsa_mgf1_md:sha256";
  private static final String PSS =
      "dgst -sha256 -sigopt rsa_padding_mode:pss -sigopt rsa_pss_saltlen:32";

  @TempDir Path folder;

  @Test
  void opensslAcceptsOurKey() throws Exception {
    MultiPrimeKey key = MultiPrimeKey.testKeys(2048, 3, null).get(0);
    Files.write(folder.resolve("key.der"), Pkcs1Keys.toPkcs1(key));
    openssl("rsa -inform DER -in key.der -out key.pem");
    assertThat(new String(openssl("rsa -in key.pem -check -noout"), UTF_8)).contains("RSA key ok");
    exchange(key);
  }

  @Test
  void weAcceptItsKey() throws Exception {
    openssl(
        "genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:2048 -pkeyopt rsa_keygen_primes:3 -out"
            + " key.pem");
    exchange(Pkcs1Keys.fromPkcs8(openssl("pkcs8 -topk8 -nocrypt -in key.pem -outform DER")));
  }

  private void exchange(MultiPrimeKey key) throws Exception {
    PaddedEngine engine = Engines.of(key);
    Files.write(folder.resolve("message"), MESSAGE);
    Files.write(folder.resolve("sealed"), engine.encryptor(RsaPadding.OAEP).apply(MESSAGE));
    Files.write(folder.resolve("signature"), engine.signer().apply(MESSAGE));
    assertThat(key.factors()).hasSize(3);
    assertThat(openssl("pkeyutl -decrypt -in sealed" + OAEP)).isEqualTo(MESSAGE);
    assertThat(
            engine.decryptor(RsaPadding.OAEP).apply(openssl("pkeyutl -encrypt -in message" + OAEP)))
        .isEqualTo(MESSAGE);
    assertThat(new String(openssl(PSS + " -prverify key.pem -signature signature message"), UTF_8))
        .contains("Verified OK");
    assertThat(
            Signing.PSS
                .on(CryptoProvider.JDK)
                .verifier(key.publicKey(CryptoProvider.JDK))
                .accepts(MESSAGE, openssl(PSS + " -sign key.pem message")))
        .isTrue();
  }

  private byte[] openssl(String arguments) throws Exception {
    Process process;
    try {
      process =
          new ProcessBuilder(("openssl " + arguments).split(" "))
              .directory(folder.toFile())
              .redirectError(folder.resolve("errors").toFile())
              .start();
    } catch (IOException absent) {
      return abort("openssl is not installed");
    }
    byte[] out = process.getInputStream().readAllBytes();
    assertThat(process.waitFor()).as(Files.readString(folder.resolve("errors"))).isZero();
    return out;
  }
}
