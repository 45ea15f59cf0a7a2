package rsabench.study.advice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import rsabench.cli.Cli;
import rsabench.crypto.scheme.Scheme;
import rsabench.study.policy.Policy;
import rsabench.study.policy.PolicyRule;
import rsabench.study.policy.Use;

class PolicyTest {
  private static final String OWN =
      "use,algorithm,deprecated_after,disallowed_after,source\n"
          + "any,RSA>=3072,2028,2030,\"Süd, rule 4\"\n"
          + "signature,Ed25519,,,\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "nist, SIGNATURE, RSA-1024 PSS, 2026, no",
    "nist, SIGNATURE, RSA-2048 PKCS1, 2030, allowed",
    "nist, SIGNATURE, RSA-4096 PSS, 2031, deprecated",
    "nist, SIGNATURE, RSA-2048 PSS, 2035, deprecated",
    "nist, SIGNATURE, RSA-4096 PSS, 2036, no",
    "nist, SIGNATURE, Ed25519, 2030, allowed",
    "nist, SIGNATURE, ECDSA-P521, 2031, deprecated",
    "nist, SIGNATURE, ECDSA-P521, 2036, no",
    "nist, SIGNATURE, ML-DSA-44, 2036, allowed",
    "nist, SIGNATURE, SLH-DSA-SHA2-128f, 2036, allowed",
    "cnsa2, SIGNATURE, SLH-DSA-SHA2-128f, 2032, no",
    "nist, KEY_ESTABLISHMENT, RSA-2048 PKCS1, 2023, allowed",
    "nist, KEY_ESTABLISHMENT, RSA-2048 PKCS1, 2024, no",
    "nist, KEY_ESTABLISHMENT, RSA-2048 OAEP, 2024, allowed",
    "nist, KEY_ESTABLISHMENT, ECDH-P256, 2036, no",
    "nist, KEY_ESTABLISHMENT, ML-KEM-768, 2036, allowed",
    "bsi, SIGNATURE, RSA-1024 PSS, 2023, no",
    "bsi, SIGNATURE, RSA-2048 PSS, 2023, allowed",
    "bsi, SIGNATURE, RSA-2048 PSS, 2024, no",
    "bsi, SIGNATURE, RSA-2048 PSS, 2030, no",
    "bsi, SIGNATURE, RSA-3072 PSS, 2030, allowed",
    "bsi, SIGNATURE, RSA-3072 PSS, 2035, allowed",
    "bsi, SIGNATURE, RSA-3072 PSS, 2036, no",
    "bsi, SIGNATURE, ML-DSA-65, 2036, conditional",
    "bsi, SIGNATURE, RSA-3072 PKCS1, 2026, no",
    "bsi, KEY_ESTABLISHMENT, RSA-4096 PKCS1, 2026, no",
    "bsi, SIGNATURE, ML-DSA-44, 2026, no",
    "bsi, SIGNATURE, ECDSA-P256, 2035, conditional",
    "bsi, SIGNATURE, ECDSA-P256, 2036, no",
    "bsi, SIGNATURE, ECDSA-brainpoolP256r1, 2035, allowed",
    "bsi, SIGNATURE, ECDSA-brainpoolP256r1, 2036, no",
    "bsi, KEY_ESTABLISHMENT, ECDH-P256, 2031, conditional",
    "bsi, KEY_ESTABLISHMENT, ECDH-brainpoolP384r1, 2031, allowed",
    "bsi, KEY_ESTABLISHMENT, ECDH-brainpoolP384r1, 2032, no",
    "anssi, SIGNATURE, RSA-2048 PKCS1, 2030, conditional",
    "anssi, SIGNATURE, RSA-2048 PKCS1, 2031, no",
    "anssi, KEY_ESTABLISHMENT, RSA-2048 OAEP, 2030, allowed",
    "anssi, KEY_ESTABLISHMENT, RSA-2048 OAEP, 2031, no",
    "anssi, KEY_ESTABLISHMENT, RSA-3072 PKCS1, 2031, conditional",
    "anssi, SIGNATURE, ECDSA-P256, 2031, allowed",
    "anssi, KEY_ESTABLISHMENT, ECDH-brainpoolP256r1, 2031, allowed",
    "anssi, SIGNATURE, ML-DSA-65, 2031, conditional",
    "anssi, KEY_ESTABLISHMENT, ML-KEM-768, 2031, conditional",
    "anssi, SIGNATURE, SLH-DSA-SHA2-128f, 2031, allowed",
    "nist, SIGNATURE, RSA-2048 PKCS1, 2031, deprecated",
    "nist, SIGNATURE, RSA-2048 PKCS1, 2036, no",
    "cnsa2, SIGNATURE, RSA-3072 PKCS1, 2030, deprecated",
    "cnsa2, SIGNATURE, RSA-3072 PKCS1, 2031, no",
    "cabf-tls, SIGNATURE, RSA-2048 PKCS1, 2026, allowed",
    "cabf-tls, SIGNATURE, RSA-2052 PSS, 2026, no",
    "cabf-tls, SIGNATURE, RSA-2056 PSS, 2026, allowed",
    "cabf-tls, SIGNATURE, ECDSA-brainpoolP256r1, 2026, no",
    "cabf-code, SIGNATURE, RSA-3072 PKCS1, 2026, allowed",
    "cabf-code, SIGNATURE, ECDSA-P384, 2026, allowed",
    "bsi, KEY_ESTABLISHMENT, RSA-3072 OAEP, 2031, allowed",
    "bsi, KEY_ESTABLISHMENT, RSA-3072 OAEP, 2032, no",
    "bsi, KEY_ESTABLISHMENT, ECDH-P256, 2032, no",
    "anssi, SIGNATURE, RSA-1024 PSS, 2026, no",
    "anssi, SIGNATURE, RSA-2048 PSS, 2030, allowed",
    "anssi, SIGNATURE, RSA-2048 PSS, 2031, no",
    "anssi, KEY_ESTABLISHMENT, RSA-3072 OAEP, 2031, allowed",
    "cnsa2, SIGNATURE, RSA-2048 PSS, 2026, no",
    "cnsa2, SIGNATURE, RSA-3072 PSS, 2026, conditional",
    "cnsa2, SIGNATURE, RSA-3072 PSS, 2027, deprecated",
    "cnsa2, SIGNATURE, ECDSA-P384, 2030, deprecated",
    "cnsa2, SIGNATURE, ECDSA-P384, 2031, no",
    "cnsa2, SIGNATURE, ML-DSA-65, 2032, no",
    "cnsa2, SIGNATURE, ML-DSA-87, 2032, allowed",
    "cnsa2, KEY_ESTABLISHMENT, ML-KEM-768, 2032, no",
    "cnsa2, KEY_ESTABLISHMENT, ML-KEM-1024, 2032, allowed",
    "cabf-tls, SIGNATURE, RSA-1024 PSS, 2026, no",
    "cabf-tls, SIGNATURE, RSA-2048 PSS, 2040, allowed",
    "cabf-tls, SIGNATURE, ECDSA-P521, 2026, allowed",
    "cabf-tls, SIGNATURE, Ed25519, 2026, no",
    "cabf-tls, SIGNATURE, ML-DSA-87, 2026, no",
    "cabf-code, SIGNATURE, RSA-2048 PSS, 2026, no",
    "cabf-code, SIGNATURE, RSA-3072 PSS, 2026, allowed",
    "cabf-code, KEY_ESTABLISHMENT, RSA-3072 OAEP, 2026, no"
  })
  void builtInPolicyChangesInTheRightYear(
      String policy, Use use, String scheme, int year, String status) {
    assertThat(status(Policy.named(policy), use, scheme, year)).isEqualTo(status);
  }

  static Stream<byte[]> savedForms() {
    return Stream.of(
        OWN.getBytes(UTF_8),
        ("sep=;\n" + OWN.replaceAll(",(?! )", ";")).getBytes(UTF_8),
        ("\uFEFF" + OWN.replaceAll(",(?! )", "\t")).getBytes(StandardCharsets.UTF_16LE),
        ("\uFEFF" + OWN.replace("\n", "\r\n")).getBytes(UTF_8),
        ("\uFEFF" + OWN).getBytes(StandardCharsets.UTF_16LE),
        ("# Ours\n\n" + OWN.replace("\n", ",,\n") + ",,,,,,\n").getBytes(UTF_8),
        OWN.replace("any,RSA>=3072", " ANY , rsa >= 3072 ").strip().getBytes(UTF_8));
  }

  @ParameterizedTest
  @MethodSource("savedForms")
  void ownPolicyReadsTheSameHoweverItWasSaved(byte[] content) throws IOException {
    Policy policy = Policy.named(Files.write(folder.resolve("own.csv"), content).toString());
    assertThat(
            Stream.of(2028, 2029, 2031)
                .map(year -> status(policy, Use.SIGNATURE, "RSA-3072 PSS", year)))
        .containsExactly("allowed", "deprecated", "no");
    assertThat(status(policy, Use.SIGNATURE, "RSA-2048 PSS", 2026)).isEqualTo("no");
    assertThat(policy.rulesFor(Use.SIGNATURE, Use.SIGNATURE.rsa(4096).get(0)).rules())
        .extracting(PolicyRule::source)
        .containsExactly("Süd, rule 4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Ed25519|Ed2519|line 3: algorithm is 'Ed2519'", "Ed25519|ML-KEM|line 3: algorithm",
            "Ed25519|RSA OAEP|line 3: algorithm", "signature|signing|line 3: use is 'signing'",
        "2030|30|line 2: disallowed_after is '30'", "2028|2031|line 2: deprecated_after",
            "source|sauce|line 1: there is no heading 'sauce'",
            "source|use|line 1: the heading 'use' is there twice",
        "Ed25519,,,|Ed25519,2030|line 3: 3 values under 5 headings", ",|:|separated by commas",
            "4\"|4|line 2"
      })
  void mistakeIsRefusedWithItsLine(String right, String wrong, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("own.csv"), OWN.replace(right, wrong));
    Cli.run("advise", "--policy", file, "--dry-run").assertRefused("own.csv", message);
  }

  @Test
  void fileThatIsNotTextIsRefusedForItsHeadings() throws IOException {
    Path file = Files.write(folder.resolve("own.csv"), new byte[] {'P', 'K', 3, 4, 0, -1, -2});
    Cli.run("advise", "--policy", file, "--dry-run")
        .assertRefused("own.csv", "there is no heading");
  }

  @Test
  void joseNameCoversItsPaddingAtEverySize() throws IOException {
    Policy policy =
        Policy.named(
            Files.writeString(folder.resolve("own.csv"), OWN + "signature,rs256,,always,\n")
                .toString());
    assertThat(
            Stream.of("RSA-4096 PKCS1", "RSA-4096 PSS")
                .map(scheme -> status(policy, Use.SIGNATURE, scheme, 2026)))
        .containsExactly("no", "allowed");
  }

  private static String status(Policy policy, Use use, String title, int year) {
    Scheme scheme =
        Stream.concat(
                Stream.of(1024, 2048, 2052, 2056, 3072, 4096)
                    .flatMap(bits -> use.rsa(bits).stream()),
                use.alternatives().stream())
            .filter(each -> each.title().equals(title))
            .findFirst()
            .orElseThrow();
    Policy.SchemeRules rules = policy.rulesFor(use, scheme);
    return rules.allows(year) ? rules.status(year) : "no";
  }
}
