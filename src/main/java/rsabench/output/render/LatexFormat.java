package rsabench.output.render;

import java.util.stream.Collectors;
import rsabench.output.document.Document;
import rsabench.output.document.Table;

/** The tables with booktabs, in a file that compiles alone and can also be {@code \input}. */
final class LatexFormat {

  private static final String OPENING =
      """
      % Compiles alone with pdflatex. To \\input it, load the packages booktabs, float and graphicx.
      \\expandafter\\ifx\\csname @nodocument\\endcsname\\relax
        \\def\\rsabenchend{}
      \\else
        \\documentclass{article}
        \\usepackage[margin=2cm]{geometry}
        \\usepackage{booktabs,float,graphicx}
        \\def\\rsabenchend{\\end{document}}
        \\begin{document}
      \\fi
      """;

  private LatexFormat() {}

  static String of(Document document) {
    StringBuilder out = new StringBuilder(OPENING);
    document
        .blocks(Table.class)
        .forEach(table -> out.append('\n').append(new LatexTable(table).inPlace()));
    return out.append(warnings(document)).append("\n\\rsabenchend\n").toString();
  }

  static String warnings(Document document) {
    return document.warningTexts().stream()
        .map(text -> "\n{\\raggedright\\emph{Warning:} " + LatexText.breakable(text) + "\\par}\n")
        .collect(Collectors.joining());
  }
}
