package rsabench.crypto.credentials;

import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.security.auth.login.FailedLoginException;
import javax.security.auth.login.LoginException;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.jspecify.annotations.Nullable;
import rsabench.crypto.provider.ForkSecret;
import rsabench.crypto.provider.Refusals;
import rsabench.crypto.provider.Token;
import rsabench.results.BadInputException;
import rsabench.results.run.KeyFacts;
import rsabench.results.store.ResultFiles;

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
      Token opened = logIn(token, pin, secrets);
      if (key != null && onToken) {
        loaded = keyOn(opened, key.substring(ON_TOKEN.length()));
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

  /** The one login that tries the PIN, before any fork starts. Adds what forks need for theirs. */
  private static Token logIn(Path file, Supplier<String> pin, Map<String, String> secrets) {
    try (BufferedReader text = ResultFiles.open(file)) {
      String configuration = text.lines().collect(Collectors.joining("\n"));
      secrets.putAll(ForkSecret.TOKEN_CONFIGURATION.holding(configuration));
      return Token.open(configuration, () -> kept(pin.get(), secrets));
    } catch (IOException e) {
      throw BadInputException.cannot("read", file, e);
    } catch (FailedLoginException e) {
      throw new BadInputException(say("credentials/wrong-pin"), e);
    } catch (LoginException e) {
      throw e.getCause() instanceof BadInputException noPin
          ? noPin
          : new BadInputException("The token refused the login: " + Refusals.words(e) + ".", e);
    } catch (RuntimeException e) {
      throw new BadInputException(say("credentials/token-not-opened", file, Refusals.words(e)), e);
    }
  }

  private static LoadedKey keyOn(Token token, String alias) {
    try {
      List<String> aliases = token.aliases();
      if (!aliases.contains(alias)) {
        throw refusal("credentials/not-on-token", alias, String.join(", ", aliases));
      }
      byte[] encoded = token.pair(alias).getPublic().getEncoded();
      return LoadedKey.of(SubjectPublicKeyInfo.getInstance(encoded), ON_TOKEN + alias)
          .with(KeyFacts.Source.TOKEN, ForkSecret.TOKEN_ALIAS.holding(alias));
    } catch (IOException | GeneralSecurityException e) {
      throw new BadInputException("The token's keys cannot be read: " + Refusals.words(e) + ".", e);
    }
  }

  private static String kept(String pin, Map<String, String> secrets) {
    // Such a PIN is surely wrong, and would use up a try.
    if (pin.isEmpty() || pin.contains("\uFFFD")) {
      throw refusal("credentials/pin-not-tried", pin.isEmpty());
    }
    secrets.putAll(ForkSecret.TOKEN_PIN.holding(pin));
    return pin;
  }
}
