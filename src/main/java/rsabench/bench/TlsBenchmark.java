package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import javax.net.ssl.SSLContext;
import rsabench.crypto.channel.TlsConnection;
import rsabench.crypto.channel.TlsIdentity;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.scheme.Schemes;

/** TLS 1.3 through {@code SSLEngine} in memory. Bouncy Castle's provider has none. */
public abstract class TlsBenchmark extends ProviderBenchmark {
  final TlsConnection connectAndCheck(String algorithm)
      throws GeneralSecurityException, IOException {
    KeyKind keys = Schemes.using(algorithm).keys();
    ForkContext.servedBy(TlsIdentity.servedBy(subject(), keys));
    TlsIdentity identity = TlsIdentity.of(keys, ForkContext.keyCache());
    identity.check(subject(), keys);
    SSLContext context = identity.context(subject());
    return new TlsConnection(context, context);
  }
}
