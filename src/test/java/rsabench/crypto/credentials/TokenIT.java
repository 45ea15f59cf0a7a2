package rsabench.crypto.credentials;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.cli.Cli;
import rsabench.support.Jar;
import rsabench.support.Json;
import rsabench.support.Leaks;
import rsabench.support.Outcome;
import rsabench.support.Tools;

/** The packaged jar on a real SoftHSM2 token. */
@Tag(Jar.THIRD_PARTY)
class TokenIT {
  private static final String PIN = "pin-83920174";
  private static final Path LIBRARY = Path.of("/usr/lib/softhsm/libsofthsm2.so");

  /** As many a vendor's, it would store every new key. */
  private static final String CONFIGURATION =
      """
      name = Test
      library = %s
      slotListIndex = 0
      attributes(*,CKO_PRIVATE_KEY,*) = {
        CKA_TOKEN = true
        CKA_SENSITIVE = true
        CKA_EXTRACTABLE = false
      }
      """;

  @TempDir static Path home;
  private static Tools tools;
  private static String objects;

  @TempDir Path folder;

  @BeforeAll
  static void makeToken() throws Exception {
    Tools.require(Files.exists(LIBRARY), "Debian's softhsm2");
    Path settings =
        Files.writeString(
            home.resolve("softhsm2.conf"),
            "directories.tokendir = " + Files.createDirectory(home.resolve("tokens")));
    tools = new Tools(home, Map.of("SOFTHSM2_CONF", settings.toString()));
    Files.writeString(
        home.resolve("token.cfg"), String.format(Locale.ROOT, CONFIGURATION, LIBRARY));
    tools.run("softhsm2-util", "--init-token --free --label test --so-pin 12345678 --pin " + PIN);
    tools.run(
        Tools.KEYTOOL,
        "-genkeypair -keyalg RSA -keysize 2048 -alias signer -dname CN=signer -keystore NONE"
            + " -storetype PKCS11 -addprovider SunPKCS11 -providerarg token.cfg -storepass "
            + PIN);
    objects = objects();
    assertThat(objects).containsPattern("Access: +sensitive").doesNotContain(", extractable");
  }

  @AfterEach
  void tokenIsAsItWas() throws Exception {
    assertThat(objects().lines()).containsExactlyInAnyOrderElementsOf(objects.lines().toList());
  }

  @Test
  @Tag(Jar.EACH_JDK)
  void signsWithASensitiveKeyAndLeaksNothing() throws Exception {
    Outcome run =
        Leaks.finishWithout(
                start(
                    Leaks.recording(folder),
                    PIN,
                    "token.cfg",
                    "--key pkcs11:signer --only Pss.sign|Oaep.decrypt --out run"),
                folder,
                PIN.getBytes(UTF_8))
            .succeeded();

    assertThat(run.words())
        .contains("PSS sign on your HSM or other token (PKCS11) takes", "SunPKCS11 has no OAEP");
    assertThat(folder.resolve("run/report.txt"))
        .content()
        .contains("RSA-2048 with the exponent 65537, on the token");
    assertThat(run.err())
        .containsPattern("stood in for yours in 2 cases: .*SunRsaSign; .*SunRsaSign\\. ");
    assertThat(Json.read(folder.resolve("run/run.json")).get("key").text("fingerprint"))
        .hasSize(64);
  }

  @Test
  void sessionKeysAreNotStoredEvenIfTheRunIsInterrupted() throws Exception {
    Jar run = start(PIN, "token.cfg", "--provider PKCS11 --bits 1024 --only keygen|Pss --out run");
    Jar.await(() -> !run.process().isAlive() || Files.readString(run.err()).contains("Pss.verify"));
    run.process().destroy();
    assertThat(run.finish().err()).contains("Stopped");

    assertThat(Cli.cases(folder.resolve("run")))
        .extracting(each -> each.text("servedBy"))
        .hasSize(2)
        .allMatch(name -> name.startsWith("SunPKCS11-Test"));
  }

  @Test
  void wrongPinIsTriedOnceAndAnEmptyOneNever() throws Exception {
    Optional<Path> spy;
    try (Stream<Path> found =
        Files.find(Path.of("/usr/lib"), 2, (file, unused) -> file.endsWith("pkcs11-spy.so"))) {
      spy = found.findFirst();
    }
    Tools.require(spy.isPresent(), "Debian's opensc");
    Files.writeString(
        home.resolve("spy.cfg"), String.format(Locale.ROOT, CONFIGURATION, spy.orElseThrow()));

    start("", "spy.cfg", "--out run").finish().assertRefused("not tried", "empty");
    start("wrong-pin", "spy.cfg", "--out run").finish().assertRefused("refused the PIN");

    assertThat(Files.readAllLines(home.resolve("spy.log")))
        .filteredOn(line -> line.endsWith("C_Login"))
        .hasSize(1);
    assertThat(folder.resolve("run")).doesNotExist();
  }

  @Test
  void unknownAliasAndMissingLibraryAreOneSentenceEach() throws Exception {
    Files.writeString(
        home.resolve("absent.cfg"),
        String.format(Locale.ROOT, CONFIGURATION, "/no/such/library.so"));
    Outcome alias = start(PIN, "token.cfg", "--key pkcs11:other").finish();
    Outcome library = start(PIN, "absent.cfg", "--dry-run").finish();

    alias.assertRefused("no key 'other'", "it shows signer");
    library.assertRefused("/no/such/library.so does not exist");
    assertThat(List.of(alias.err(), library.err())).allMatch(text -> text.lines().count() == 1);
  }

  private Jar start(String pin, String configuration, String options) throws IOException {
    return start(List.of(), pin, configuration, options);
  }

  private Jar start(List<String> flags, String pin, String configuration, String options)
      throws IOException {
    Map<String, String> environment = new HashMap<>(tools.environment());
    environment.putAll(
        Map.of(
            "RSA_BENCH_PIN",
            pin,
            "PKCS11SPY",
            LIBRARY.toString(),
            "PKCS11SPY_OUTPUT",
            home.resolve("spy.log").toString()));
    List<Object> line =
        new ArrayList<>(List.of("--pkcs11", home.resolve(configuration), "--profile", "quick"));
    line.addAll(List.of(options.split(" ")));
    return Jar.start(folder, environment, flags, line.toArray());
  }

  private static String objects() throws Exception {
    return tools.run("pkcs11-tool", "--module " + LIBRARY + " --list-objects --login --pin " + PIN);
  }
}
