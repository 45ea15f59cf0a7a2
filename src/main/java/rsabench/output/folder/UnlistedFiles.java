package rsabench.output.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * Knows our files by their content, in a folder without a manifest. The first release wrote none,
 * so these patterns describe its files, and must not follow a change of format.
 */
final class UnlistedFiles {
  private static final String PAGE = "report.html";
  private static final String SUMMARY = "summary.csv";

  /** Of report, compare, history, advise and load. Without records it has no headings either. */
  private static final String SUMMARIES =
      "(source,benchmark,mode,threads,[^\n]*,ratioLow,ratioHigh,"
          + "|benchmark,mode,threads,[^\n]*(,adjusted,rawRatio,|,before,after,alsoChanged)"
          + "|algorithm,padding,[^\n]*(,coresLow,coresHigh,|,maxPerSecondHigh,medianAlone,)).*|\n";

  private static final Map<String, String> SHAPES =
      Map.ofEntries(
          entry(
              PAGE,
              "<!DOCTYPE html>\n.*<p class=\"brand\">RSA Bench.*</script>\n</body>\n</html>\n"),
          entry(SUMMARY, SUMMARIES),
          entry("claims.csv", "claim,published,measured,low,high,verdict\n.*"),
          entry("report.md", "(# [^\n]+|\\*\\*[^\n]+\\*\\*)\n(\n## .*)?"),
          entry("report.txt", "[^\n]+\n=+\n(\n[^\n]+\n-+\n.*)?"),
          entry(
              "report.json",
              "\\{\\n"
                  + "  \"version\" : 1,\\n"
                  + "  \"(cases|changes|options)\" : \\[.*\\n"
                  + "  \"warnings\" : \\[.*"),
          entry("tables.tex", "% Compiles alone with pdflatex\\..*\n\\\\rsabenchend\n"),
          entry(
              "latex/sample-article.tex",
              "% Shows how to use the files beside it\\..*\\\\end\\{document}\n"),
          entry("latex/methods.tex", "([^\n]*We measured on [^\n]* with RSA Bench[^\n]*\n\n?)+"),
          entry(
              "latex/references.bib",
              "(@\\w+\\{(ayub-2019|costa-2025|naderi-2026|ojeniyi-2026|sulaiman-2026),\\n"
                  + "[^@]*}\\n\\n"
                  + "?)+"),
          entry("published.csv", "paper,table,row,column,printed,published,source,measured\n.*"));

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

  private final Path folder;
  private @Nullable Map<String, Integer> pageWords;

  UnlistedFiles(Path folder) {
    this.folder = folder;
  }

  boolean isOurs(String name) throws IOException {
    String shape = SHAPES.get(name);
    if (shape == null) {
      return isPart(name);
    }
    // Anybody's notes can have the shape of these two.
    boolean prose = name.equals("report.md") || name.equals("report.txt");
    return has(name, shape) && (!prose || agreesWithOtherFormats(text(name)));
  }

  /** A chart or a table holds its own name, so a copy under another one is the user's. */
  private boolean isPart(String name) throws IOException {
    String stem = FilenameUtils.getBaseName(name);
    return switch (FilenameUtils.getPath(name) + FilenameUtils.getExtension(name)) {
      case "latex/tables/tex" ->
          has(
              name,
              "\\\\begin\\{table\\*?}.*\\\\label\\{tab:"
                  + stem
                  + "}\n\\\\smallskip\\\\small\n\\\\resizebox\\{\\\\ifdim.*\\\\end\\{table\\*?}\n");
      case "latex/figures/tex" ->
          has(
              name,
              "\\\\begin\\{figure}.*height=0.8\\\\textheight,keepaspectratio]\\{"
                  + stem
                  + "\\.pdf}\n.*\\\\end\\{figure}\n");
      case "charts/svg" ->
          has(name, "<svg aria-label=[^\n]* id=\"" + stem + "-clipPath1\"[^\n]*</svg ?>\n");
      // 1680 pixels wide, and without the metadata that an editor adds.
      case "charts/png" -> isChart(stem) && has(name, ".PNG.{1,8}IHDR\0\0\6.{1,18}IDAT.*");
      case "charts/pdf" ->
          isChart(stem) && has(name, "%PDF-1\\.4\n.{1,400}/MediaBox \\[0\\.0 0\\.0 241\\.0 .*");
      default -> false;
    };
  }

  private boolean isChart(String stem) throws IOException {
    return isPart("charts/" + stem + ".svg") || isPart("latex/figures/" + stem + ".tex");
  }

  /** The page has the same text, so a word that it lacks is the user's. */
  private boolean agreesWithOtherFormats(String text) throws IOException {
    if (!isOurs(PAGE)) {
      // A run that is kept in a repository often goes without its page.
      return isOurs(SUMMARY) && (text.contains("**\n\n| ") || text.contains("\n  ---"));
    }
    if (pageWords == null) {
      String markup = "(?s)<(head|nav|svg|script)\\b.*?</\\1 ?>|<[^>]*>|&#?\\w+;";
      pageWords = words(text(PAGE).replaceAll(markup, " "));
    }
    String prose = text.replaceAll("(?m)^!\\[.*charts/[a-z0-9-]+\\.png\\)$|^Warning: ", "");
    for (Map.Entry<String, Integer> word : words(prose).entrySet()) {
      if (word.getValue() > pageWords.getOrDefault(word.getKey(), 0)) {
        return false;
      }
    }
    return true;
  }

  private static Map<String, Integer> words(String text) {
    Map<String, Integer> counts = new HashMap<>();
    Matcher word = WORD.matcher(text.replace("µs", "us"));
    while (word.find()) {
      counts.merge(word.group(), 1, Integer::sum);
    }
    return counts;
  }

  private boolean has(String name, String shape) throws IOException {
    return Files.isRegularFile(folder.resolve(name))
        && Pattern.compile(shape, Pattern.DOTALL).matcher(text(name)).matches();
  }

  /** Git may have changed the line ends. */
  private String text(String name) throws IOException {
    return new String(Files.readAllBytes(folder.resolve(name)), UTF_8).replace("\r\n", "\n");
  }
}
