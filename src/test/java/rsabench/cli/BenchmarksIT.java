package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.support.FakeProcesses;
import rsabench.support.InProcessLauncher;
import rsabench.support.Outcome;

/**
 * Every benchmark class and native provider, set up, checked and called by JMH, under the real
 * commands.
 */
class BenchmarksIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "rsa --bits 1024 --provider JDK --only Oaep|Pss;4",
        "rsa --bits 1024 --provider BC --only Oaep|Pss;4",
        "cold --bits 1024 --provider ACCP --only importPrivate$;1",
        "cold --bits 2048 --provider Conscrypt --only First;1",
        "cold --bits 1024 --provider BC --only Usage.sign --param usage=no-crt;1",
        "multi-prime --bits 1024 --provider JDK --only sign|keygen --param primes=3;5",
        "multi-prime --bits 1024 --provider JDK --only encrypt --param primes=4;2",
        "parallel --bits 1024 --provider BC --param workers=2 --param primes=3;6",
        "signatures --provider BC --param algorithm=ML-DSA-44;3",
        "key-exchange --provider BC --only crypt --param algorithm=ML-KEM-768;2",
        "ciphers --provider JDK --param algorithm=ChaCha20-Poly1305 --param messageBytes=64;2",
        "hybrid --provider JDK --param algorithm=RSA-1024 --param rekeyEvery=10;3"
      })
  void suiteMeasuresAndAnswers(String line, int cases) throws Exception {
    String provider = line.replaceAll(".*--provider (\\w+).*", "$1");
    Assumptions.assumeTrue(CryptoProvider.named(provider).unavailable().isEmpty());
    FakeProcesses processes = new FakeProcesses();
    processes.launchers = jvm -> new InProcessLauncher();

    Outcome run =
        Cli.on(processes, "run " + line + " --profile quick --out", folder.resolve("run"))
            .succeeded();

    assertThat(run.out()).contains("The answer");
    assertThat(Cli.cases(folder.resolve("run"))).hasSize(cases);
  }
}
