package rsabench.output.render;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import rsabench.output.document.Block;
import rsabench.output.document.Document;
import rsabench.output.document.Figure;
import rsabench.output.document.Paragraph;
import rsabench.output.document.Table;

/** The parts of a paper, each in a file of its own, and a sample article that uses them all. */
final class LatexFolder {

  /** LaTeX can hold back only so many floats. */
  private static final int FLOATS_AT_ONCE = 12;

  private final Map<String, String> files = new LinkedHashMap<>();
  private final Charts charts;
  private final FileStems stems = new FileStems();
  private final StringBuilder article = new StringBuilder();
  private int floats;

  private LatexFolder(Charts charts) {
    this.charts = charts;
  }

  /** The text of each file, by its name. */
  static Map<String, String> of(Document document, Charts charts) {
    LatexFolder folder = new LatexFolder(charts);
    folder.write(document);
    return folder.files;
  }

  private void write(Document document) {
    article.append(preamble(LatexText.breakable(document.title())));
    List<Paragraph.Methods> methods = document.blocks(Paragraph.Methods.class);
    if (!methods.isEmpty()) {
      files.put(
          "methods.tex",
          methods.stream()
              .map(each -> LatexText.breakable(each.text()) + "\n")
              .collect(Collectors.joining("\n")));
      article.append("\\input{methods}\n");
    }
    article.append(LatexFormat.warnings(document));
    for (Block block : document.blocks(Block.class)) {
      add(block);
    }
    List<Paragraph.Citation> cited = document.blocks(Paragraph.Citation.class);
    if (!cited.isEmpty()) {
      files.put(
          "references.bib",
          cited.stream().map(Paragraph.Citation::bibtex).collect(Collectors.joining("\n")));
      article.append("\n\\nocite{*}\n\\bibliographystyle{plain}\n\\bibliography{references}\n");
    }
    files.put("sample-article.tex", article + "\\end{document}\n");
  }

  private void add(Block block) {
    if (block instanceof Table table && table.rowCount() > 0) {
      String stem = stems.next(table.name(), "table");
      input(
          "Table~\\ref{tab:" + stem + "}",
          "tables/" + stem,
          new LatexTable(table).floating("tab:" + stem));
    } else if (block instanceof Figure figure && charts.of(figure).isPresent()) {
      Charts.Chart chart = charts.of(figure).orElseThrow();
      input(
          "Figure~\\ref{fig:" + chart.stem() + "}",
          "figures/" + chart.stem(),
          figure(chart.stem(), LatexText.breakable(figure.title() + ". " + chart.caption())));
    }
  }

  private void input(String reference, String name, String content) {
    files.put(name + ".tex", content);
    article.append(
        "\n"
            + reference
            + " is "
            + LatexText.breakable(name + ".tex")
            + ".\n\\input{"
            + name
            + "}\n");
    if (++floats % FLOATS_AT_ONCE == 0) {
      article.append("\\clearpage\n");
    }
  }

  private static String preamble(String title) {
    return String.format(
        Locale.ROOT,
        """
        %% Shows how to use the files beside it. Run pdflatex on it twice, in this folder.
        %% For the list of references, run bibtex in between.
        \\documentclass[twocolumn]{article}
        \\usepackage[margin=2cm]{geometry}
        \\usepackage{booktabs,graphicx}
        \\graphicspath{{../%s/}}
        \\sloppy
        \\raggedbottom
        \\begin{document}
        \\noindent\\textbf{%s}\\par\\medskip
        """,
        ReportFiles.CHARTS,
        title);
  }

  private static String figure(String stem, String caption) {
    return String.format(
        Locale.ROOT,
        """
        \\begin{figure}[htbp]
        \\centering
        \\includegraphics[width=\\columnwidth,height=0.8\\textheight,keepaspectratio]{%1$s.pdf}
        \\caption{%2$s}
        \\label{fig:%1$s}
        \\end{figure}
        """,
        stem,
        caption);
  }
}
