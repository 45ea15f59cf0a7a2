package rsabench.crypto.channel;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.crypto.Cipher;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.jspecify.annotations.Nullable;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.UnsupportedException;
import rsabench.crypto.scheme.CrossCheck;
import rsabench.crypto.scheme.KeyExchange;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.Schemes;
import rsabench.crypto.scheme.TimedCall;

/**
 * One direction of a channel: a key exchange and HKDF give a key, AES-256-GCM seals each message,
 * and a new key comes with every nth. It is a subject to measure, not a protocol to use: nothing in
 * it proves who the sender is.
 */
public final class HybridChannel {
  private static final Aead CIPHER = Aead.AES_256_GCM;
  private static final int TAG_BYTES = 16;

  private HybridChannel() {}

  /**
   * One message on the wire.
   *
   * @param keyShares one for each exchange where the message brings a new key; otherwise none
   */
  @SuppressWarnings("ArrayRecordComponent") // A copy would be timed.
  public record Frame(List<byte[]> keyShares, byte[] nonce, byte[] sealed) {}

  /** The exchanges in a name such as {@code X25519+ML-KEM-768}. RSA is with OAEP. */
  public static List<KeyExchange> exchanges(String algorithm) throws UnsupportedException {
    List<KeyExchange> exchanges = new ArrayList<>();
    for (String part : algorithm.split("\\+", -1)) {
      String padding = KeyKind.rsaBits(part).isEmpty() ? Scheme.NO_PADDING : RsaPadding.OAEP.name();
      exchanges.add(Schemes.EXCHANGES.named(part, padding));
    }
    return exchanges;
  }

  public static Provider servedBy(CryptoProvider provider, List<KeyExchange> exchanges)
      throws GeneralSecurityException {
    for (KeyExchange exchange : exchanges) {
      exchange.servedBy(provider);
    }
    return CIPHER.servedBy(provider);
  }

  /** Throws unless this provider's receiver reads another's sender, and its own. */
  public static void check(
      CryptoProvider provider, List<KeyExchange> exchanges, List<KeyPair> pairs, byte[] message)
      throws GeneralSecurityException {
    List<PublicKey> publicKeys = pairs.stream().map(KeyPair::getPublic).toList();
    List<PrivateKey> privateKeys = pairs.stream().map(KeyPair::getPrivate).toList();
    CryptoProvider checker = provider.checker(other -> servedBy(other, exchanges));
    for (CryptoProvider sender : List.of(checker, provider)) {
      Frame frame = new Sender(sender, exchanges, publicKeys, 1).seal(message);
      byte[] read = new Receiver(provider, exchanges, privateKeys).open(frame);
      CrossCheck.require(Arrays.equals(message, read), provider, "its channel changes a message");
    }
  }

  /** The end that knows the other's public keys. */
  public static final class Sender {
    private final List<KeyExchange.Sender> exchanges = new ArrayList<>();
    private final Cipher cipher;
    private final int rekeyEvery;
    private Aead.@Nullable Keyed keyed;
    private long sequence;

    public Sender(
        CryptoProvider provider, List<KeyExchange> schemes, List<PublicKey> keys, int rekeyEvery)
        throws GeneralSecurityException {
      for (int i = 0; i < keys.size(); i++) {
        KeyExchange scheme = schemes.get(i);
        PublicKey key = scheme.keys().imported(provider, keys.get(i));
        exchanges.add(scheme.mechanism().sender(provider, key));
      }
      this.cipher = CIPHER.cipher(provider);
      this.rekeyEvery = rekeyEvery;
    }

    public Frame seal(byte[] message) throws GeneralSecurityException {
      List<byte[]> shares = new ArrayList<>();
      if (keyed == null || sequence % rekeyEvery == 0) {
        List<byte[]> secrets = new ArrayList<>();
        for (KeyExchange.Sender exchange : exchanges) {
          KeyExchange.Sent sent = exchange.send();
          shares.add(sent.wire());
          secrets.add(sent.secret());
        }
        keyed = CIPHER.keyed(cipher, derive(secrets, shares));
      }
      // The count runs on across keys, so no nonce comes twice even if a key did.
      byte[] nonce = Aead.nonce(sequence++);
      byte[] sealed = new byte[message.length + TAG_BYTES];
      keyed.seal(nonce, message, sealed);
      return new Frame(shares, nonce, sealed);
    }
  }

  /** The end that holds the private keys. */
  public static final class Receiver {
    private final List<TimedCall> exchanges = new ArrayList<>();
    private final Cipher cipher;
    private Aead.@Nullable Keyed keyed;
    private long sequence;

    public Receiver(CryptoProvider provider, List<KeyExchange> schemes, List<PrivateKey> keys)
        throws GeneralSecurityException {
      for (int i = 0; i < keys.size(); i++) {
        exchanges.add(schemes.get(i).mechanism().receiver(provider, keys.get(i)));
      }
      this.cipher = CIPHER.cipher(provider);
    }

    /** Throws for a frame that was changed or is out of turn, and then stays as it was. */
    public byte[] open(Frame frame) throws GeneralSecurityException {
      Aead.Keyed next = keyed;
      if (frame.keyShares().size() == exchanges.size()) {
        List<byte[]> secrets = new ArrayList<>();
        for (int i = 0; i < exchanges.size(); i++) {
          secrets.add(exchanges.get(i).apply(frame.keyShares().get(i)));
        }
        next = CIPHER.keyed(cipher, derive(secrets, frame.keyShares()));
      }
      if (next == null || !Arrays.equals(frame.nonce(), Aead.nonce(sequence))) {
        throw new GeneralSecurityException("The frame is out of turn");
      }
      byte[] message = new byte[Math.max(0, frame.sealed().length - TAG_BYTES)];
      next.open(frame.nonce(), frame.sealed(), message);
      keyed = next;
      sequence++;
      return message;
    }
  }

  /** Bouncy Castle's HKDF serves every provider, since the JCA of JDK 17 has none. */
  private static byte[] derive(List<byte[]> secrets, List<byte[]> shares) {
    HKDFBytesGenerator hkdf = new HKDFBytesGenerator(new SHA256Digest());
    hkdf.init(new HKDFParameters(joined(secrets), null, joined(shares)));
    byte[] key = new byte[CIPHER.keyBytes()];
    hkdf.generateBytes(key, 0, key.length);
    return key;
  }

  private static byte[] joined(List<byte[]> parts) {
    return org.bouncycastle.util.Arrays.concatenate(parts.toArray(byte[][]::new));
  }
}
