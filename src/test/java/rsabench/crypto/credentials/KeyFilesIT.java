package rsabench.crypto.credentials;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;
import rsabench.output.document.Warning;
import rsabench.results.BadInputException;
import rsabench.results.run.KeyFacts;
import rsabench.support.Jar;
import rsabench.support.Leaks;
import rsabench.support.Outcome;
import rsabench.support.Tools;

/** Keys as openssl and keytool really write them. */
class KeyFilesIT {
  private static final String PASSWORD = "open-5512-sesame";

  @TempDir static Path keys;
  private static Tools tools;

  @TempDir Path folder;

  @BeforeAll
  static void makeKeys() throws Exception {
    tools = new Tools(keys, Map.of("P", PASSWORD));
    tools.run(
        "openssl",
        "genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:1536 -pkeyopt rsa_keygen_pubexp:3 -out"
            + " rsa.pem");
    tools.run("openssl", "req -new -x509 -key rsa.pem -subj /CN=a -out cert.pem");
    tools.run(
        "openssl",
        "pkcs12 -export -inkey rsa.pem -in cert.pem -name one -passout env:P -out rsa.p12");
  }

  @ParameterizedTest
  @CsvSource({
    "FILE, pkey -in rsa.pem",
    "FILE, pkey -in rsa.pem -text",
    "FILE, pkey -in rsa.pem -aes256 -passout env:P",
    "FILE, pkey -in rsa.pem -outform DER",
    "FILE, rsa -in rsa.pem -traditional",
    "FILE, rsa -in rsa.pem -traditional -aes128 -passout env:P",
    "FILE, rsa -in rsa.pem -traditional -des3 -passout env:P",
    "FILE, pkcs8 -topk8 -in rsa.pem -scrypt -passout env:P",
    "FILE, pkcs8 -topk8 -in rsa.pem -v1 PBE-SHA1-3DES -passout env:P",
    "FILE, pkcs8 -topk8 -in rsa.pem -outform DER -passout env:P",
    "FILE, pkcs8 -topk8 -in rsa.pem -outform DER -nocrypt",
    "FILE, pkcs12 -export -inkey rsa.pem -in cert.pem -passout env:P",
    "FILE, pkcs12 -export -inkey rsa.pem -nocerts -passout pass:",
    "FILE, pkcs12 -in rsa.p12 -passin env:P -nodes",
    "PUBLIC, pkey -in rsa.pem -pubout",
    "PUBLIC, pkey -in rsa.pem -pubout -outform DER",
    "PUBLIC, rsa -in rsa.pem -RSAPublicKey_out",
    "PUBLIC, x509 -in cert.pem -text",
    "PUBLIC, x509 -in cert.pem -outform DER"
  })
  void everyFormOfOneKeyIsThatKey(KeyFacts.Source source, String command) throws Exception {
    tools.run("openssl", command + " -out form");
    assertThat(read("form", null, PASSWORD))
        .isEqualTo(
            new KeyFacts("RSA-1536", 1536, BigInteger.valueOf(3), fingerprint("rsa.pem"), source));
  }

  @ParameterizedTest
  @CsvSource({
    "P256, genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256",
    "P384, ecparam -genkey -name secp384r1",
    "brainpoolP256r1, ecparam -genkey -name brainpoolP256r1",
    "Ed25519, genpkey -algorithm ED25519"
  })
  void curvesAreKnownByTheirNames(String kind, String command) throws Exception {
    tools.run("openssl", command + " -out curve.pem");
    assertThat(read("curve.pem", null, ""))
        .extracting(KeyFacts::kind, KeyFacts::fingerprint)
        .containsExactly(kind, fingerprint("curve.pem"));
  }

