package rsabench.catalog;

import java.util.List;
import rsabench.results.CaseId;
import rsabench.results.Parameter;

/** The parameters of our benchmarks. Their names are a contract with stored results. */
public enum Param implements Parameter {
  ALGORITHM("algorithm"),
  BITS("bits"),
  DIGEST("digest"),
  INPUT("input"),
  JAVA("java"),
  KEY("key"),
  MESSAGE_BYTES("messageBytes"),
  PADDING("padding"),
  PRIMES("primes"),
  PROTOCOL("protocol"),
  PROVIDER("provider"),
  REKEY_EVERY("rekeyEvery"),
  USAGE("usage"),
  WORKERS("workers");

  /** The value of {@link #PROVIDER} for all the JDK's own. */
  public static final String JDK = "SunRsaSign";

  /** The value of {@link #PROVIDER} for a PKCS#11 token. */
  public static final String TOKEN = "PKCS11";

  /**
   * No benchmark class declares these, and a case has them only away from the default, so that it
   * goes on matching stored baselines. A fork reads them from system properties.
   */
  public static final List<Param> UNDECLARED = List.of(DIGEST, KEY);

  private final String label;

  Param(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }

  public static boolean isOnToken(CaseId id) {
    return PROVIDER.of(id).equals(TOKEN);
  }

  /** Whether a value of {@link #PROVIDER} is a class of the user's, and not a bundled provider. */
  public static boolean isUsersProvider(String value) {
    return value.contains(".");
  }
}
