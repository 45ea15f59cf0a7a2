package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.crypto.channel.TlsConnection;

/** A full handshake, at both ends, by the server's certificate. */
@Warmup(iterations = 15, time = 1)
public class TlsHandshake extends TlsBenchmark {
  @Param({"RSA-2048", "RSA-3072", "RSA-4096", "ECDSA-P256"})
  public String algorithm;

  private TlsConnection connection;

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws GeneralSecurityException, IOException {
    connection = connectAndCheck(algorithm);
  }

  @Benchmark
  public Object handshake() throws IOException {
    return connection.reconnect();
  }
}
