package rsabench.measure.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.fork.Link;
import rsabench.fork.Message;

class TicketTest {
  @TempDir Path scratch;

  @Test
  void callersWhoComeFirstWithoutTheKeyHearNothingAndTheForkGetsIn() throws Exception {
    try (Ticket ticket = new Ticket(scratch)) {
      byte[] content = Files.readAllBytes(ticket.file());
      int port = ByteBuffer.wrap(content).getInt();
      InetAddress loopback = Link.loopback();
      try (Socket silent = new Socket(loopback, port);
          Socket guessing = new Socket(loopback, port);
          Socket fork = new Socket(loopback, port)) {
        guessing.setSoTimeout(20_000);
        guessing.getOutputStream().write(new byte[Link.KEY_BYTES]);
        assertThat(guessing.getInputStream().read()).isEqualTo(-1);
        fork.getOutputStream().write(Arrays.copyOfRange(content, Integer.BYTES, content.length));

        try (Link link = ticket.await(new CompletableFuture<>(), Duration.ofMinutes(1))) {
          link.send(Message.Signal.GO);
          assertThat(new Link(fork).receive(60_000)).isEqualTo(Message.Signal.GO);
        }
        assertThat(silent.getInputStream().available()).isZero();
      }
    }
    assertThat(scratch).isEmptyDirectory();
  }

  @Test
  void onlyItsOwnerCanReadIt() throws Exception {
    assumeTrue(scratch.getFileSystem().supportedFileAttributeViews().contains("posix"), "POSIX");
    try (Ticket ticket = new Ticket(scratch)) {
      assertThat(Files.getPosixFilePermissions(ticket.file()))
          .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }
  }
}
