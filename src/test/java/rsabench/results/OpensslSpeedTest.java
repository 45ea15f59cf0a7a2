package rsabench.results;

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
  void takesTheRatesOfRsaAndEcdsaAndNoOtherTable() throws IOException {
    assertThat(
            read(
                """
                version: 3.3.0
                                   sign    verify    encrypt   decrypt   sign/s verify/s  encr./s  decr./s
                rsa  2048 bits 0.001000s 0.000030s 0.000031s 0.001100s   1000.1  33000.2  32000.3    900.4
                dsa 2048 bits 0.000400s 0.000300s   2500.0   3300.0
                 256 bits ecdsa (nistp256)   0.0000s   0.0001s  40000.5  12000.6
                 256 bits ecdh (nistp256)   0.0001s  15000.0
                                   keygen     signs    verify keygens/s    sign/s  verify/s
                          rsa2048 0.050000s 0.001000s 0.000030s      20.0    1000.0   33000.0
                """))
        .containsExactly(
            "openssl.rsa.sign {bits=2048} 1000.1 ops/s",
            "openssl.rsa.verify {bits=2048} 33000.2 ops/s",
            "openssl.rsa.encrypt {bits=2048} 32000.3 ops/s",
            "openssl.rsa.decrypt {bits=2048} 900.4 ops/s",
            "openssl.ecdsa.sign {curve=nistp256} 40000.5 ops/s",
            "openssl.ecdsa.verify {curve=nistp256} 12000.6 ops/s");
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
        .assertRefused("no RSA or ECDSA table");
  }
}
