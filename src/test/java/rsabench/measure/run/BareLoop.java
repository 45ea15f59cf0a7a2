package rsabench.measure.run;

import com.amazon.corretto.crypto.provider.AmazonCorrettoCryptoProvider;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Signature;
import java.time.Duration;
import java.util.LongSummaryStatistics;
import org.conscrypt.Conscrypt;

/**
 * Signs with PKCS#1 v1.5 in a plain loop, with neither JMH nor any code of the product. Prints the
 * mean and the fastest call in milliseconds. Arguments: ACCP or Conscrypt, and the bits.
 */
public final class BareLoop {
  private static final Duration STRETCH = Duration.ofSeconds(1);

  private BareLoop() {}

  public static void main(String[] args) throws GeneralSecurityException {
    Provider provider =
        args[0].equals("ACCP") ? AmazonCorrettoCryptoProvider.INSTANCE : Conscrypt.newProvider();
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA", provider);
    generator.initialize(Integer.parseInt(args[1]));
    Signature signature = Signature.getInstance("SHA256withRSA", provider);
    signature.initSign(generator.generateKeyPair().getPrivate());
    signForAStretch(signature);
    LongSummaryStatistics warm = signForAStretch(signature);
    System.out.println(warm.getAverage() / 1e6 + " " + warm.getMin() / 1e6);
  }

  private static LongSummaryStatistics signForAStretch(Signature signature)
      throws GeneralSecurityException {
    byte[] message = new byte[32];
    LongSummaryStatistics nanos = new LongSummaryStatistics();
    while (nanos.getSum() < STRETCH.toNanos()) {
      long start = System.nanoTime();
      signature.update(message);
      signature.sign();
      nanos.accept(System.nanoTime() - start);
    }
    return nanos;
  }
}
