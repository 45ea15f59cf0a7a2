package rsabench.crypto.provider;

import static rsabench.text.Sentences.say;

import com.amazon.corretto.crypto.provider.AmazonCorrettoCryptoProvider;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.crypto.NoSuchPaddingException;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.conscrypt.Conscrypt;
import rsabench.catalog.Param;
import rsabench.catalog.SkipReason;

/**
 * A provider that can be measured, under the name that the {@code provider} parameter takes. None
 * is installed, and every object is asked for by provider, so none can stand in for another.
 *
 * @param adoption what a program must add to use it; empty if nothing, or if we do not know
 */
public record CryptoProvider(String label, String adoption, List<LazyProvider> loaders) {
  /** Stands for all the JDK's own providers: SunRsaSign has RSA signatures, SunJCE the ciphers. */
  public static final CryptoProvider JDK =
      new CryptoProvider(
          Param.JDK,
          "",
          Stream.of("SunRsaSign", "SunJCE", "SunEC", "SUN", "SunJSSE")
              .map(LazyProvider::builtIn)
              .toList());

  public static final CryptoProvider BC =
      of(
          "BC",
          "a dependency in plain Java, org.bouncycastle:bcprov-jdk18on",
          () -> new BouncyCastleProvider());

  public static final List<CryptoProvider> BUNDLED =
      List.of(
          JDK,
          BC,
          withNativeCode(
              "ACCP",
              "a native dependency for Linux or macOS,"
                  + " software.amazon.cryptools:AmazonCorrettoCryptoProvider",
              "On Linux and macOS, build the jar on this machine or take the release's jar for it",
              CryptoProvider::corretto),
          withNativeCode(
              "Conscrypt",
              "a native dependency for Linux, macOS or Windows,"
                  + " org.conscrypt:conscrypt-openjdk-uber",
              "Choose another provider",
              () -> Conscrypt.newProvider()));

  public static final CryptoProvider TOKEN = of(Param.TOKEN, "", () -> Token.current().provider());

  private static final List<String> JDK_NAMES = List.of("JDK", "SunJCE", "SunEC", "SUN", "SunJSSE");
  private static final Map<Class<?>, CryptoProvider> USERS_OWN = new ConcurrentHashMap<>();

  /** A {@code getInstance} method of the JCA. */
  public interface Lookup<T> {
    T get(String algorithm, Provider provider) throws GeneralSecurityException;
  }

  /** Throws where a provider cannot do what is asked. */
  public interface Requirement {
    void check(CryptoProvider provider) throws GeneralSecurityException;
  }

  /** A bundled provider or the token, in any letter case, or else a class in the user's jars. */
  public static CryptoProvider named(String name) {
    return Stream.concat(BUNDLED.stream(), Stream.of(TOKEN))
        .filter(
            each ->
                each.label.equalsIgnoreCase(name)
                    || (each.equals(JDK) && JDK_NAMES.stream().anyMatch(name::equalsIgnoreCase)))
        .findFirst()
        .orElseGet(() -> usersOwn(name));
  }

  public boolean isToken() {
    return label.equals(Param.TOKEN);
  }

  /** For a message: a user's provider by the name that it gives itself. */
  public String name() {
    return Param.isUsersProvider(label) && !members().isEmpty()
        ? members().get(0).getName()
        : label;
  }

  /** A user's provider gets its own, as where it is installed: FIPS mode takes no other. */
  public SecureRandom random() {
    try {
      return Param.isUsersProvider(label)
          ? instance(SecureRandom::getInstance, "DEFAULT")
          : new SecureRandom();
    } catch (GeneralSecurityException none) {
      return new SecureRandom();
    }
  }

  /** The JCA providers behind this name that load here. */
  public List<Provider> members() {
    return loaders.stream().flatMap(each -> each.provider().stream()).toList();
  }

  /** Why nothing of it works here, if so. */
  public Optional<String> unavailable() {
    return members().isEmpty()
        ? Optional.of(SkipReason.PROVIDER_DOES_NOT_LOAD.text(label, loaders.get(0).failure()))
        : Optional.empty();
  }

  /** An object of this provider, under the first of the names that it knows. */
  public <T> T instance(Lookup<T> lookup, String... names) throws GeneralSecurityException {
    for (LazyProvider loader : loaders) {
      for (String name : loader.provider().isPresent() ? names : new String[0]) {
        try {
          return lookup.get(name, loader.provider().orElseThrow());
        } catch (NoSuchAlgorithmException | NoSuchPaddingException absent) {
          // Another name or member may have it.
        } catch (SecurityException unsigned) {
          throw new UnsupportedException(unsigned, SkipReason.UNSIGNED_JAR);
        }
      }
    }
    throw members().isEmpty()
        ? new UnsupportedException(
            SkipReason.PROVIDER_DOES_NOT_LOAD, label, loaders.get(0).failure())
        : isToken()
            ? new UnsupportedException(SkipReason.TOKEN_LACKS_ALGORITHM, names[0])
            : new UnsupportedException(SkipReason.PROVIDER_LACKS_ALGORITHM, name(), names[0]);
  }

  /** Its own key factory, or else the JDK's: some providers take the JDK's keys as they are. */
  public KeyFactory keyFactory(String algorithm) throws GeneralSecurityException {
    try {
      return instance(KeyFactory::getInstance, algorithm);
    } catch (UnsupportedException none) {
      return JDK.instance(KeyFactory::getInstance, algorithm);
    }
  }

  public boolean meets(Requirement requirement) {
    try {
      requirement.check(this);
      return true;
    } catch (GeneralSecurityException refused) {
      return false;
    }
  }

  /** An independent implementation of RSA that checks this one's output. */
  public CryptoProvider checker() {
    return equals(JDK) ? BC : JDK;
  }

  /** Another provider that can do the same, or this one where it is alone. */
  public CryptoProvider checker(Requirement requirement) {
    return BUNDLED.stream()
        .filter(other -> !other.equals(this) && other.meets(requirement))
        .findFirst()
        .orElse(this);
  }

  @Override
  public String toString() {
    return label;
  }

  private static CryptoProvider of(String label, String adoption, Callable<Provider> loader) {
    return new CryptoProvider(label, adoption, List.of(new LazyProvider(loader)));
  }

  private static CryptoProvider withNativeCode(
      String label, String adoption, String elsewhere, Callable<Provider> loader) {
    return new CryptoProvider(label, adoption, List.of(new LazyProvider(loader, label, elsewhere)));
  }

  private static Provider corretto() {
    // Otherwise its self-tests would run in the background, while a fork measures.
    AmazonCorrettoCryptoProvider.INSTANCE.assertHealthy();
    return AmazonCorrettoCryptoProvider.INSTANCE;
  }

  private static CryptoProvider usersOwn(String name) {
    try {
      Class<? extends Provider> type =
          Class.forName(name, false, ProviderLoader.current()).asSubclass(Provider.class);
      return USERS_OWN.computeIfAbsent(
          type, unused -> of(name, "", () -> type.getConstructor().newInstance()));
    } catch (ClassNotFoundException e) {
      String choices =
          BUNDLED.stream().map(CryptoProvider::label).collect(Collectors.joining(", "));
      throw new IllegalArgumentException(say("providers/unknown", name, choices), e);
    } catch (ClassCastException e) {
      throw new IllegalArgumentException(name + " is not a java.security.Provider.", e);
    } catch (LinkageError e) {
      throw new IllegalArgumentException(say("providers/class-does-not-load", name, e), e);
    }
  }
}
