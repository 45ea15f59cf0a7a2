package rsabench.crypto.provider;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.AuthProvider;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.Security;
import java.security.cert.Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.security.auth.callback.PasswordCallback;
import javax.security.auth.login.LoginException;
import org.jspecify.annotations.Nullable;

/** A PKCS#11 token that this process has logged in to, through the JDK's SunPKCS11. */
public final class Token {
  /** Last, where it outranks the user's lines: many a vendor's file stores every new key. */
  private static final String STORE_NOTHING = "\nattributes(*,*,*) = {\nCKA_TOKEN = false\n}\n";

  private static @Nullable Token opened;

  private final AuthProvider provider;

  private Token(AuthProvider provider) {
    this.provider = provider;
  }

  /**
   * Tries the PIN once, and asks for it only if the token wants one. From then on this is the token
   * behind {@link CryptoProvider#TOKEN}.
   */
  public static synchronized Token open(String configuration, Supplier<String> pin)
      throws LoginException {
    Provider unconfigured =
        requireNonNull(Security.getProvider("SunPKCS11"), "this JDK has no SunPKCS11");
    // Given inline, a Windows path's \n would be read as the end of a line.
    AuthProvider provider =
        (AuthProvider)
            unconfigured.configure("--" + configuration.replace('\\', '/') + STORE_NOTHING);
    provider.login(
        null, callbacks -> ((PasswordCallback) callbacks[0]).setPassword(pin.get().toCharArray()));
    opened = new Token(provider);
    return opened;
  }

  /**
   * Logs a fork in with the PIN that its run has already tried. If that has stopped working, a file
   * in the run's folder keeps later forks from using up the token's tries.
   */
  public static synchronized void openInFork(@Nullable Path shared)
      throws GeneralSecurityException, IOException {
    Optional<String> configuration = ForkSecret.TOKEN_CONFIGURATION.text();
    if (opened != null || shared == null || configuration.isEmpty()) {
      return;
    }
    Path refused = shared.resolve("login-refused");
    if (Files.exists(refused)) {
      throw new GeneralSecurityException(
          "The token refused an earlier fork's login, so the PIN is not tried again");
    }
    try {
      open(configuration.get(), () -> ForkSecret.TOKEN_PIN.text().orElseThrow());
    } catch (LoginException e) {
      Files.writeString(refused, "");
      throw new GeneralSecurityException("The token refused the login: " + Refusals.words(e), e);
    }
  }

  public static synchronized Token current() {
    return requireNonNull(opened, "it needs the option --pkcs11");
  }

  Provider provider() {
    return provider;
  }

  /** SunPKCS11 shows a private key only if a certificate on the token has the same CKA_ID. */
  public List<String> aliases() throws GeneralSecurityException, IOException {
    KeyStore store = store();
    List<String> aliases = new ArrayList<>();
    for (String alias : Collections.list(store.aliases())) {
      if (store.isKeyEntry(alias) && store.getCertificate(alias) != null) {
        aliases.add(alias);
      }
    }
    return aliases.stream().sorted().toList();
  }

  /** The private half is a handle: its numbers stay on the token. */
  public KeyPair pair(String alias) throws GeneralSecurityException, IOException {
    KeyStore store = store();
    Certificate certificate = store.getCertificate(alias);
    if (certificate == null || !(store.getKey(alias, null) instanceof PrivateKey key)) {
      throw new KeyStoreException("The token has no private key '" + alias + "'");
    }
    return new KeyPair(certificate.getPublicKey(), key);
  }

  private KeyStore store() throws GeneralSecurityException, IOException {
    KeyStore store = KeyStore.getInstance("PKCS11", provider);
    store.load(null, null);
    return store;
  }
}
