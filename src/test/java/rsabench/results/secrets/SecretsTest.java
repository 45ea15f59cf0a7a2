package rsabench.results.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.cli.Cli;
import rsabench.results.store.ResultFolder;
import rsabench.support.Entry;
import rsabench.support.Outcome;

class SecretsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -Djavax.net.ssl.keyStorePassword=a b -c,d=e | -Djavax.net.ssl.keyStorePassword=***
          -Dhsm.PIN=1234                              | -Dhsm.PIN=***
          -DGITHUB_TOKEN=ghp_1                        | -DGITHUB_TOKEN=***
          -Daws.secretAccessKey=a/b+c                 | -Daws.secretAccessKey=***
          -DapiKey=k                                  | -DapiKey=***
          -Dpassword=***x                             | -Dpassword=***
          -Ddb=postgres://me:p@ss@db/x                | -Ddb=postgres://me:***@db/x
          -Ddb=jdbc:h2:x;USER=me;PASSWORD=s;MODE=y    | -Ddb=jdbc:h2:x;USER=me;PASSWORD=***;MODE=y
          -javaagent:a.jar=port=1,token=s,tags=x      | -javaagent:a.jar=port=1,token=***,tags=x
          -Dopts=user=me password="a b" x=1           | -Dopts=user=me password="***" x=1
          -Dconf={"password":"s","n":1}               | -Dconf={"password":"***","n":1}
          -Dfs.account.key.store=s                    | -Dfs.account.key.store=***
          -Dsonar.login=s                             | -Dsonar.login=***
          -Ddb.creds=me:s                             | -Ddb.creds=***
          -Dtokenizer.threads=4                       | -Dtokenizer.threads=4
          -Dcache.bypass=on                           | -Dcache.bypass=on
          -Dkey.size=2048                             | -Dkey.size=2048
          -Duse.password=false                        | -Duse.password=false
          -XX:MaxInlineLevel=9                        | -XX:MaxInlineLevel=9
          """)
  void masksTheValueAndNothingElse(String flag, String masked) {
    assertThat(Secrets.maskFlags(List.of(flag, masked))).containsExactly(masked, masked);
  }

  @Test
  void masksASecretThatAnExceptionRepeats() {
    assertThat(Secrets.mask("Bad login 'hunter2'", List.of("-Ddb.password=hunter2")))
        .isEqualTo("Bad login '***'");
  }

  @Test
  void nothingThatAReportWritesHoldsASecretOfItsInput(@TempDir Path folder) throws IOException {
    Path input =
        Entry.write(
            folder.resolve("a.json"),
            Entry.timed("a.Db.query", 1, 2)
                .field("jvmArgs", List.of("-Dstore.password=hunter2"))
                .param("url", "https://me:hunter2@db/x")
                .param("dbPassword", "hunter2")
                .param("key", "short"));

    Outcome report = Cli.report(input, "--format", "text", "--out", folder.resolve("out"));

    assertThat(report.words()).contains("password=***", "key=short").doesNotContain("hunter2");
    for (Path file : ResultFolder.files(folder.resolve("out"))) {
      assertThat(new String(Files.readAllBytes(file), UTF_8))
          .as(file.toString())
          .doesNotContain("hunter2");
    }
  }

  @Test
  void leavesTheRestOfASentenceAfterAMaskedValue() {
    String sentence = "They differ (-Dpassword=***), so they are not one run.";
    assertThat(Secrets.mask(sentence)).isEqualTo(sentence);
  }
}
