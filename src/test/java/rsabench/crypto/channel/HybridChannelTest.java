package rsabench.crypto.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.KeyExchange;
import rsabench.support.BundledProviders;

class HybridChannelTest {
  private static final byte[] MESSAGE = {1, 2, 3, 4, 5};

  private record Ends(HybridChannel.Sender sender, HybridChannel.Receiver receiver) {}

  static Stream<Arguments> channels() {
    return Stream.of("RSA-2048", "X25519", "ML-KEM-768", "X25519+ML-KEM-768")
        .flatMap(
            name ->
                BundledProviders.pairs(
                    name,
                    name,
                    provider -> HybridChannel.servedBy(provider, HybridChannel.exchanges(name))));
  }

  @ParameterizedTest
  @MethodSource("channels")
  void messagesArriveAcrossRekeysAndNoNonceComesTwice(
      String algorithm, CryptoProvider sending, CryptoProvider receiving) throws Exception {
    Ends ends = ends(algorithm, sending, receiving);
    List<HybridChannel.Frame> frames = new ArrayList<>();
    for (int i = 0; i < 10; i++) {
      byte[] message = new byte[i];
      frames.add(ends.sender().seal(message));
      assertThat(ends.receiver().open(frames.get(i))).isEqualTo(message);
    }
    assertThat(frames).extracting(frame -> ByteBuffer.wrap(frame.nonce())).doesNotHaveDuplicates();
    assertThat(IntStream.range(0, 10).filter(i -> !frames.get(i).keyShares().isEmpty()))
        .containsExactly(0, 3, 6, 9);
    assertThat(frames.stream().flatMap(frame -> frame.keyShares().stream()).map(ByteBuffer::wrap))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(strings = {"RSA-2048", "X25519", "X25519+ML-KEM-768"})
  void changedReplayedOrSkippedFramesAreRefusedAndDoNoHarm(String algorithm) throws Exception {
    Ends ends = ends(algorithm, CryptoProvider.BC, CryptoProvider.BC);
    HybridChannel.Frame first = ends.sender().seal(MESSAGE);
    HybridChannel.Frame second = ends.sender().seal(MESSAGE);
    assertRefused(ends, second);
    for (byte[] part :
        Stream.concat(first.keyShares().stream(), Stream.of(first.sealed(), first.nonce()))
            .toList()) {
      part[part.length - 2] ^= 1;
      assertRefused(ends, first);
      part[part.length - 2] ^= 1;
    }
    assertThat(ends.receiver().open(first)).isEqualTo(MESSAGE);
    assertRefused(ends, first);
    assertThat(ends.receiver().open(second)).isEqualTo(MESSAGE);
  }

  @Test
  void oldKeyDoesNotOpenMessagesAfterARekey() throws Exception {
    Ends ends = ends("X25519", CryptoProvider.JDK, CryptoProvider.JDK);
    for (int i = 0; i < 3; i++) {
      ends.receiver().open(ends.sender().seal(MESSAGE));
    }
    HybridChannel.Frame rekeyed = ends.sender().seal(MESSAGE);
    assertRefused(ends, new HybridChannel.Frame(List.of(), rekeyed.nonce(), rekeyed.sealed()));
  }

  private static void assertRefused(Ends ends, HybridChannel.Frame frame) {
    assertThatThrownBy(() -> ends.receiver().open(frame))
        .isInstanceOf(GeneralSecurityException.class);
  }

  private static Ends ends(String algorithm, CryptoProvider sending, CryptoProvider receiving)
      throws Exception {
    List<KeyExchange> exchanges = HybridChannel.exchanges(algorithm);
    List<KeyPair> pairs = new ArrayList<>();
    for (KeyExchange exchange : exchanges) {
      pairs.add(exchange.keys().pairs(receiving, null).get(0));
    }
    return new Ends(
        new HybridChannel.Sender(
            sending, exchanges, pairs.stream().map(KeyPair::getPublic).toList(), 3),
        new HybridChannel.Receiver(
            receiving, exchanges, pairs.stream().map(KeyPair::getPrivate).toList()));
  }
}
