package rsabench.output.chart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.cli.Cli;
import rsabench.output.document.Figure;
import rsabench.support.Fonts;
import rsabench.support.Runs;

class ChartsTest {
  private static Figure figure(Figure.Kind kind, double... values) {
    List<Figure.Point> points =
        IntStream.range(0, values.length).mapToObj(i -> Figure.Point.at(i, values[i])).toList();
    List<Figure.Tick> ticks =
        points.stream().map(p -> new Figure.Tick(p.position(), "at " + p.position())).toList();
    return new Figure(
        "name",
        "Title",
        "Caption.",
        kind,
        "x",
        ticks,
        "Time (ms)",
        List.of(new Figure.Series("one", "", points, null)),
        List.of());
  }

  @Test
  void axisIsLogarithmicOnlyWhereValuesSpanDecades() {
    assertThat(ValueScale.of(figure(Figure.Kind.LINES, 0.2, 7)).ticks())
        .extracting(Figure.Tick::label)
        .containsExactly("0.2", "0.5", "1", "2", "5");
    assertThat(ValueScale.of(figure(Figure.Kind.LINES, 2, 7)).ticks())
        .extracting(Figure.Tick::label)
        .containsExactly("0", "2", "4", "6");
    assertThat(ValueScale.of(figure(Figure.Kind.LINES, 0, 700)).logarithmic()).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void anyValuesCanBeDrawn(Figure.Kind kind) throws IOException {
    Fonts.require();
    for (double[] values :
        new double[][] {
          {},
          {Double.NaN},
          {0, 0},
          {-5, 3},
          {1e-300, 1e299},
          {Double.MIN_VALUE},
          {Double.MAX_VALUE, 1}
        }) {
      assertThat(ChartPlot.of(figure(kind, values), ChartSize.PAGE).svg("id", "A chart"))
          .contains("Time (ms)")
          .doesNotContain("NaN");
    }
  }

  @Test
  void rsaRunGetsEachChartAsPngAndSvg(@TempDir Path folder) {
    Fonts.require();
    Cli.report(Runs.cubic(folder), "--out", folder);

    for (String name :
        List.of(
            "key-generation",
            "key-generation-distribution",
            "oaep-encrypt",
            "oaep-decrypt",
            "pss-sign",
            "pss-sign-latency",
            "pss-verify",
            "output-size")) {
      assertThat(folder.resolve("charts/" + name + ".png")).isNotEmptyFile();
      assertThat(folder.resolve("charts/" + name + ".svg")).content(UTF_8).startsWith("<svg");
    }
    assertThat(folder.resolve("charts/pss-sign.svg"))
        .content(UTF_8)
        .contains(
            ">SunRsaSign<", ">Bouncy Castle<", ">4096<", "Median time per call (ms), log scale");
  }

  @Test
  void pdfIsOneColumnWideWithItsFontAndNoTitle() throws IOException {
    Fonts.require();
    try (PDDocument pdf =
        Loader.loadPDF(ChartPlot.of(figure(Figure.Kind.LINES, 2, 7), ChartSize.COLUMN).pdf())) {
      assertThat(pdf.getPage(0).getMediaBox().getWidth()).isEqualTo(241);
      assertThat(new PDFTextStripper().getText(pdf))
          .contains("at 1.0", "one")
          .doesNotContain("Title");
      assertThat(pdf.getDocument().getObjectsByType(COSName.FONT_DESC))
          .isNotEmpty()
          .allMatch(font -> ((COSDictionary) font.getObject()).containsKey(COSName.FONT_FILE2));
    }
  }

  @Test
  void providerKeepsItsColourAndNoTwoSeriesShareAMarker() {
    List<SeriesStyle> two = styles("SunRsaSign", "BC");
    List<SeriesStyle> many =
        styles("other", "BC, 2048", "BC, 4096", "SunRsaSign", "a", "b", "c", "d");
    assertThat(styles("provider=BC").get(0).colour())
        .isEqualTo(two.get(1).colour())
        .isEqualTo(many.get(1).colour())
        .isEqualTo(many.get(2).colour());
    assertThat(many.get(3).colour())
        .isEqualTo(two.get(0).colour())
        .isNotEqualTo(many.get(0).colour());
    assertThat(many).extracting(SeriesStyle::marker).doesNotHaveDuplicates();
    assertThat(many).extracting(SeriesStyle::line).doesNotHaveDuplicates();
  }

  @Test
  void clippedWhiskerIsExplained() {
    Fonts.require();
    DoubleFunction<String> caption =
        high ->
            ChartPlot.of(
                    ChartBuilder.lines("x", List.of(1, 2), "y")
                        .series("a", i -> new Interval(5, 4, high))
                        .build("Title", "Caption.")
                        .get(0),
                    ChartSize.PAGE)
                .caption();
    assertThat(caption.apply(6)).isEqualTo("Caption. Whiskers show 95% intervals.");
    assertThat(caption.apply(600)).contains("arrowhead");
  }

  private static List<SeriesStyle> styles(String... names) {
    ChartBuilder chart = ChartBuilder.lines("x", List.of(1, 2), "y");
    Stream.of(names).forEach(name -> chart.forProvider(name).series(name, Interval::bare));
    return SeriesStyle.of(chart.build("Title", "").get(0));
  }
}
