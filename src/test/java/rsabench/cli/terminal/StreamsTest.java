package rsabench.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StreamsTest {
  @ParameterizedTest
  @CsvSource({
    "a Windows console on JDK 17, sun.stdout.encoding, cp437, Cp1252, cp437",
    "a Windows console on JDK 21, stdout.encoding, cp850, Cp1252, cp850",
    "a Japanese console, stdout.encoding, ms932, MS932, ms932",
    "a Windows pipe on JDK 21, stdout.encoding, Cp1252, Cp1252, UTF-8",
    "a pipe beside a console, sun.stderr.encoding, cp437, Cp1252, UTF-8",
    "a terminal with no locale, sun.stdout.encoding, US-ASCII, ANSI_X3.4-1968, UTF-8"
  })
  void onlyAConsoleGetsItsOwnEncoding(
      String where, String property, String value, String locale, Charset expected) {
    Properties system = new Properties();
    system.setProperty(property, value);
    system.setProperty("native.encoding", locale);

    assertThat(Streams.charset(system, "stdout")).as(where).isEqualTo(expected);
  }
}
