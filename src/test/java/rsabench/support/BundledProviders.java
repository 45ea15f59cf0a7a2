package rsabench.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.security.GeneralSecurityException;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.provider.Arguments;
import rsabench.catalog.SkipReason;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.UnsupportedException;

/** The bundled providers that load on this machine. */
public final class BundledProviders {
  private BundledProviders() {}

  public static Stream<CryptoProvider> usable() {
    return CryptoProvider.BUNDLED.stream().filter(provider -> provider.unavailable().isEmpty());
  }

  /** Skips a test where the JDK takes ciphers from signed jars alone. Conscrypt's is not one. */
  public static void assumeCiphersOf(CryptoProvider provider) throws GeneralSecurityException {
    try {
      provider.instance(Cipher::getInstance, "RSA/ECB/PKCS1Padding");
    } catch (UnsupportedException refused) {
      assumeFalse(refused.reason() == SkipReason.UNSIGNED_JAR, refused.getMessage());
      throw refused;
    }
  }

  public static Stream<Arguments> pairs(
      String name, Object subject, CryptoProvider.Requirement requirement) {
    List<CryptoProvider> able = usable().filter(provider -> provider.meets(requirement)).toList();
    assertThat(able).as(name).isNotEmpty();
    return able.stream()
        .flatMap(
            one -> able.stream().map(other -> Arguments.of(Named.of(name, subject), one, other)));
  }

  public static Stream<Arguments> withRsaSizes() {
    return usable()
        .flatMap(provider -> Stream.of(2048, 3072, 4096).map(bits -> Arguments.of(provider, bits)));
  }
}
