package rsabench.crypto.provider;

import static rsabench.text.Sentences.say;

import java.security.Provider;
import java.security.Security;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Loads a JCA provider on first use: that can take half a second, and a native one can fail. */
public final class LazyProvider {
  private final Callable<Provider> loader;
  private final @Nullable String nativeLabel;
  private final String elsewhere;
  private @Nullable Provider provider;
  private String failure = "";

  public LazyProvider(Callable<Provider> loader) {
    this(loader, null, "");
  }

  /** A bundled one with native code, and what to do where the jar has none for the platform. */
  LazyProvider(Callable<Provider> loader, @Nullable String nativeLabel, String elsewhere) {
    this.loader = loader;
    this.nativeLabel = nativeLabel;
    this.elsewhere = elsewhere;
  }

  static LazyProvider builtIn(String name) {
    return new LazyProvider(
        () -> Objects.requireNonNull(Security.getProvider(name), "this JDK has no " + name));
  }

  synchronized Optional<Provider> provider() {
    if (provider == null && failure.isEmpty() && nativeLabel != null) {
      failure = NativeTrial.abort(nativeLabel).orElse("");
    }
    if (provider == null && failure.isEmpty()) {
      try {
        provider = loader.call();
      } catch (Exception | LinkageError e) {
        failure = explain(Refusals.words(e), elsewhere);
      }
    }
    return Optional.ofNullable(provider);
  }

  synchronized String failure() {
    return failure;
  }

  /** The cause and the remedy, from what the system's loader said. */
  static String explain(String words, String elsewhere) {
    String brief = words.replaceFirst("(java\\.library\\.path): .*", "$1");
    if (words.matches("(?is).*(noexec|failed to map segment|operation not permitted).*")) {
      return say("providers/noexec", brief);
    }
    if (words.matches("(?is).*(glibc|ld-linux|error relocating|libstdc\\+\\+).*")) {
      return say("providers/no-glibc", brief);
    }
    String platform = System.getProperty("os.name") + " " + System.getProperty("os.arch");
    return elsewhere.isEmpty()
        ? words
        : say("providers/other-platform", platform, elsewhere, brief);
  }
}
