package rsabench.crypto.provider;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rsabench.catalog.SkipReason;

/** Tells a provider that will not do something from one that is broken. */
public final class Refusals {
  private static final List<Class<?>> TYPES =
      List.of(
          InvalidAlgorithmParameterException.class,
          InvalidKeyException.class,
          InvalidKeySpecException.class,
          InvalidParameterException.class,
          NoSuchAlgorithmException.class,
          UnsupportedOperationException.class);

  /** Bouncy Castle's FIPS error, and the PKCS#11 codes for what a token lacks or forbids. */
  private static final Pattern OTHERS =
      Pattern.compile(
          "FipsUnapprovedOperationError|CKR_(MECHANISM|KEY_(SIZE|FUNCTION|TYPE)|TEMPLATE|ATTRIBUTE"
              + "|CURVE|DOMAIN|FUNCTION_NOT_SUPPORTED|ACTION_PROHIBITED)");

  private Refusals() {}

  /**
   * What a fork should throw in place of a provider's exception. It is of a class that the fork's
   * host has too, which one from a provider's own jar is not.
   */
  public static GeneralSecurityException translate(Throwable thrown, CryptoProvider provider) {
    if (thrown instanceof UnsupportedException unsupported) {
      return unsupported;
    }
    if (causes(thrown).anyMatch(Refusals::isRefusal)) {
      return new UnsupportedException(SkipReason.PROVIDER_REFUSES, provider.name(), words(thrown));
    }
    GeneralSecurityException plain =
        new GeneralSecurityException(
            thrown.getClass() == GeneralSecurityException.class
                ? words(thrown)
                : thrown.getClass().getName() + ": " + words(thrown));
    plain.setStackTrace(thrown.getStackTrace());
    return plain;
  }

  /** The messages of an exception and its causes, without the repeats that wrapping makes. */
  public static String words(Throwable thrown) {
    List<String> messages =
        causes(thrown)
            .filter(each -> !String.valueOf(each.getCause()).equals(each.getMessage()))
            .map(Throwable::getMessage)
            .filter(Objects::nonNull)
            .map(message -> message.strip().replaceFirst("\\.$", ""))
            .toList();
    return messages.stream()
        .reduce((all, next) -> all.contains(next) ? all : all + ": " + next)
        .orElse(thrown.getClass().getSimpleName());
  }

  private static boolean isRefusal(Throwable thrown) {
    return TYPES.stream().anyMatch(type -> type.isInstance(thrown))
        || OTHERS.matcher(thrown.toString()).find();
  }

  private static Stream<Throwable> causes(Throwable thrown) {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause);
  }
}
