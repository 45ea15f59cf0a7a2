package rsabench.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rsabench.support.Jar;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Runs;
import rsabench.support.Tools;
import rsabench.trial.FailingProvider;

/** The jar runs wherever Java does, or says what stands in the way. */
class PlatformsIT {
  private static final String TINY = "--only Pss.verify --bits 1024 --profile quick --out run";

  @TempDir Path folder;

  @Test
  void runsWithoutJnaAndKeepsTheUsersHeapButNotTheDebuggersPort() throws Exception {
    int port;
    try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    String debugger =
        "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=localhost:" + port;

    Outcome run =
        run(
                Map.of("JAVA_TOOL_OPTIONS", debugger),
                "-Djna.nounpack=true -Djna.nosys=true -Xms96m -Dcom.sun.management.jmxremote"
                    + " -Djava.net.preferIPv6Addresses=true",
                "rsa --provider SunRsaSign " + TINY)
            .succeeded();

    assertThat(run.err())
        .contains("Forks run without -agentlib:jdwp, -Dcom.sun.management.jmxremote");
    assertThat(Json.read(folder.resolve("run/run.json")).get("environment").text("cpu"))
        .isNotBlank();
    assertThat(Files.readString(folder.resolve("run/jmh.json")))
        .containsSubsequence("-Xms64m", "-Xms96m")
        .doesNotContain("-Xmx64m", "jdwp", "jmxremote");
  }

  @Test
  void errorInALoadForkWithTheUsersHeapIsReportedWithItsCause() throws Exception {
    ToolProvider jar = ToolProvider.findFirst("jar").orElseThrow();
    for (Class<?> each : List.of(FailingProvider.class, FailingProvider.Signer.class)) {
      Path file = folder.resolve("own.jar");
      String name = each.getName().replace('.', '/') + ".class";
      String action = Files.exists(file) ? "uf" : "cf";
      jar.run(System.out, System.err, action, file.toString(), "-C", "target/test-classes", name);
    }

    Outcome run =
        run(
            Map.of(),
            "-Xms300m",
            "load --provider-jar own.jar --timeout 10m --provider "
                + FailingProvider.class.getName());

    assertThat(run.code()).as(run.err()).isEqualTo(1);
    assertThat(run.err()).contains("InternalError: the card fell out");
  }

  @Test
  void runWhoseForksSkipEveryCaseIsRefusedWithTheReason() throws Exception {
    assumeTrue(Runtime.version().feature() < 24, "this JDK has ML-DSA");

    Jar.run(
            folder,
            "run",
            "signatures",
            "--java",
            System.getProperty("java.home"),
            "--provider=SunRsaSign",
            "--param=algorithm=ML-DSA-44",
            "--only=verify",
            "--profile=quick")
        .assertRefused("None of the chosen cases can be measured. SunRsaSign has no ML-DSA");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
  void libraryThatAbortsItsProcessIsReportedAsUnusable() throws Exception {
    // The system's loader crashes on a library that is cut short.
    try (ZipFile jar = new ZipFile(Jar.FILE.toFile())) {
      String real = "META-INF/native/libconscrypt_openjdk_jni-linux-x86_64.so";
      Files.write(
          folder.resolve("libconscrypt_openjdk_jni-linux-ppcle_64.so"),
          jar.getInputStream(jar.getEntry(real)).readNBytes(8192));
    }

    for (String command : List.of("--version", "list")) {
      assertThat(
              run(Map.of(), "-Dos.arch=ppc64le -Djava.library.path=.", command).succeeded().words())
          .contains("Conscrypt does not load here: its native code aborts", "BC 1.");
    }
  }

  @Test
  void runtimeThatLacksModulesIsRefusedWithTheirNames() throws Exception {
    ToolProvider jlink = ToolProvider.findFirst("jlink").orElseThrow();
    Path small = folder.resolve("small");
    Tools.require(
        jlink.run(System.out, System.err, "--add-modules=java.logging", "--output=" + small) == 0,
        "jlink with the JDK's modules");

    Process process =
        new ProcessBuilder(small.resolve("bin/java").toString(), "-jar", Jar.FILE.toString())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();

    assertThat(process.inputReader().lines())
        .singleElement()
        .asString()
        .contains("--add-modules", "java.management", "jdk.unsupported");
    assertThat(process.waitFor()).isEqualTo(2);
    Cli.run("run", "--java", small)
        .assertRefused("--add-modules java.management,jdk.management,jdk.unsupported");
  }

  @Test
  void consoleGetsItsOwnEncodingOrElsePlainLetters() throws Exception {
    Path results =
        Runs.save(
            folder.resolve("run"),
            List.of(Runs.rsa("Pss.sign", 1024, "BC")),
            3,
            (id, fork, turn) -> 5);
    for (Map.Entry<String, String> page : Map.of("cp437", "(æs)", "cp866", "(us)").entrySet()) {
      Jar jar =
          Jar.start(
              folder,
              List.of("-Dsun.stdout.encoding=" + page.getKey()),
              "report",
              results,
              "--format=md");

      assertThat(jar.process().waitFor()).isZero();
      assertThat(Files.readString(jar.out(), ISO_8859_1)).contains(page.getValue());
    }
  }

  private Outcome run(Map<String, String> environment, String flags, String line) throws Exception {
    return Jar.start(folder, environment, List.of(flags.split(" ")), (Object[]) line.split(" "))
        .finish();
  }
}
