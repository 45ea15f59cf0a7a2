package rsabench.crypto.credentials;

import static rsabench.results.BadInputException.refusal;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rsabench.results.BadInputException;
import rsabench.results.run.KeyFacts;

/** A user's key and token, opened: what a run records of them, and what its forks need. */
public final class Credentials {
  public static final Credentials NONE = new Credentials(null, Map.of());

  private static final String ON_TOKEN = "pkcs11:";

  private final @Nullable KeyFacts key;
  private final Map<String, String> secrets;

  private Credentials(@Nullable KeyFacts key, Map<String, String> secrets) {
    this.key = key;
    this.secrets = Map.copyOf(secrets);
  }

  /**
   * Each secret is asked for only if it is needed.
   *
   * @param token SunPKCS11's configuration
   * @param key a file, or {@code pkcs11:ALIAS}
   * @param alias the key's name in a key store
   */
  public static Credentials open(
      @Nullable Path token,
      @Nullable String key,
      @Nullable String alias,
      Supplier<String> pin,
      Supplier<String> password) {
    boolean onToken = key != null && key.startsWith(ON_TOKEN);
    if (onToken && token == null) {
      throw refusal("credentials/no-token", key);
    }
    if (alias != null && (key == null || onToken)) {
      throw new BadInputException("--key-alias needs --key with a PKCS#12 or JKS file.");
    }
    LoadedKey loaded =
        key == null || onToken ? null : new KeyFile(Path.of(key), alias, password).read();
    Map<String, String> secrets = new HashMap<>();
    if (token != null) {
      TokenLogin login = new TokenLogin(token, pin);
      secrets.putAll(login.secrets());
      if (key != null && onToken) {
        loaded = login.key(key.substring(ON_TOKEN.length()));
      }
    }
    if (loaded != null) {
      secrets.putAll(loaded.secrets());
    }
    return new Credentials(loaded == null ? null : loaded.facts(), secrets);
  }

  public @Nullable KeyFacts key() {
    return key;
  }

  /** For forks alone. */
  public Map<String, String> secrets() {
    return secrets;
  }
}
