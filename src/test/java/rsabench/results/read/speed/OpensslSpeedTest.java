package rsabench.results.read.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;

class OpensslSpeedTest {
  @TempDir Path folder;

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("speed.txt"), text);
  }

  private List<String> read(String text) throws IOException {
    return Cli.cases(file(text)).stream()
        .map(
            c ->
                c.text("benchmark")
                    + " "
                    + c.get("params").map()
                    + " "
                    + c.number("mean")
                    + " "
                    + c.text("unit"))
        .toList();
  }

  @Test
  void readsEveryPublicKeyTable() throws IOException {
    assertThat(
            read(
"""
version: 3.5.0
                   sign    verify    encrypt   decrypt   sign/s verify/s  encr./s  decr./s
rsa  2048 bits 0.001000s 0.000030s 0.000031s 0.001100s   1000.1  33000.2  32000.3    900.4
dsa 2048 bits 0.000400s 0.000300s   2500.0   3300.0
 256 bits ecdsa (nistp256)   0.0000s   0.0001s  40000.5  12000.6
 256 bits ecdh (prime256v1)   0.0001s  15000.0
 253 bits EC (Ed25519)   0.0000s   0.0001s  20000.0   8000.0
2048 bits ffdh   0.0004s   2508.1
                   keygen    encaps    decaps keygens/s  encaps/s  decaps/s
       ML-KEM-768 0.000050s 0.000025s 0.000040s   20000.0   40000.0   25000.0
                   keygen     signs    verify keygens/s    sign/s  verify/s
          rsa2048 0.050000s 0.001000s 0.000030s      20.0    1000.0   33000.0
"""))
        .containsExactly(
            "openssl.rsa.sign {bits=2048} 1000.1 ops/s",
            "openssl.rsa.verify {bits=2048} 33000.2 ops/s",
            "openssl.rsa.encrypt {bits=2048} 32000.3 ops/s",
            "openssl.rsa.decrypt {bits=2048} 900.4 ops/s",
            "openssl.dsa.sign {bits=2048} 2500.0 ops/s",
            "openssl.dsa.verify {bits=2048} 3300.0 ops/s",
            "openssl.ecdsa.sign {curve=nistp256} 40000.5 ops/s",
            "openssl.ecdsa.verify {curve=nistp256} 12000.6 ops/s",
            "openssl.ecdh.derive {curve=nistp256} 15000.0 ops/s",
            "openssl.eddsa.sign {curve=Ed25519} 20000.0 ops/s",
            "openssl.eddsa.verify {curve=Ed25519} 8000.0 ops/s",
            "openssl.ffdh.derive {bits=2048} 2508.1 ops/s",
            "openssl.kem.keygen {algorithm=ML-KEM-768} 20000.0 ops/s",
            "openssl.kem.encaps {algorithm=ML-KEM-768} 40000.0 ops/s",
            "openssl.kem.decaps {algorithm=ML-KEM-768} 25000.0 ops/s",
            "openssl.signature.keygen {algorithm=rsa2048} 20.0 ops/s",
            "openssl.signature.sign {algorithm=rsa2048} 1000.0 ops/s",
            "openssl.signature.verify {algorithm=rsa2048} 33000.0 ops/s");
  }

  @Test
  void slowRowTakesTheColumnWithMoreDigits() throws IOException {
    assertThat(
            Cli.cases(
                file(
                    "rsa 7680 bits 0.800000s 0.005000s 1.2 200.0\n"
                        + "rsa 15360 bits 7.000000s 0.020000s 0.1 50.0")))
        .extracting(c -> c.number("mean"))
        .containsExactly(1.25, 200.0, 1 / 7.0, 50.0);
  }

  @Test
  void sweepOverMultiIsARunForEachCount() throws IOException {
    String table = "version: 3.0.9\nrsa 2048 bits 0.001000s 0.000033s 1000.0 30000.0\n";
    Path sweep =
        file(
            "Forked child 0\nForked child 1\n"
                + table
                + "Forked child 0\nForked child 1\nForked child 2\nForked child 3\n"
                + table
                + table);

    assertThat(Cli.cases(sweep))
        .extracting(c -> c.number("threads"))
        .containsExactly(2.0, 2.0, 4.0, 4.0, 1.0, 1.0);
    assertThat(Cli.report(sweep).out()).doesNotContain("n/a", "JMH", "fork", "turns");
  }

  @Test
  void repeatedRunsArePooledUnlessTextOrAVersionPartsThem() throws IOException {
    String first = "version: 3.0.9\nrsa 2048 bits 0.001000s 0.000033s 1000.0 30000.0\n";
    String second = first.replace("1000.0", "1100.0");

    assertThat(Cli.cases(file(first + second)).get(0).number("mean")).isEqualTo(1050);
    assertThat(Cli.cases(file(first + "After:\n" + second))).hasSize(4);
    assertThat(Cli.cases(file(first + second.replace("3.0.9", "3.1.0")))).hasSize(4);
  }

  @Test
  void ninthMachineRowIsNamedOnlyWhereOtherRowsTell() throws IOException {
    String ninth = "+F9:2:20.000000:3000.000000:400.000000\n";

    assertThat(read(ninth + ninth.replace("F9", "F10")).get(1)).startsWith("openssl.kem.encaps");
    assertThat(read(ninth + ninth.replace("F9", "F8")).get(1)).startsWith("openssl.signature.sign");
    assertThat(read(ninth).get(1)).startsWith("openssl.kemOrSignature.encapsOrSign");
  }

  @Test
  void readsBssl() throws IOException {
    assertThat(
            read(
"""
Did 2000 RSA 2048 signing operations in 1000000us (2000.0 ops/sec)
Did 60000 RSA 2048 verify (same key) operations in 1000000us (60000.0 ops/sec)
Did 1 RSA 4096 key-gen operations in 8000000us (0.1 ops/sec)
Did 500 Ed25519 signing operations in 10000us (50000.0 ops/sec)
"""))
        .containsExactly(
            "bssl.rsa.sign {bits=2048} 2000.0 ops/s",
            "bssl.rsa.verify {bits=2048} 60000.0 ops/s",
            "bssl.rsa.keygen {bits=4096} 0.125 ops/s",
            "bssl.other {operation=Ed25519 signing} 50000.0 ops/s");
  }

  @Test
  void readsTheMachineReadableFormWithoutTheChildrensOwnLines() throws IOException {
    String text =
        "Forked child 0\n"
            + "Forked child 1\n"
            + "Got: +F2:2:2048:5.0:6.0 from 0\n"
            + "+F2:2:2048:10.500000:12.000000\n"
            + "+F4:3:256:7.000000:8.000000\n";

    assertThat(read(text))
        .hasSize(4)
        .contains(
            "openssl.rsa.sign {bits=2048} 10.5 ops/s",
            "openssl.ecdsa.verify {curve=256 bits, index 3} 8.0 ops/s");
    assertThat(Cli.cases(file(text))).extracting(c -> c.number("threads")).containsOnly(2.0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.001000s 0.000030s 1000.1",
        "0.001000s 0.000030s 1000.1 330",
        "0.1s 0.1s 0.1s 0.1s 10.0 10.0"
      })
  void rowCutShortIsRefused(String row) throws IOException {
    Cli.run("report", file("sign verify sign/s verify/s\nrsa 2048 bits " + row))
        .assertRefused("speed.txt, line 2", "truncated");
  }

  @Test
  void outputWithNeitherTableIsRefused() throws IOException {
    Cli.run("report", file("built on: Monday\nsha256 100.0k\n"))
        .assertRefused("no public-key table");
  }
}
