package rsabench.bench;

import java.security.SecureRandom;
import rsabench.fork.TurnProfiler;

/** Counts each draw as a step of a search for primes, at which the fork's turn may end. */
@SuppressWarnings("serial")
final class PausingRandom extends SecureRandom {
  private final SecureRandom source;
  private final double shareOfADraw;

  PausingRandom(SecureRandom source, double shareOfADraw) {
    this.source = source;
    this.shareOfADraw = shareOfADraw;
  }

  @Override
  public void nextBytes(byte[] bytes) {
    TurnProfiler.advance(shareOfADraw);
    source.nextBytes(bytes);
  }
}
