package rsabench.crypto.provider;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.Provider;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A provider's release, which is not always the version that it states. */
public final class ProviderVersion {
  /** Bouncy Castle states a decimal number: 1.7 for 1.70, and 2.0102 for 2.1.2. */
  private static final Pattern BOUNCY_CASTLE = Pattern.compile("BouncyCastle.* v(\\d[\\w.]*)");

  private ProviderVersion() {}

  public static String of(Provider provider) {
    Matcher described = BOUNCY_CASTLE.matcher(String.valueOf(provider.getInfo()));
    if (described.lookingAt()) {
      return described.group(1);
    }
    // Conscrypt states 1.0 in every release, and keeps the truth in a file beside its classes.
    try (InputStream file = provider.getClass().getResourceAsStream("conscrypt.properties")) {
      if (file == null) {
        return provider.getVersionStr();
      }
      Properties release = new Properties();
      release.load(file);
      return Stream.of("major", "minor", "patch")
          .map(part -> release.getProperty("org.conscrypt.version." + part))
          .collect(Collectors.joining("."));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
