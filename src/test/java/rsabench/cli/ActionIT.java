package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rsabench.support.Jar;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Tools;

/** The Action's script, on a shallow clone of a repository whose last commit is a slowdown. */
@DisabledOnOs(OS.WINDOWS)
@Tag(Jar.THIRD_PARTY)
class ActionIT {
  @TempDir Path folder;

  @Test
  void slowdownFailsItsShardAndTheWholeAndNoInputIsRunAsCode() throws Exception {
    Tools git = new Tools(Files.createDirectory(folder.resolve("origin")), Map.of());
    git.run("git", "init -q");
    for (String tokens : List.of("1", "4")) {
      Files.writeString(git.folder().resolve("tokens.txt"), tokens);
      git.run("git", "add .");
      git.run("git", "-c user.name=test -c user.email=test@example.invalid commit -q -m change");
    }
    git.run("git", "clone -q --depth=1 " + git.folder().toUri() + " ../clone");
    Files.createDirectory(folder.resolve("shards"));

    assertThat(action(Map.of("SHARD", "2/2"))).isZero();
    Cli.run("compare", folder.resolve("shards")).assertRefused("shard 1/2 is missing");
    assertThat(action(Map.of("SHARD", "1/2"))).isEqualTo(1);
    assertThat(action(Map.of("BASE", "--upload-pack=touch ran; $(touch ran)"))).isEqualTo(2);

    assertThat(folder.resolve("summary")).content().contains("slower");
    assertThat(folder.resolve("output"))
        .content()
        .contains("suffix=-1", "report=" + folder.resolve("shards"));
    assertThat(folder.resolve("clone/ran")).doesNotExist();
    Outcome whole = Cli.run("compare", folder.resolve("shards"), "--format", "json");
    Json change = whole.cases().get(0);
    assertThat(whole.code()).isEqualTo(1);
    assertThat(List.of(change.text("mode"), change.get("params").text("label")))
        .containsExactly("avgt", "a,b");
    assertThat(change.text("scheduleReason")).startsWith("Whole forks");
    assertThat(change.number("candidateBytesPerCall")).isLessThan(1);
    // The commit alone gives 4. It takes the side's flag, over the annotation's, to give 20.
    assertThat(change.number("ratio")).isGreaterThan(9);
  }

  private int action(Map<String, String> inputs) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(Path.of("scripts", "action.sh").toAbsolutePath().toString())
            .directory(folder.resolve("clone").toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile());
    Map<String, String> environment = builder.environment();
    environment.putAll(inputs);
    // A jar that only points to the benchmarks builds in a moment.
    String classPath = Path.of("target", "test-classes").toUri() + " \n " + Jar.FILE.toUri();
    Files.writeString(folder.resolve("manifest"), "Class-Path: " + classPath + "\n");
    environment.put("MANIFEST", folder.resolve("manifest").toString());
    environment.put("BUILD", "jar cfm b.jar \"$MANIFEST\" tokens.txt");
    environment.put("BUILT_JAR", "b.jar");
    environment.put(
        "OPTIONS",
        "--only Tiny|`>ran`\n--warm-up 200ms --iteration 100ms --candidate-jvm-arg=-Dtokens=100");
    environment.put("RSA_BENCH_JAR", Jar.FILE.toString());
    environment.put("RUNNER_TEMP", folder.resolve("shards").toString());
    environment.put("GITHUB_OUTPUT", folder.resolve("output").toString());
    environment.put("GITHUB_STEP_SUMMARY", folder.resolve("summary").toString());
    // A lock of its own, apart from the other tests'.
    environment.put("JDK_JAVA_OPTIONS", "\"-Djava.io.tmpdir=" + folder + "\"");
    return builder.start().waitFor();
  }
}
