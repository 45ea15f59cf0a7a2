package rsabench.output.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.cli.Cli;
import rsabench.support.Entry;
import rsabench.support.Jar;
import rsabench.support.Tools;

/** The files for a paper, through a real pdflatex. */
@Tag(Jar.THIRD_PARTY)
class ArticleIT {
  @TempDir Path folder;

  @Test
  void everyTableAndFigureOfThePapersFitsAnArticle() throws Exception {
    Cli.run("reproduce", "all", "--from", "results/reference/papers", "--out", folder).succeeded();
    String article = compiled();
    try (Stream<Path> files = Files.walk(folder.resolve("latex"))) {
      List<Path> parts =
          files.filter(file -> file.getParent().toString().matches(".*(tables|figures)")).toList();
      assertThat(parts)
          .hasSizeGreaterThan(50)
          .allSatisfy(file -> assertThat(article).contains(file.getFileName().toString()));
    }
    assertThat(article)
        .contains("(Naderi2026,Table4)", "Sulaiman,AgustinaMardekaRaya")
        .doesNotContainPattern("(Table|Figure)\\d+:(Table|Figure)");
  }

  @Test
  void usersTextCompilesAsText() throws Exception {
    Path input =
        Entry.write(
            folder.resolve("in.json"),
            Stream.of(
                    "[x]",
                    "*",
                    "\\input{x} $^~#%_&",
                    "日本語",
                    IntStream.range(0xa1, 0x180)
                            .mapToObj(Character::toString)
                            .collect(Collectors.joining())
                        + "–—‘’“”µμαβγδελπστΔ≤≥≈→",
                    "x".repeat(300),
                    "word ".repeat(99))
                .map(value -> Entry.timed("a.B_c.d", 1, 2).param("[p", value))
                .toArray(Entry[]::new));
    Cli.report(input, "--out", folder);
    assertThat(compiled()).contains("input{x}");
    new Tools(folder, Map.of()).run("pdflatex", "-halt-on-error tables");
  }

  /** The article's text without spaces, once its log is found clean. */
  private String compiled() throws Exception {
    Path latex = folder.resolve("latex");
    Tools tools = new Tools(latex, Map.of());
    tools.run("pdflatex", "-halt-on-error -draftmode sample-article");
    if (Files.exists(latex.resolve("references.bib"))) {
      assertThat(tools.run("bibtex", "sample-article")).doesNotContain("Warning");
    }
    assertThat(tools.run("pdflatex", "-halt-on-error sample-article"))
        .doesNotContain("Overfull", "undefined", "multiply", "too large");
    try (PDDocument pdf = Loader.loadPDF(latex.resolve("sample-article.pdf").toFile())) {
      return new PDFTextStripper().getText(pdf).replaceAll("\\s", "");
    }
  }
}
