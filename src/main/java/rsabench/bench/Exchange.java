package rsabench.bench;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.CrossCheck;
import rsabench.crypto.scheme.KeyExchange;
import rsabench.crypto.scheme.TimedCall;

/** One key's sender and receiver, checked, with a message from the one to the other. */
final class Exchange {
  private final KeyExchange.Sender sender;
  private final TimedCall receiver;
  private final byte[] wire;

  Exchange(CryptoProvider provider, KeyExchange scheme, KeyPair pair)
      throws GeneralSecurityException {
    sender = scheme.mechanism().sender(provider, pair.getPublic());
    receiver = scheme.mechanism().receiver(provider, pair.getPrivate());
    wire = CrossCheck.exchange(provider, scheme, pair.getPublic(), sender, receiver);
  }

  KeyExchange.Sent send() throws GeneralSecurityException {
    return sender.send();
  }

  byte[] receive() throws GeneralSecurityException {
    return receiver.apply(wire);
  }
}
