package rsabench.bench;

import org.openjdk.jmh.annotations.Param;

/** Encryption and decryption under a paper's protocol or ours. */
public class StudyCipher extends MultiPrimeCipher {
  @Param("ours")
  public String protocol;

  @Override
  boolean staysCold() {
    return !protocol.equals("ours");
  }
}
