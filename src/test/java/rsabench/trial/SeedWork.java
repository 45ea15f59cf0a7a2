package rsabench.trial;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.SecureRandom;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.key.KeySeeds;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.provider.CryptoProvider;

/**
 * Prints a line for each seed: the random draws that its RSA key takes, which stand for its work,
 * and the key's fingerprint. Arguments: provider, bits, the first seed, and the one after the last.
 */
public final class SeedWork {
  private SeedWork() {}

  public static void main(String[] args) throws GeneralSecurityException {
    for (int seed = Integer.parseInt(args[2]); seed < Integer.parseInt(args[3]); seed++) {
      System.out.println(line(args[0], Integer.parseInt(args[1]), seed));
    }
  }

  public static String line(String provider, int bits, int seed) throws GeneralSecurityException {
    Counting random = new Counting(TestKeys.seeded(seed));
    KeyPair pair =
        KeyKind.rsa(bits).generator(CryptoProvider.named(provider), random).generateKeyPair();
    return random.draws + " " + KeySeeds.fingerprint(pair);
  }

  private static final class Counting extends SecureRandom {
    private static final long serialVersionUID = 1L;

    private final SecureRandom source;
    private int draws;

    Counting(SecureRandom source) {
      this.source = source;
    }

    @Override
    public void nextBytes(byte[] bytes) {
      draws++;
      source.nextBytes(bytes);
    }
  }
}
