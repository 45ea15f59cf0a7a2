package rsabench.results.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import rsabench.cli.Cli;
import rsabench.support.Entry;
import rsabench.support.Outcome;

class ReaderPropertiesTest {
  private static final List<String> SAMPLES =
      List.of(
          Entry.json(
              Entry.timed("a.B.c", 1.5, 2.5).param("size", 10),
              new Entry("a.B.c", "sample", "us/op")
                  .param("size", 20)
                  .histogram("[[[[1.5,3],[2.5,1]]],[[[2.0,4]]]]")),
          "Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit,Param: n\n"
              + "a.B.c,avgt,1,5,2.5,0.5,ms/op,1\n"
              + "a.B.c,avgt,1,5,3.5,0.5,ms/op,2\n",
          "sign verify sign/s verify/s\n"
              + "rsa 1024 bits 0.1s 0.1s 10.0 20.0\n"
              + "rsa 2048 bits 0.1s 0.1s 5.0 9.0\n");

  @Property(seed = "3", tries = 300)
  void damagedFileIsReadOrRefusedButNeverCrashes(@ForAll Random random) throws IOException {
    StringBuilder text = new StringBuilder(SAMPLES.get(random.nextInt(SAMPLES.size())));
    List<String> scraps =
        List.of("", "0", "-", "e999", "\"", ",", "[", "}", "null", "\n", ".", ":", "NaN", "\0");
    int at = random.nextInt(text.length());
    text.replace(at, at + random.nextInt(4), scraps.get(random.nextInt(scraps.size())));

    Outcome outcome = report(text.toString());

    assertThat(outcome.code()).as(text + "\n" + outcome.err()).isIn(0, 2);
  }

  @Property(seed = "4", tries = 60)
  void truncatedJsonIsNeverTakenForWhole(@ForAll Random random) throws IOException {
    String whole = SAMPLES.get(0);

    report(whole.substring(0, 1 + random.nextInt(whole.length() - 1))).assertRefused("truncated");
  }

  @Property(seed = "5", tries = 60)
  void csvNumberReadsBackInAnyLocale(
      @ForAll @DoubleRange(min = 0, max = 1e9) double score, @ForAll boolean german)
      throws IOException {
    Locale locale = german ? Locale.GERMANY : Locale.US;
    String text =
        String.format(locale, "Benchmark;Mode;Samples;Score;Unit\na.B.c;avgt;3;%f;ms/op\n", score);

    assertThat(report(text).cases().get(0).number("mean")).isCloseTo(score, within(1e-6));
  }

  private static Outcome report(String text) throws IOException {
    Path file = Files.writeString(Files.createTempFile("input", null), text);
    try {
      return Cli.run("report", file, "--format", "json");
    } finally {
      Files.delete(file);
    }
  }
}
