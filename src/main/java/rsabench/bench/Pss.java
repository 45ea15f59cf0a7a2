package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import rsabench.crypto.CrossCheck;
import rsabench.crypto.CryptoProvider;
import rsabench.crypto.Operation;
import rsabench.crypto.RsaKey;
import rsabench.crypto.RsaPss;
import rsabench.crypto.TestKeys;
import rsabench.crypto.Verifier;

/** RSA-PSS: {@code update}, then {@code sign} or {@code verify}, on an initialised signature. */
public class Pss extends MessageBenchmark {
  private final List<Keyed> keyed = new ArrayList<>();

  @Setup
  public void prepareAndCheck() throws GeneralSecurityException, IOException {
    CryptoProvider subject = CryptoProvider.named(provider);
    for (RsaKey key : TestKeys.of(bits, ForkContext.keyCache())) {
      byte[] message = message(keyed.size());
      Operation signer = RsaPss.signer(subject, key.privateKey(subject));
      Verifier verifier = RsaPss.verifier(subject, key.publicKey(subject));
      byte[] signature = CrossCheck.pss(subject, key, signer, verifier, message);
      keyed.add(new Keyed(() -> signer.apply(message), () -> verifier.accepts(message, signature)));
    }
    ForkContext.servedBy(RsaPss.servedBy(subject));
  }

  @Benchmark
  public byte[] sign() throws Exception {
    return keyed.get(nextKey()).sign().call();
  }

  @Benchmark
  public boolean verify() throws Exception {
    return keyed.get(nextKey()).verify().call();
  }

  private record Keyed(Callable<byte[]> sign, Callable<Boolean> verify) {}
}
