package rsabench.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.crypto.channel.TlsConnection;

/** One record, at both ends. The certificate plays no part in it. */
public class TlsRecord extends TlsBenchmark {
  @Param("1024")
  public int messageBytes;

  private TlsConnection connection;
  private byte[] message;

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws GeneralSecurityException, IOException {
    connection = connectAndCheck("ECDSA-P256");
    message = message(0, messageBytes);
  }

  @Benchmark
  public ByteBuffer encrypt() throws IOException {
    return connection.send(message);
  }
}
