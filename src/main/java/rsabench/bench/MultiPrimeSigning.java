package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import rsabench.crypto.engine.EngineCheck;
import rsabench.crypto.engine.PaddedEngine;
import rsabench.crypto.scheme.SignatureScheme;
import rsabench.crypto.scheme.TimedCall;

/** PSS signing by the number of primes. */
public class MultiPrimeSigning extends EngineBenchmark {
  @Param("32")
  public int messageBytes;

  private final List<Callable<byte[]>> signers = new ArrayList<>();

  @Setup
  public void prepareAndCheck() throws GeneralSecurityException, IOException {
    if (control().isPresent()) {
      SignedMessage.of(control().get(), SignatureScheme.pss(bits), messageBytes)
          .forEach(signed -> signers.add(signed::sign));
      return;
    }
    for (PaddedEngine engine : engines()) {
      byte[] message = message(signers.size(), messageBytes);
      TimedCall signer = EngineCheck.signer(engine, message);
      signers.add(() -> signer.apply(message));
    }
  }

  @Benchmark
  public byte[] sign() throws Exception {
    return signers.get(nextKey()).call();
  }
}
