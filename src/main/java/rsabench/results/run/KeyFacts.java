package rsabench.results.run;

import static rsabench.text.Sentences.say;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * What a run records of the user's key. None of it is secret.
 *
 * @param kind its algorithm with its size or curve
 * @param exponent the public one, for a kind that has it
 * @param fingerprint the SHA-256 of the public key in its X.509 encoding, in hexadecimal
 */
public record KeyFacts(
    String kind, int bits, @Nullable BigInteger exponent, String fingerprint, Source source) {
  private static final int SHORT_FINGERPRINT = 12;

  /** Where the private half is. */
  public enum Source {
    FILE("from a file"),
    TOKEN("on the token"),
    PUBLIC("the public half only");

    private final String phrase;

    Source(String phrase) {
      this.phrase = phrase;
    }
  }

  /** Whether an algorithm works on this kind of key. */
  public boolean fits(String algorithm) {
    return algorithm.equals(kind) || algorithm.endsWith("-" + kind);
  }

  /** What names it among a case's parameters. */
  public String shortFingerprint() {
    return fingerprint.substring(0, Math.min(SHORT_FINGERPRINT, fingerprint.length()));
  }

  public String describe() {
    return say("storing/key", kind, exponent, source.phrase, fingerprint);
  }
}
