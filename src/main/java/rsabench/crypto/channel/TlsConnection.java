package rsabench.crypto.channel;

import java.nio.ByteBuffer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import javax.net.ssl.SSLException;

/** A TLS 1.3 client and server in one thread, joined by buffers. */
public final class TlsConnection {
  /** The most that one record holds. */
  public static final int LONGEST_MESSAGE = 1 << 14;

  private static final int BUFFER_BYTES = 4 * LONGEST_MESSAGE;
  private static final int MOST_STEPS = 100;

  private final SSLContext clients;
  private final SSLContext servers;
  private final ByteBuffer toServer = ByteBuffer.allocate(BUFFER_BYTES);
  private final ByteBuffer toClient = ByteBuffer.allocate(BUFFER_BYTES);
  private final ByteBuffer received = ByteBuffer.allocate(BUFFER_BYTES);
  private final ByteBuffer nothing = ByteBuffer.allocate(0);
  private SSLEngine client;
  private SSLEngine server;

  /** Connects at once. */
  public TlsConnection(SSLContext clients, SSLContext servers) throws SSLException {
    this.clients = clients;
    this.servers = servers;
    client = engine(clients, true);
    server = engine(servers, false);
    handshake();
  }

  /** A full handshake between new engines. With no host name, the client has nothing to resume. */
  public SSLEngine reconnect() throws SSLException {
    client = engine(clients, true);
    server = engine(servers, false);
    handshake();
    return client;
  }

  /** Sends a message to the server, and returns what it read. The next call reuses that buffer. */
  public ByteBuffer send(byte[] message) throws SSLException {
    ByteBuffer rest = ByteBuffer.wrap(message);
    received.clear();
    do {
      require(client.wrap(rest, toServer));
      while (toServer.position() > 0) {
        require(unwrap(server, toServer));
      }
    } while (rest.hasRemaining());
    return received.flip();
  }

  private void handshake() throws SSLException {
    toServer.clear();
    toClient.clear();
    received.clear();
    for (int step = 0; step < MOST_STEPS; step++) {
      boolean clientBusy = advance(client, toClient, toServer);
      boolean serverBusy = advance(server, toServer, toClient);
      if (!clientBusy && !serverBusy && toClient.position() + toServer.position() == 0) {
        return;
      }
    }
    throw new SSLException("The handshake does not end");
  }

  /** Takes one step, and says whether the engine had any to take. */
  private boolean advance(SSLEngine engine, ByteBuffer in, ByteBuffer out) throws SSLException {
    SSLEngineResult.HandshakeStatus status = engine.getHandshakeStatus();
    if (status == SSLEngineResult.HandshakeStatus.NEED_TASK) {
      engine.getDelegatedTask().run();
    } else if (status == SSLEngineResult.HandshakeStatus.NEED_WRAP) {
      require(engine.wrap(nothing, out));
    } else if (in.position() > 0) {
      require(unwrap(engine, in));
    } else {
      return status != SSLEngineResult.HandshakeStatus.NOT_HANDSHAKING;
    }
    return true;
  }

  private SSLEngineResult unwrap(SSLEngine engine, ByteBuffer in) throws SSLException {
    SSLEngineResult result = engine.unwrap(in.flip(), received);
    in.compact();
    return result;
  }

  private static void require(SSLEngineResult result) throws SSLException {
    if (result.getStatus() != SSLEngineResult.Status.OK) {
      throw new SSLException("The engine stopped: " + result);
    }
  }

  private static SSLEngine engine(SSLContext context, boolean isClient) throws SSLException {
    SSLEngine engine = context.createSSLEngine();
    engine.setUseClientMode(isClient);
    engine.setEnabledProtocols(new String[] {"TLSv1.3"});
    engine.beginHandshake();
    return engine;
  }
}
