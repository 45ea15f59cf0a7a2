package rsabench.crypto.scheme;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;
import rsabench.catalog.SkipReason;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.UnsupportedException;

/** {@code javax.crypto.KEM}, by reflection: JDK 17 has it only from update 13. */
record Encapsulation(String jcaName) implements KeyExchange.Mechanism {
  static KeyExchange of(KeyKind keys, int ciphertextBytes) {
    return new KeyExchange(
        keys, Scheme.NO_PADDING, ciphertextBytes, new Encapsulation(keys.family()));
  }

  @Override
  public Provider servedBy(CryptoProvider provider) throws GeneralSecurityException {
    return provider.instance(
        (name, member) -> {
          kem(name, member);
          return member;
        },
        jcaName);
  }

  @Override
  public KeyExchange.Sender sender(CryptoProvider provider, PublicKey key)
      throws GeneralSecurityException {
    Method make = method("KEM", "newEncapsulator", PublicKey.class);
    Object encapsulator = call(make, provider.instance(Encapsulation::kem, jcaName), key);
    Method encapsulate = method("KEM$Encapsulator", "encapsulate");
    Method wire = method("KEM$Encapsulated", "encapsulation");
    Method secret = method("KEM$Encapsulated", "key");
    return () -> {
      Object sent = call(encapsulate, encapsulator);
      return new KeyExchange.Sent(
          (byte[]) call(wire, sent), ((SecretKey) call(secret, sent)).getEncoded());
    };
  }

  @Override
  public TimedCall receiver(CryptoProvider provider, PrivateKey key)
      throws GeneralSecurityException {
    Method make = method("KEM", "newDecapsulator", PrivateKey.class);
    Object decapsulator = call(make, provider.instance(Encapsulation::kem, jcaName), key);
    Method decapsulate = method("KEM$Decapsulator", "decapsulate", byte[].class);
    return wire -> ((SecretKey) call(decapsulate, decapsulator, (Object) wire)).getEncoded();
  }

  private static Object kem(String name, Provider member) throws GeneralSecurityException {
    return call(method("KEM", "getInstance", String.class, Provider.class), null, name, member);
  }

  private static Method method(String type, String name, Class<?>... parameters)
      throws UnsupportedException {
    try {
      return Class.forName("javax.crypto." + type).getMethod(name, parameters);
    } catch (ReflectiveOperationException e) {
      throw new UnsupportedException(e, SkipReason.NO_KEM_API);
    }
  }

  private static Object call(Method method, @Nullable Object target, Object... arguments)
      throws GeneralSecurityException {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof SecurityException unsigned) {
        throw unsigned;
      }
      throw e.getCause() instanceof GeneralSecurityException own
          ? own
          : new GeneralSecurityException(e.getCause());
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("The KEM API is public", e);
    }
  }
}
