package rsabench.cli.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Properties;

/** Standard output and error: in a console's own encoding, and in UTF-8 to files and pipes. */
public final class Streams {
  private Streams() {}

  /** The name is {@code stdout} or {@code stderr}. */
  public static PrintWriter writer(PrintStream stream, String name) {
    Charset charset = charset(System.getProperties(), name);
    if (charset.newEncoder().canEncode('µ')) {
      return new PrintWriter(stream, true, charset);
    }
    // A question mark would hide the unit.
    return new PrintWriter(stream, true, charset) {
      @Override
      public void write(String text, int from, int length) {
        super.write(text.substring(from, from + length).replace('µ', 'u'), 0, length);
      }
    };
  }

  static Charset charset(Properties system, String name) {
    // JDK 17 names an encoding only for a console. Later ones give the locale's for anything else.
    String encoding =
        system.getProperty("sun." + name + ".encoding", system.getProperty(name + ".encoding"));
    if (encoding == null
        || encoding.equals(system.getProperty("native.encoding"))
        || !Charset.isSupported(encoding)) {
      return UTF_8;
    }
    // ASCII only means that no locale is set, as in most containers.
    Charset console = Charset.forName(encoding);
    return console.equals(US_ASCII) ? UTF_8 : console;
  }
}
