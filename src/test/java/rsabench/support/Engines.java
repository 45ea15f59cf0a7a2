package rsabench.support;

import rsabench.crypto.engine.MultiPrimeKey;
import rsabench.crypto.engine.PaddedEngine;
import rsabench.crypto.engine.Powers;
import rsabench.crypto.engine.Workers;

/** Our own RSA engine, on the caller's thread alone. */
public final class Engines {
  public static final Workers ONE_THREAD = new Workers(1);

  private Engines() {}

  public static PaddedEngine of(MultiPrimeKey key) {
    return new PaddedEngine(key, Powers.crt(key, ONE_THREAD));
  }
}
