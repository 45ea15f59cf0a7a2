package rsabench.output.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.csv.CSVFormat;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rsabench.cli.Cli;
import rsabench.support.Entry;
import rsabench.support.Fonts;
import rsabench.support.Json;

/** Text from an input stays text in every format. */
class HostileTextTest {
  private static final List<String> PRINTABLE =
      List.of(
          "<script>alert(1)</script>",
          "=1+1",
          "a|b",
          "50%_&",
          "[x](http://x)",
          "*b* `c` \\|",
          "\\input{x} $^~#",
          "\"><img src=x>",
          "@SUM(A1)",
          "日本語");
  private static final String ESCAPE = "\u001b[2J\u009b\n\u202e";

  @TempDir static Path folder;
  private static Path page;

  @BeforeAll
  static void report() throws IOException {
    Entry[] entries =
        Stream.concat(PRINTABLE.stream(), Stream.of(ESCAPE))
            .map(value -> Entry.timed("../../x/<b>" + ESCAPE, 1, 2).param("<i>", value))
            .toArray(Entry[]::new);
    page = folder.resolve("deep/page");
    Cli.report(Entry.write(folder.resolve("in.json"), entries), "--out", page);
  }

  private static String read(Format format) throws IOException {
    return Files.readString(page.resolve(format.fileName()));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SAMPLES")
  void noFormatHoldsACharacterThatATerminalObeys(Format format) throws IOException {
    assertThat(read(format)).doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\\n]]");
  }

  @Test
  void htmlShowsItAsText() throws IOException {
    var html = Jsoup.parse(read(Format.HTML));

    assertThat(html.select("td").eachText()).containsAll(PRINTABLE);
    assertThat(html.select("script")).hasSize(1);
    assertThat(html.select("img, b, i")).isEmpty();
  }

  @Test
  void markdownRendersItAsText() throws IOException {
    var html = renderedMarkdown();

    assertThat(html.select("td").eachText()).containsAll(PRINTABLE);
    assertThat(html.select("script, a, b, i, em, code")).isEmpty();
  }

  @Test
  void bothPagesShowTheirCharts() throws IOException {
    Fonts.require();
    assertThat(Jsoup.parse(read(Format.HTML)).select("svg")).isNotEmpty();
    assertThat(renderedMarkdown().select("img").eachAttr("src"))
        .isNotEmpty()
        .allMatch(src -> Files.exists(page.resolve(src)));
  }

  private static Document renderedMarkdown() throws IOException {
    var tables = List.of(TablesExtension.create());
    var markdown = Parser.builder().extensions(tables).build().parse(read(Format.MD));
    return Jsoup.parse(HtmlRenderer.builder().extensions(tables).build().render(markdown));
  }

  @Test
  void csvHoldsNoFormula() throws IOException {
    assertThat(
            CSVFormat.DEFAULT.parse(new StringReader(read(Format.CSV))).stream()
                .flatMap(row -> row.stream()))
        .contains("'=1+1", "'@SUM(A1)", "a|b", "\"><img src=x>")
        .noneMatch(cell -> cell.matches("[=+@].*"));
  }

  @Test
  void jsonKeepsItExactly() throws IOException {
    assertThat(Json.parse(read(Format.JSON)).get("cases").items())
        .extracting(c -> c.get("params").text("<i>"))
        .containsAll(PRINTABLE)
        .contains(ESCAPE);
  }

  @Test
  void latexEscapesIt() throws IOException {
    assertThat(read(Format.LATEX))
        .contains(
            "50\\%\\_\\&",
            "\\textbackslash{}input\\{x\\} \\$\\textasciicircum{}\\textasciitilde{}\\#",
            "{}[x]",
            "\\textbackslash{}u65e5")
        .doesNotContain("\\input{x}");
  }

  @Test
  void chartsAreWellFormedAndStayInTheirFolder() throws Exception {
    Fonts.require();
    try (Stream<Path> walk = Files.walk(folder)) {
      List<Path> files =
          walk.filter(Files::isRegularFile).filter(file -> !file.endsWith("in.json")).toList();
      assertThat(files).allMatch(file -> file.startsWith(page));
      Path svg =
          files.stream().filter(file -> file.toString().endsWith(".svg")).findFirst().orElseThrow();
      var chart =
          DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(svg.toFile());
      assertThat(chart.getDocumentElement().getTextContent()).contains(PRINTABLE.get(0));
    }
  }

  @Test
  void errorMessagesSpellOutControlCharacters() {
    Cli.run("report", "gone\u001b[2J").assertRefused("gone\\u001b[2J");
  }
}
