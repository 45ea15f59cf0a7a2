package rsabench.bench;

import org.openjdk.jmh.annotations.Param;

/** Key generation under a paper's protocol or ours. */
public class StudyKeys extends MultiPrimeKeys {
  @Param("ours")
  public String protocol;

  @Override
  boolean staysCold() {
    return !protocol.equals("ours");
  }
}
