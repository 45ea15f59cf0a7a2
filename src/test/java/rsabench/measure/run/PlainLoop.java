package rsabench.measure.run;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.util.ArrayList;
import java.util.List;

/**
 * Signs or verifies with PSS at four sizes, with neither JMH nor any code of the product. For each
 * line that it reads, it works without a pause and prints a line for each size: elapsed time over
 * calls, and the SD of those calls, in microseconds.
 */
public final class PlainLoop {
  private static final long STRETCH_NANOS = 5_000_000;
  private static final int STRETCHES = 20;
  private static final int WARM_UP_BLOCKS = 20;

  private final byte[] message = new byte[32];
  private final Signature signer = pss();
  private final Signature verifier = pss();
  private final byte[] signature;
  private final boolean signs;
  private double calls;
  private double sum;
  private double squares;

  private PlainLoop(int bits, boolean signs) throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(bits);
    KeyPair pair = generator.generateKeyPair();
    signer.initSign(pair.getPrivate());
    verifier.initVerify(pair.getPublic());
    signer.update(message);
    this.signature = signer.sign();
    this.signs = signs;
  }

  public static void main(String[] args) throws Exception {
    List<PlainLoop> sizes = new ArrayList<>();
    for (int bits = 1024; bits <= 4096; bits += 1024) {
      sizes.add(new PlainLoop(bits, args[0].equals("sign")));
    }
    for (int i = 0; i < WARM_UP_BLOCKS; i++) {
      block(sizes);
    }
    System.out.println("warm");
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    while (in.readLine() != null) {
      // The first block lets the core recover from its pause.
      block(sizes);
      block(sizes);
      for (PlainLoop each : sizes) {
        double mean = each.sum / each.calls;
        double variance = (each.squares - each.sum * mean) / (each.calls - 1);
        System.out.println(mean / 1e3 + " " + Math.sqrt(variance) / 1e3);
      }
    }
  }

  private static void block(List<PlainLoop> sizes) throws GeneralSecurityException {
    for (PlainLoop each : sizes) {
      each.calls = 0;
      each.sum = 0;
      each.squares = 0;
    }
    for (int i = 0; i < STRETCHES; i++) {
      for (PlainLoop each : sizes) {
        each.stretch();
      }
    }
  }

  private void stretch() throws GeneralSecurityException {
    long start = System.nanoTime();
    for (long last = start; last - start < STRETCH_NANOS; ) {
      call();
      long nanos = System.nanoTime() - last;
      last += nanos;
      calls++;
      sum += nanos;
      squares += (double) nanos * nanos;
    }
  }

  private void call() throws GeneralSecurityException {
    if (signs) {
      signer.update(message);
      signer.sign();
    } else {
      verifier.update(message);
      if (!verifier.verify(signature)) {
        throw new IllegalStateException("The signature is wrong.");
      }
    }
  }

  private static Signature pss() throws GeneralSecurityException {
    Signature pss = Signature.getInstance("RSASSA-PSS");
    pss.setParameter(new PSSParameterSpec("SHA-256", "MGF1", MGF1ParameterSpec.SHA256, 32, 1));
    return pss;
  }
}
