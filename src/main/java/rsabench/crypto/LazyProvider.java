package rsabench.crypto;

import java.security.Provider;
import java.security.Security;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads a JCA provider on first use: that can take half a second, and a native one can fail. */
public final class LazyProvider {
  private final Callable<Provider> loader;
  private @Nullable Provider provider;
  private String failure = "";

  LazyProvider(Callable<Provider> loader) {
    this.loader = loader;
  }

  static LazyProvider builtIn(String name) {
    return new LazyProvider(
        () -> Objects.requireNonNull(Security.getProvider(name), "this JDK has no " + name));
  }

  synchronized Optional<Provider> provider() {
    if (provider == null && failure.isEmpty()) {
      try {
        provider = loader.call();
      } catch (Exception | LinkageError e) {
        failure =
            Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
                .reduce(e, (outer, inner) -> inner)
                .toString();
      }
    }
    return Optional.ofNullable(provider);
  }

  synchronized String failure() {
    return failure;
  }
}
