package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import rsabench.crypto.engine.EngineCheck;
import rsabench.crypto.engine.MultiPrimeKey;
import rsabench.crypto.engine.PaddedEngine;
import rsabench.crypto.engine.Powers;
import rsabench.crypto.scheme.TimedCall;

/** One PSS signature, with the branches of its CRT on separate threads. */
public class ParallelCrt extends ParallelBenchmark {
  @Param("4096")
  public int bits;

  @Param({"2", "4", "8"})
  public int primes;

  private final List<TimedCall> signers = new ArrayList<>();
  private final byte[] message = message(0, 32);

  @Setup
  public void prepareAndCheck() throws GeneralSecurityException, IOException {
    for (MultiPrimeKey key : MultiPrimeKey.testKeys(bits, primes, ForkContext.keyCache())) {
      signers.add(EngineCheck.signer(new PaddedEngine(key, Powers.crt(key, pool())), message));
    }
  }

  @Benchmark
  public byte[] sign() throws GeneralSecurityException {
    return signers.get(nextKey()).apply(message);
  }
}
