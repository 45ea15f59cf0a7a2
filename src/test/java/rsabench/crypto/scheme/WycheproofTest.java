package rsabench.crypto.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.X509EncodedKeySpec;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.crypto.spec.PSource;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import rsabench.crypto.key.RsaKey;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.support.Json;
import rsabench.support.Shared;

/** Published vectors, through the objects that the benchmarks time. */
public class WycheproofTest {
  static Stream<Arguments> providersAndSizes() {
    return SchemesTest.providers()
        .flatMap(provider -> Stream.of(2048, 3072, 4096).map(bits -> Arguments.of(provider, bits)));
  }

  @ParameterizedTest
  @MethodSource("providersAndSizes")
  void oaepOpensExactlyTheValidCiphertexts(CryptoProvider provider, int bits) throws Exception {
    SchemesTest.assumeCiphersOf(provider);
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
  @MethodSource("providersAndSizes")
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

  public interface Attempt {
    boolean succeeds(Json test) throws GeneralSecurityException;
  }

  public static void check(Json group, Predicate<Json> applies, Attempt attempt) {
    List<Json> tests = group.get("tests").items().stream().filter(applies).toList();
    assertThat(tests).extracting(test -> test.text("result")).contains("valid", "invalid");
    for (Json test : tests) {
      boolean accepted;
      try {
        accepted = attempt.succeeds(test);
      } catch (GeneralSecurityException | RuntimeException refused) {
        accepted = false;
      }
      assertThat(accepted ? "valid" : "invalid")
          .as("vector " + test.number("tcId") + " " + test.text("comment"))
          .isEqualTo(test.text("result"));
    }
  }

  public static List<Json> groups(String file) throws IOException {
    List<Json> groups = Json.read(Shared.data("wycheproof/" + file)).get("testGroups").items();
    assertThat(groups).isNotEmpty();
    return groups;
  }

  public static byte[] bytes(Json object, String field) {
    return HexFormat.of().parseHex(object.text(field));
  }
}
