package rsabench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.support.Jar;
import rsabench.support.Tools;

/**
 * Which base the Action's script takes in each kind of checkout, and its comment. Nothing is
 * measured.
 */
@DisabledOnOs(OS.WINDOWS)
@Tag(Jar.THIRD_PARTY)
class ActionBaseIT {
  private static final String GIT = "-c user.name=test -c user.email=test@example.invalid ";

  private final Map<String, String> commits = new HashMap<>();
  private final Map<String, String> environment = new HashMap<>();

  @TempDir Path folder;
  private Tools origin;

  /** A branch leaves main at "fork", has "slow" and "head", and is merged with a later "tip". */
  @BeforeEach
  void makeRepository() throws Exception {
    origin = new Tools(Files.createDirectory(folder.resolve("origin")), Map.of());
    origin.run("git", "init -q -b main");
    commit("fork");
    origin.run("git", "checkout -q -b feature");
    commit("slow");
    commit("head");
    origin.run("git", "checkout -q main");
    commit("tip");
    origin.run("git", "checkout -q -b merge");
    origin.run("git", GIT + "merge -q --no-edit feature");
    Path java = Files.createDirectory(folder.resolve("bin")).resolve("java");
    Files.writeString(java, "#!/bin/sh\necho \"$4 token=$TOKEN\"\nexit 1\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "merge; 'pull_request':{'base':{'sha':'tip'},'head':{'sha':'head'}}; tip",
        "feature; 'pull_request':{'base':{'sha':'tip'},'head':{'sha':'head'}}; fork",
        "feature; 'before':'fork'; fork",
        "feature; 'before':'0000000','repository':{'default_branch':'main'}; fork",
        "merge; 'merge_group':{'base_sha':'tip'}; tip",
        "feature; 'schedule':'daily'; slow"
      },
      quoteCharacter = '`')
  void baseComesFromTheEvent(String branch, String event, String base) throws Exception {
    assertThat(action(branch, event)).isEqualTo(1);
    assertThat(folder.resolve("summary"))
        .content()
        .contains("/" + commits.get(base).substring(0, 7));
  }

  @Test
  void baseIsNeverComparedWithItself() throws Exception {
    assertThat(action("main", "'pull_request':{'base':{'sha':'tip'},'head':{'sha':'head'}}"))
        .isEqualTo(2);
  }

  @Test
  void oneCommentIsKeptUpToDateAndTheBuildNeverSeesTheToken() throws Exception {
    List<String> requests = new CopyOnWriteArrayList<>();
    AtomicReference<String> comment = new AtomicReference<>("{\"body\":\"Looks good\"}");
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/repos/a/b/issues",
        call -> {
          requests.add(
              call.getRequestMethod()
                  + " "
                  + call.getRequestURI().getPath()
                  + " "
                  + call.getRequestHeaders().getFirst("Authorization"));
          if (!call.getRequestMethod().equals("GET")) {
            comment.set(new String(call.getRequestBody().readAllBytes(), UTF_8));
          }
          call.sendResponseHeaders(200, 0);
          call.getResponseBody()
              .write(("[{\"id\":9," + comment.get().substring(1) + "]").getBytes(UTF_8));
          call.close();
        });
    server.start();
    environment.putAll(
        Map.of(
            "TOKEN",
            "t0k",
            "GITHUB_REPOSITORY",
            "a/b",
            "no_proxy",
            "*",
            "GITHUB_API_URL",
            "http://localhost:" + server.getAddress().getPort()));
    try {
      for (int i = 0; i < 2; i++) {
        assertThat(
                action(
                    "merge",
                    "'pull_request':{'number':5,'base':{'sha':'tip'},'head':{'sha':'head'}}"))
            .isEqualTo(1);
      }
    } finally {
      server.stop(0);
    }

    assertThat(requests)
        .filteredOn(request -> !request.startsWith("GET"))
        .containsExactly(
            "POST /repos/a/b/issues/5/comments Bearer t0k",
            "PATCH /repos/a/b/issues/comments/9 Bearer t0k");
    assertThat(comment.get()).contains("token=").doesNotContain("t0k");
  }

  private void commit(String name) throws Exception {
    Files.writeString(origin.folder().resolve(name), name);
    origin.run("git", "add .");
    origin.run("git", GIT + "commit -q -m " + name);
    commits.put(name, origin.run("git", "rev-parse HEAD").strip());
  }

  private int action(String branch, String event) throws Exception {
    Path clone = Files.createTempDirectory(folder, "clone");
    origin.run(
        "git",
        "clone -q --depth=1 -b "
            + branch
            + " "
            + origin.folder().toUri()
            + " ../"
            + clone.getFileName());
    String json = "{" + event + "}";
    for (Map.Entry<String, String> each : commits.entrySet()) {
      json = json.replace(":'" + each.getKey() + "'", ":'" + each.getValue() + "'");
    }
    ProcessBuilder builder =
        new ProcessBuilder(Path.of("scripts", "action.sh").toAbsolutePath().toString())
            .directory(clone.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile());
    builder.environment().putAll(environment);
    builder
        .environment()
        .putAll(
            Map.of(
                "PATH", folder.resolve("bin") + ":" + System.getenv("PATH"),
                "GITHUB_EVENT_PATH",
                    Files.writeString(folder.resolve("event"), json.replace('\'', '"')).toString(),
                "BUILD", "touch b.jar",
                "BUILT_JAR", "b.jar",
                "RSA_BENCH_JAR", Jar.FILE.toString(),
                "RUNNER_TEMP", folder.toString(),
                "GITHUB_OUTPUT", folder.resolve("output").toString(),
                "GITHUB_STEP_SUMMARY", folder.resolve("summary").toString()));
    return builder.start().waitFor();
  }
}