  @Test
  void keySavedOnWindowsOrCutFromYamlIsTheSame() throws Exception {
    String text = Files.readString(keys.resolve("rsa.pem"));
    Files.writeString(keys.resolve("windows"), text.replace("\n", "\r\n"), UTF_16);
    Files.writeString(keys.resolve("yaml"), "key: |\n" + text.indent(4));
    assertThat(List.of(read("windows", null, ""), read("yaml", null, "")))
        .containsOnly(read("rsa.pem", null, ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"PKCS12", "JKS"})
  void keyStoreGivesItsOnlyKeyOrTheNamedOne(String type) throws Exception {
    String make =
        String.format(
            Locale.ROOT,
            "-genkeypair -dname CN=a -keystore %1$s -storetype %1$s -storepass %2$s -keypass %2$s"
                + " -alias ",
            type,
            PASSWORD);
    tools.run(Tools.KEYTOOL, make + "first -keyalg RSA -keysize 1024");
    assertThat(read(type, null, PASSWORD).kind()).isEqualTo("RSA-1024");
    tools.run(Tools.KEYTOOL, make + "second -keyalg EC -groupname secp384r1");

    assertThat(read(type, "second", PASSWORD).kind()).isEqualTo("P384");
    assertThatThrownBy(() -> read(type, null, PASSWORD))
        .hasMessageEndingWith("holds several keys; choose with --key-alias from first, second.");
    assertThatThrownBy(() -> read(type, "third", PASSWORD))
        .hasMessageContaining("has no entry 'third'");
    assertThatThrownBy(() -> read(type, "first", "wrong"))
        .hasMessageStartingWith("The password does not open");
  }

  @ParameterizedTest
  @CsvSource({
    "The password does not open, pkey -in rsa.pem -aes256 -passout env:P",
    "The password does not open, rsa -in rsa.pem -traditional -aes256 -passout env:P",
    "two primes, genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:1024 -pkeyopt rsa_keygen_primes:3",
    "a curve that cannot be measured, ecparam -genkey -name secp256k1",
    "'not RSA, EC or Ed25519', genpkey -algorithm X448",
    "holds no key or certificate, req -new -key rsa.pem -subj /CN=a",
    "is damaged, rand 64"
  })
  void whatCannotBeUsedIsRefusedWithTheCause(String cause, String command) throws Exception {
    tools.run("openssl", command.replaceFirst(" ", " -out bad "));
    assertThatThrownBy(() -> read("bad", null, "wrong"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void encryptedKeyIsMeasuredWithItsDigestAndLeaksNothing() throws Exception {
    tools.run("openssl", "pkey -in rsa.pem -aes256 -passout env:P -out locked.pem");
    Jar jar =
        Jar.start(
            folder,
            Map.of("RSA_BENCH_KEY_PASSWORD", PASSWORD),
            Leaks.recording(folder),
            "--key",
            keys.resolve("locked.pem"),
            "--digest",
            "sha384",
            "--provider",
            "BC",
            "--only",
            "sign",
            "--profile",
            "quick",
            "--format",
            "json",
            "--out",
            "run");
    // From the middle of the key's private numbers.
    byte[] secret = Base64.getDecoder().decode(Files.readAllLines(keys.resolve("rsa.pem")).get(8));
    Outcome run = Leaks.finishWithout(jar, folder, PASSWORD.getBytes(UTF_8), secret).succeeded();

    assertThat(run.cases())
        .hasSize(1)
        .extracting(each -> each.get("params").map())
        .containsOnly(
            Map.of(
                "bits",
                "1536",
                "digest",
                "SHA-384",
                "key",
                fingerprint("rsa.pem").substring(0, 12),
                "messageBytes",
                "32",
                "provider",
                "BC"));
    assertThat(run.warningKinds()).doesNotContain(Warning.Kind.TEST_KEY.label());
    Cli.run("run", "--resume", folder.resolve("run")).assertRefused("another --key");
  }

  @Test
  void flagThatDumpsAHeapIsRefusedBeforeTheKeyIsRead() throws Exception {
    Jar.start(folder, List.of("-XX:+HeapDumpOnOutOfMemoryError"), "--key", "absent.pem")
        .finish()
        .assertRefused("-XX:+HeapDumpOnOutOfMemoryError can write a JVM's heap");
  }

  @Test
  @Tag(Jar.EACH_JDK)
  void forksOfJmhsOwnMainDoNotInheritThePassword() throws Exception {
    Jar jar =
        Jar.start(
            folder,
            Map.of("RSA_BENCH_KEY_PASSWORD", PASSWORD),
            Leaks.recording(folder),
            (Object[]) "Pss.verify -f 1 -wi 0 -i 1 -r 10ms -p bits=1024 -p provider=BC".split(" "));

    assertThat(Leaks.finishWithout(jar, folder, PASSWORD.getBytes(UTF_8)).succeeded().out())
        .contains("Run complete");
  }

  @Test
  void certificatePlansThePublicOperationsAlone() {
    assertThat(
            Cli.run(
                    "--key",
                    keys.resolve("cert.pem"),
                    "--provider",
                    "BC",
                    "--dry-run",
                    "--format",
                    "json")
                .succeeded()
                .cases())
        .filteredOn(each -> each.text("status").equals("pending"))
        .extracting(each -> each.text("benchmark"))
        .containsExactly("rsabench.bench.Oaep.encrypt", "rsabench.bench.Pss.verify");
    Cli.run("--key", keys.resolve("cert.pem"), "--bits", "2048")
        .assertRefused("sets the size to 1536 bits");
    Cli.run("run", "ciphers", "--key", keys.resolve("cert.pem"))
        .assertRefused("can use this RSA-1536 key");
  }

  private static KeyFacts read(String file, String alias, String password) {
    return new KeyFile(keys.resolve(file), alias, () -> password).read().facts();
  }

  private static String fingerprint(String file) throws Exception {
    tools.run("openssl", "pkey -pubout -outform DER -out public.der -in " + file);
    return tools.run("openssl", "dgst -sha256 -r public.der").substring(0, 64);
  }
}
