package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.crypto.key.RsaKey;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.CrossCheck;
import rsabench.crypto.scheme.SignatureScheme;
import rsabench.crypto.scheme.Signing;
import rsabench.fork.ResourceProfiler;

/** The first PSS signature of a JVM: loading the provider, importing the key, and signing. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class FirstCall extends RsaBenchmark {
  private final byte[] message = message(0, 32);
  private CryptoProvider unloaded;
  private byte[] pkcs8;
  private byte[] signature = new byte[0];

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws GeneralSecurityException, IOException {
    unloaded = subject();
    pkcs8 = TestKeys.firstEncoded(bits);
    ResourceProfiler.callBegins();
  }

  @Benchmark
  public byte[] sign() throws GeneralSecurityException {
    if (signature.length > 0) {
      throw new IllegalStateException("A JVM has one first call: use -wi 0 -i 1, and more forks");
    }
    PrivateKey key =
        unloaded
            .instance(KeyFactory::getInstance, "RSA")
            .generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
    signature = Signing.PSS.on(unloaded).signer(key).apply(message);
    return signature;
  }

  /** Afterwards, since a check would warm what is measured. If it fails, the shot is dropped. */
  @TearDown
  public void check() throws GeneralSecurityException {
    ResourceProfiler.callEnds();
    SignatureScheme scheme = SignatureScheme.pss(bits);
    ForkContext.servedBy(scheme.servedBy(unloaded));
    PublicKey key = RsaKey.fromPkcs8(pkcs8).publicKey(CryptoProvider.JDK);
    CrossCheck.accepted(unloaded, scheme, key, message, signature);
  }
}
