package rsabench.crypto.provider;

import static rsabench.text.Sentences.say;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import rsabench.measure.process.ChildProcess;

/** Loads a native provider in a JVM of its own first, since a library can abort its process. */
public final class NativeTrial {
  private static final String SURVIVED = "rsabench-survived";
  private static final Duration TIMEOUT = Duration.ofMinutes(2);

  private static final List<String> FLAGS =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-XX:+SuppressFatalErrorMessage",
          "-XX:-CreateCoredumpOnCrash",
          "--enable-native-access=ALL-UNNAMED");

  private static volatile boolean enabled;

  private NativeTrial() {}

  /** For the main process. A fork's death is reported as its case's failure. */
  public static void enable() {
    enabled = true;
  }

  /** Takes the provider's label. */
  public static void main(String[] args) {
    CryptoProvider.named(args[0]).members();
    System.out.println("\n" + SURVIVED);
  }

  /** Why loading it would end this process, if so. */
  static Optional<String> abort(String label) {
    if (!enabled) {
      return Optional.empty();
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(FLAGS);
    // Those that say which library is loaded, and from where.
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.matches(
          "os\\.(name|arch)|java\\.(io\\.tmpdir|library\\.path)|(com\\.amazon|org\\.conscrypt)\\..*")) {
        command.add("-D" + name + "=" + System.getProperty(name));
      }
    }
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), NativeTrial.class.getName(), label));
    try {
      String output = ChildProcess.run(command, TIMEOUT).output();
      return output.contains(SURVIVED)
          ? Optional.empty()
          : Optional.of(say("providers/aborts", ChildProcess.cause(output)));
    } catch (TimeoutException e) {
      return Optional.of("its native code hangs the JVM that loads it. Choose another provider");
    } catch (IOException cannotTry) {
      return Optional.empty();
    }
  }
}
