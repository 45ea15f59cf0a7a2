package rsabench.measure.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.EOFException;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import rsabench.fork.Link;

/**
 * Lets one fork connect. Anybody on the machine can reach a loopback port, so the fork must first
 * show a random key, from a file that only this user can read. Nobody else is sent a byte.
 */
final class Ticket implements AutoCloseable {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final Duration TIME_TO_SHOW_KEY = Duration.ofMinutes(1);

  private final byte[] key = new byte[Link.KEY_BYTES];
  private final CompletableFuture<Socket> admitted = new CompletableFuture<>();
  private final ServerSocket server;
  private final Path file;

  Ticket(Path scratch) throws IOException {
    RANDOM.nextBytes(key);
    file = Files.createTempFile(scratch, "ticket", null);
    server = new ServerSocket(0, 0, Link.loopback());
    Files.write(
        file,
        ByteBuffer.allocate(Integer.BYTES + key.length)
            .putInt(server.getLocalPort())
            .put(key)
            .array());
    inBackground(this::accept);
  }

  Path file() {
    return file;
  }

  /** Waits for the fork, unless it exits first. */
  Link await(CompletableFuture<?> exit, Duration timeout) throws IOException {
    try {
      CompletableFuture.anyOf(admitted, exit).get(timeout.toMillis(), MILLISECONDS);
    } catch (TimeoutException e) {
      throw new SocketTimeoutException();
    } catch (ExecutionException e) {
      throw new IOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException(e);
    }
    if (!admitted.isDone()) {
      throw new EOFException();
    }
    return new Link(admitted.join());
  }

  @Override
  public void close() {
    admitted.cancel(false);
    IOUtils.closeQuietly(server);
    FileUtils.deleteQuietly(file.toFile());
  }

  private void accept() {
    try {
      while (true) {
        Socket caller = server.accept();
        // Each on its own thread, so that a silent stranger does not keep the fork waiting.
        inBackground(() -> check(caller));
      }
    } catch (IOException closed) {
      // The fork is in, or has failed.
    }
  }

  private void check(Socket caller) {
    try {
      caller.setSoTimeout((int) TIME_TO_SHOW_KEY.toMillis());
      if (MessageDigest.isEqual(key, caller.getInputStream().readNBytes(key.length))
          && admitted.complete(caller)) {
        return;
      }
    } catch (IOException silent) {
      // A stranger too.
    }
    IOUtils.closeQuietly(caller);
  }

  private static void inBackground(Runnable task) {
    Thread thread = new Thread(task, "ticket");
    thread.setDaemon(true);
    thread.start();
  }
}
