package rsabench.crypto.channel;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.CrossCheck;

/** Authenticated encryption, under the name that the {@code algorithm} parameter takes. */
public enum Aead {
  AES_128_GCM("AES-128-GCM", "AES/GCM/NoPadding", 16),
  AES_256_GCM("AES-256-GCM", "AES/GCM/NoPadding", 32),
  CHACHA20_POLY1305("ChaCha20-Poly1305", "ChaCha20-Poly1305", 32),
  /** Encrypt, then HMAC-SHA-256. The key is the cipher's 16 bytes and then the MAC's 32. */
  AES_128_CBC_HMAC("AES-128-CBC-HMAC", "AES/CBC/PKCS5Padding", 48);

  /** No output is longer than its message by more: a block of padding and a MAC. */
  public static final int MOST_OVERHEAD = 16 + 32;

  private final String label;
  private final String transformation;
  private final int keyBytes;

  Aead(String label, String transformation, int keyBytes) {
    this.label = label;
    this.transformation = transformation;
    this.keyBytes = keyBytes;
  }

  /** One key on one provider. Each call writes into the caller's buffer, and returns the length. */
  public interface Keyed {
    int seal(byte[] nonce, byte[] message, byte[] out) throws GeneralSecurityException;

    /** Throws if anything was changed. */
    int open(byte[] nonce, byte[] sealed, byte[] out) throws GeneralSecurityException;
  }

  public static Optional<Aead> named(String name) {
    return Arrays.stream(values()).filter(each -> each.label.equalsIgnoreCase(name)).findFirst();
  }

  public String label() {
    return label;
  }

  public int keyBytes() {
    return keyBytes;
  }

  public Provider servedBy(CryptoProvider provider) throws GeneralSecurityException {
    keyed(provider, new byte[keyBytes]);
    return cipher(provider).getProvider();
  }

  /** A new nonce at each call: a counter, or random bytes for CBC, whose IV must not be guessed. */
  public Supplier<byte[]> nonces() {
    if (this == AES_128_CBC_HMAC) {
      SecureRandom random = new SecureRandom();
      return () -> {
        byte[] iv = new byte[16];
        random.nextBytes(iv);
        return iv;
      };
    }
    return LongStream.iterate(0, count -> count + 1).mapToObj(Aead::nonce).iterator()::next;
  }

  public Keyed keyed(CryptoProvider provider, byte[] key) throws GeneralSecurityException {
    return this == AES_128_CBC_HMAC
        ? new CbcHmac(cipher(provider), provider.instance(Mac::getInstance, "HmacSHA256"), key)
        : keyed(cipher(provider), key);
  }

  /** Has this provider and another open what the sealer makes, and returns that. */
  public byte[] check(
      CryptoProvider provider, byte[] key, Keyed sealer, byte[] nonce, byte[] message)
      throws GeneralSecurityException {
    byte[] out = new byte[message.length + MOST_OVERHEAD];
    byte[] sealed = Arrays.copyOf(out, sealer.seal(nonce, message, out));
    for (CryptoProvider reader : List.of(provider.checker(this::servedBy), provider)) {
      int length = keyed(reader, key).open(nonce, sealed, out);
      boolean same = Arrays.equals(message, 0, message.length, out, 0, length);
      CrossCheck.require(same, provider, "its ciphertext opens to a different message");
    }
    byte[] forged = sealed.clone();
    forged[0] ^= 1;
    boolean opens = provider.meets(same -> keyed(same, key).open(nonce, forged, out));
    CrossCheck.require(!opens, provider, "it opens a changed ciphertext");
    return sealed;
  }

  /** Another key on a cipher object that is at hand. */
  Keyed keyed(Cipher cipher, byte[] key) {
    boolean chacha = this == CHACHA20_POLY1305;
    return new Combined(
        cipher,
        new SecretKeySpec(key, chacha ? "ChaCha20" : "AES"),
        chacha ? IvParameterSpec::new : nonce -> new GCMParameterSpec(128, nonce));
  }

  Cipher cipher(CryptoProvider provider) throws GeneralSecurityException {
    return provider.instance(Cipher::getInstance, transformation);
  }

  static byte[] nonce(long count) {
    byte[] nonce = new byte[12];
    ByteBuffer.wrap(nonce).putLong(4, count);
    return nonce;
  }

  /** A cipher that authenticates by itself. */
  private record Combined(
      Cipher cipher, SecretKey key, Function<byte[], AlgorithmParameterSpec> parameters)
      implements Keyed {
    @Override
    public int seal(byte[] nonce, byte[] message, byte[] out) throws GeneralSecurityException {
      cipher.init(Cipher.ENCRYPT_MODE, key, parameters.apply(nonce));
      return cipher.doFinal(message, 0, message.length, out);
    }

    @Override
    public int open(byte[] nonce, byte[] sealed, byte[] out) throws GeneralSecurityException {
      cipher.init(Cipher.DECRYPT_MODE, key, parameters.apply(nonce));
      return cipher.doFinal(sealed, 0, sealed.length, out);
    }
  }
}
