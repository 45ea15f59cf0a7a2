package rsabench.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Looks for secrets wherever a running command could leave them. */
public final class Leaks {
  private Leaks() {}

  /** Has Flight Recorder write a file into the folder for each JVM. */
  public static List<String> recording(Path folder) {
    return List.of(
        "-XX:StartFlightRecording=dumponexit=true,filename=" + folder, "-Xlog:jfr+startup=off");
  }

  /**
   * Watches the arguments and environments of its processes, and the folder that has its temporary
   * files and {@link #recording}s too.
   */
  public static Outcome finishWithout(Jar jar, Path folder, byte[]... secrets) throws Exception {
    Set<String> seen = new HashSet<>();
    Jar.await(
        () -> {
          for (ProcessHandle child : jar.process().descendants().toList()) {
            // Between fork and exec, a child is still a copy of its parent.
            if (child.info().commandLine().orElse("").contains(" -cp ")) {
              seen.add(child.info().commandLine().orElse(""));
              seen.addAll(contents(Path.of("/proc", Long.toString(child.pid()), "environ")));
            }
          }
          seen.addAll(contents(folder));
          Thread.sleep(300);
          return !jar.process().isAlive();
        });
    seen.addAll(contents(folder));
    assertThat(
            seen.stream()
                .anyMatch(
                    text ->
                        text.startsWith("FLR")
                            && text.contains("ForkedMain")
                            && text.contains(System.getenv("PATH"))))
        .as("a fork's recording, with its environment")
        .isTrue();
    for (byte[] secret : secrets) {
      for (String form : encodings(secret)) {
        assertThat(seen.stream().anyMatch(text -> text.contains(form)))
            .as(form + " leaks")
            .isFalse();
      }
    }
    return jar.finish();
  }

  private static List<String> encodings(byte[] secret) {
    String plain = new String(secret, ISO_8859_1);
    List<String> forms =
        new ArrayList<>(
            List.of(
                plain,
                new String(plain.getBytes(UTF_16LE), ISO_8859_1),
                HexFormat.of().formatHex(secret),
                HexFormat.of().withUpperCase().formatHex(secret)));
    // Inside longer Base64 it can start at any of three places.
    for (int from = 0; from < 3; from++) {
      int whole = (secret.length - from) / 3 * 3;
      forms.add(Base64.getEncoder().encodeToString(Arrays.copyOfRange(secret, from, from + whole)));
    }
    return forms;
  }

  private static List<String> contents(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      List<String> texts = new ArrayList<>();
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        // A recording that is under way grows, and is seen whole at the end.
        if (!file.toString().matches(".*\\.so|.*[/\\\\]\\d{4}(_\\d+){6}[/\\\\].*")) {
          texts.add(Files.readString(file, ISO_8859_1));
        }
      }
      return texts;
    } catch (IOException | UncheckedIOException removedMeanwhile) {
      return Files.isDirectory(folder) ? contents(folder) : List.of();
    }
  }
}
