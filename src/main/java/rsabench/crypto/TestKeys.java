package rsabench.crypto;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys that every provider works on. They are public test material and protect nothing. */
public final class TestKeys {
  /** Several keys in rotation, so that no result rests on the bit pattern of one exponent. */
  public static final int PER_SIZE = 4;

  private TestKeys() {}

  /**
   * The keys of one size: shipped in the jar for the common sizes, else made from a fixed seed.
   *
   * @param cache a folder where the forks of a run share the keys that had to be made
   */
  public static List<RsaKey> of(int bits, @Nullable Path cache)
      throws GeneralSecurityException, IOException {
    List<RsaKey> keys = new ArrayList<>();
    for (String line : encoded(bits, cache).lines().filter(l -> !l.startsWith("#")).toList()) {
      keys.add(RsaKey.fromPkcs8(Base64.getDecoder().decode(line)));
    }
    return List.copyOf(keys);
  }

  public static boolean areShipped(int bits) {
    return TestKeys.class.getResource(fileName(bits)) != null;
  }

  private static String encoded(int bits, @Nullable Path cache)
      throws GeneralSecurityException, IOException {
    try (InputStream shipped = TestKeys.class.getResourceAsStream(fileName(bits))) {
      if (shipped != null) {
        return new String(shipped.readAllBytes(), UTF_8);
      }
    }
    if (cache == null) {
      return generate(bits);
    }
    Path file = cache.resolve(fileName(bits));
    if (!Files.exists(file)) {
      Path draft = Files.writeString(Files.createTempFile(cache, "keys", null), generate(bits));
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
    return Files.readString(file);
  }

  /** One key a line, PKCS#8 in Base64. */
  static String generate(int bits) throws GeneralSecurityException {
    KeyPairGenerator generator =
        RsaKeyGeneration.generator(CryptoProvider.JDK, bits, RsaKeyGeneration.seeded(bits));
    return Stream.generate(() -> generator.generateKeyPair().getPrivate().getEncoded())
        .limit(PER_SIZE)
        .map(Base64.getEncoder()::encodeToString)
        .collect(Collectors.joining("\n"));
  }

  private static String fileName(int bits) {
    return "public-test-keys-" + bits + ".txt";
  }
}
