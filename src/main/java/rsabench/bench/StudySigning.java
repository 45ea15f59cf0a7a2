package rsabench.bench;

import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.crypto.scheme.CrossCheck;
import rsabench.crypto.scheme.SignatureScheme;
import rsabench.crypto.scheme.Signing;
import rsabench.crypto.scheme.TimedCall;
import rsabench.crypto.scheme.Verifier;

/** PSS under a paper's protocol or ours. */
public class StudySigning extends MessageBenchmark {
  @Param("ours")
  public String protocol;

  private final List<Callable<byte[]>> signers = new ArrayList<>();
  private final List<Callable<Boolean>> verifiers = new ArrayList<>();

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws Exception {
    SignatureScheme scheme = SignatureScheme.pss(bits);
    ForkContext.servedBy(scheme.servedBy(subject()));
    Signing.Factory factory = scheme.signing().on(subject());
    for (KeyPair pair : used(scheme.keys().pairs(subject(), ForkContext.keyCache()))) {
      byte[] message = message(signers.size(), messageBytes);
      TimedCall signer = factory.signer(pair.getPrivate());
      Verifier verifier = factory.verifier(pair.getPublic());
      byte[] signature = signer.apply(message);
      ForkContext.output(signature);
      check(
          () ->
              CrossCheck.signature(subject(), scheme, pair.getPublic(), signer, verifier, message));
      signers.add(() -> signer.apply(message));
      verifiers.add(() -> verifier.accepts(message, signature));
    }
  }

  @Benchmark
  public byte[] sign() throws Exception {
    return signers.get(nextKey() % signers.size()).call();
  }

  @Benchmark
  public boolean verify() throws Exception {
    return verifiers.get(nextKey() % verifiers.size()).call();
  }

  @Override
  boolean staysCold() {
    return !protocol.equals("ours");
  }
}
