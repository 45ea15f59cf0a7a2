package rsabench.fork;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;

/** Carries messages both ways between a run and a JVM that it started. */
public final class Link implements Closeable {
  /** The length of the random key with which a fork proves who it is. */
  public static final int KEY_BYTES = 32;

  private static final Message.Signal[] SIGNALS = Message.Signal.values();
  private static final int OBJECT_FOLLOWS = 127;

  private final Socket socket;
  private final DataInputStream in;
  private final OutputStream out;

  public Link(Socket socket) throws IOException {
    socket.setTcpNoDelay(true);
    this.socket = socket;
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    out = new BufferedOutputStream(socket.getOutputStream());
  }

  /** Spelled out, since a flag that prefers IPv6 may reach one end only. */
  public static InetAddress loopback() throws IOException {
    return InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
  }

  public synchronized void send(Message message) throws IOException {
    // One byte, since serialising between turns would keep a fork's compiler busy.
    if (message instanceof Message.Signal) {
      out.write(((Message.Signal) message).code);
    } else {
      out.write(OBJECT_FOLLOWS);
      ObjectOutputStream objects = new ObjectOutputStream(out);
      objects.writeObject(message);
      objects.flush();
    }
    out.flush();
  }

  /** Waits for so many milliseconds of silence at most, or for ever if that is 0. */
  @SuppressWarnings("BanSerializableRead") // The other end is a JVM that has shown its key.
  public Message receive(int timeout) throws IOException {
    socket.setSoTimeout(timeout);
    int code = in.readUnsignedByte();
    if (code != OBJECT_FOLLOWS) {
      return SIGNALS[code];
    }
    try {
      return (Message) new ObjectInputStream(in).readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
