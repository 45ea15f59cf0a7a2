package rsabench.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import rsabench.catalog.Operation;
import rsabench.catalog.Param;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.KeyExchange;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.Schemes;
import rsabench.crypto.scheme.SignatureScheme;
import rsabench.measure.load.CallSource;
import rsabench.results.CaseId;

/** The calls that a load run makes: those of the scheme benchmarks, checked in the same way. */
public final class LoadCalls implements CallSource {
  /** All on one key object, as in a server. */
  @Override
  public List<Callable<?>> calls(CaseId id, int threads) throws GeneralSecurityException {
    Operation operation = Operation.of(id);
    CryptoProvider provider = CryptoProvider.named(Param.PROVIDER.of(id));
    String algorithm = Param.ALGORITHM.of(id);
    String padding = Param.PADDING.of(id);
    List<Callable<?>> calls = new ArrayList<>();
    ForkContext.setUp(
        provider,
        () -> {
          if (operation == Operation.SIGN || operation == Operation.VERIFY) {
            SignatureScheme scheme =
                ForkContext.served(provider, Schemes.SIGNATURES.named(algorithm, padding));
            int length = Integer.parseInt(Param.MESSAGE_BYTES.of(id));
            for (SignedMessage each :
                SignedMessage.of(provider, scheme, shared(provider, scheme, threads), length)) {
              calls.add(operation == Operation.SIGN ? signing(each) : each::verify);
            }
          } else {
            KeyExchange scheme =
                ForkContext.served(provider, Schemes.EXCHANGES.named(algorithm, padding));
            for (KeyPair pair : shared(provider, scheme, threads)) {
              Exchange each = new Exchange(provider, scheme, pair);
              calls.add(operation == Operation.ENCRYPT ? each::send : each::receive);
            }
          }
        });
    return calls;
  }

  private static List<KeyPair> shared(CryptoProvider provider, Scheme scheme, int threads)
      throws GeneralSecurityException, IOException {
    return Collections.nCopies(threads, ForkContext.pairs(provider, scheme.keys()).get(0));
  }

  /** A new message each time: ML-DSA retries a number of times that depends on it. */
  private static Callable<byte[]> signing(SignedMessage signed) {
    ByteBuffer message = ByteBuffer.wrap(signed.message.clone());
    return () -> signed.signer.apply(message.putInt(0, message.getInt(0) + 1).array());
  }
}
