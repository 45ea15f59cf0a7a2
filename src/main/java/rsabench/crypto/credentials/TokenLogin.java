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
import rsabench.crypto.provider.ForkSecret;
import rsabench.crypto.provider.Refusals;
import rsabench.crypto.provider.Token;
import rsabench.results.BadInputException;
import rsabench.results.run.KeyFacts;
import rsabench.results.store.ResultFiles;

/** The one login that tries a token's PIN, before any fork starts. */
final class TokenLogin {
  private final Map<String, String> secrets = new HashMap<>();
  private final Token token;

  TokenLogin(Path file, Supplier<String> pin) {
    try (BufferedReader text = ResultFiles.open(file)) {
      String configuration = text.lines().collect(Collectors.joining("\n"));
      secrets.putAll(ForkSecret.TOKEN_CONFIGURATION.holding(configuration));
      token = Token.open(configuration, () -> kept(pin.get()));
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

  Map<String, String> secrets() {
    return Map.copyOf(secrets);
  }

  LoadedKey key(String alias) {
    try {
      List<String> aliases = token.aliases();
      if (!aliases.contains(alias)) {
        throw refusal("credentials/not-on-token", alias, String.join(", ", aliases));
      }
      byte[] encoded = token.pair(alias).getPublic().getEncoded();
      return LoadedKey.of(SubjectPublicKeyInfo.getInstance(encoded), "pkcs11:" + alias)
          .with(KeyFacts.Source.TOKEN, ForkSecret.TOKEN_ALIAS.holding(alias));
    } catch (IOException | GeneralSecurityException e) {
      throw new BadInputException("The token's keys cannot be read: " + Refusals.words(e) + ".", e);
    }
  }

  private String kept(String pin) {
    // Such a PIN is surely wrong, and would use up a try.
    if (pin.isEmpty() || pin.contains("\uFFFD")) {
      throw refusal("credentials/pin-not-tried", pin.isEmpty());
    }
    secrets.putAll(ForkSecret.TOKEN_PIN.holding(pin));
    return pin;
  }
}
