package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.catalog.SkipReason;
import rsabench.crypto.key.RsaKey;
import rsabench.crypto.provider.UnsupportedException;
import rsabench.crypto.scheme.SignatureScheme;
import rsabench.crypto.scheme.Signing;

/** PSS as programs really call it: on a reused object, on a new one each time, or without CRT. */
public class Usage extends MessageBenchmark {
  @Param({"reused", "fresh", "no-crt"})
  public String usage;

  private final List<KeyPair> pairs = new ArrayList<>();
  private List<SignedMessage> keyed;
  private Signing.Factory factory;
  private boolean fresh;

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws GeneralSecurityException, IOException {
    if (!List.of("reused", "fresh", "no-crt").contains(usage)) {
      throw new UnsupportedException(SkipReason.UNKNOWN_VALUE, "usage", usage);
    }
    SignatureScheme scheme = ForkContext.served(subject(), SignatureScheme.pss(bits));
    for (KeyPair pair : ForkContext.pairs(subject(), scheme.keys())) {
      pairs.add(
          usage.equals("no-crt")
              ? new KeyPair(pair.getPublic(), RsaKey.of(pair.getPrivate()).withoutCrt(subject()))
              : pair);
    }
    keyed = SignedMessage.of(subject(), scheme, pairs, messageBytes);
    factory = scheme.signing().on(subject());
    fresh = usage.equals("fresh");
  }

  @Benchmark
  public byte[] sign() throws GeneralSecurityException {
    int key = nextKey();
    return fresh
        ? factory.signer(pairs.get(key).getPrivate()).apply(keyed.get(key).message)
        : keyed.get(key).sign();
  }

  @Benchmark
  public boolean verify() throws GeneralSecurityException {
    int key = nextKey();
    SignedMessage signed = keyed.get(key);
    return fresh
        ? factory.verifier(pairs.get(key).getPublic()).accepts(signed.message, signed.signature)
        : signed.verify();
  }
}
