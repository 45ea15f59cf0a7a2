package rsabench.fork;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The run that started this JVM. When the run goes, so do this JVM and all that it started. */
public final class Parent {
  public static final String SEED_PROPERTY = "rsabench.seed";
  public static final String SCRATCH_PROPERTY = "rsabench.scratch";

  /** For a fork that measures known keys: its index, a slash, and the number of forks. */
  public static final String SHARE_PROPERTY = "rsabench.share";

  /** Starts the name of a system property with one of the case's parameters. */
  public static final String PARAM_PREFIX = "rsabench.param.";

  static final String RUNNER = "case-runner";
  private static final String LISTENER = "run-listener";

  /** The threads that a turn passes through, as the system names them. The first is the main. */
  public static final List<String> HANDING_OVER =
      Collections.unmodifiableList(Arrays.asList("java", RUNNER, LISTENER));

  private static final String NOTE_PREFIX = "rsabench.note.";

  private static volatile Map<String, String> secrets = Collections.emptyMap();

  /** Set for the threads of a case that shares its JVM. Any other has the system's properties. */
  private static final ThreadLocal<Properties> OF_CASE = new InheritableThreadLocal<>();

  private final Link link;
  private final BlockingQueue<Message> inbox = new LinkedBlockingQueue<>();

  private Parent(Link link) {
    this.link = link;
  }

  /** The ticket is a file with a port and a key, which only this user can read. */
  public static Parent connect(String ticket) {
    Path file = Paths.get(ticket);
    try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
      Socket socket = new Socket(Proxy.NO_PROXY);
      socket.connect(new InetSocketAddress(Link.loopback(), in.readInt()));
      byte[] key = new byte[Link.KEY_BYTES];
      in.readFully(key);
      socket.getOutputStream().write(key);
      Parent parent = new Parent(new Link(socket));
      Message.Briefing briefing = (Message.Briefing) parent.link.receive(0);
      briefing.properties.forEach(System::setProperty);
      properties().putAll(briefing.properties);
      secrets = briefing.secrets;
      Thread listener = new Thread(parent::listen, LISTENER);
      listener.setDaemon(true);
      listener.start();
      return parent;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Gives this thread, and those that it starts, properties and notes of their own. */
  static void beginSharedCase() {
    OF_CASE.set(new Properties());
  }

  static boolean isShared() {
    return OF_CASE.get() != null;
  }

  /** One that the run has told this thread's case. */
  public static @Nullable String property(String name) {
    return properties().getProperty(name);
  }

  private static Properties properties() {
    return isShared() ? OF_CASE.get() : System.getProperties();
  }

  /** One that the run has told this JVM. */
  public static @Nullable String secret(String name) {
    return secrets.get(name);
  }

  /** Keeps a fact for the case's record. */
  public static void note(String name, String value) {
    properties().setProperty(NOTE_PREFIX + name, value);
  }

  public void sendNotes() {
    Map<String, String> notes = new HashMap<>();
    for (String name : properties().stringPropertyNames()) {
      if (name.startsWith(NOTE_PREFIX)) {
        notes.put(name.substring(NOTE_PREFIX.length()), properties().getProperty(name));
      }
    }
    String slow = SlowJvm.cause();
    if (slow != null) {
      notes.put(SlowJvm.NOTE, slow);
    }
    send(new Message.Notes(notes));
  }

  public void send(Message message) {
    try {
      link.send(message);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits for the next message. An interrupt is meant for the benchmark, and is kept for it. */
  public Message take() {
    boolean interrupted = false;
    while (true) {
      try {
        Message message = inbox.take();
        if (interrupted) {
          Thread.currentThread().interrupt();
        }
        return message;
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
  }

  /** On a thread of its own, so that it ends this JVM even in the middle of a call that hangs. */
  private void listen() {
    try {
      while (true) {
        inbox.add(link.receive(0));
      }
    } catch (IOException closed) {
      killDescendants();
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private static void killDescendants() {
    try {
      Class<?> handle = Class.forName("java.lang.ProcessHandle");
      Method kill = handle.getMethod("destroyForcibly");
      Object self = handle.getMethod("current").invoke(null);
      for (Object each : ((Stream<?>) handle.getMethod("descendants").invoke(self)).toArray()) {
        kill.invoke(each);
      }
    } catch (ReflectiveOperationException java8) {
      // It cannot list them. The run does, unless it was killed itself.
    }
  }
}
