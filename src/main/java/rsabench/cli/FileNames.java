package rsabench.cli;

import static rsabench.results.BadInputException.refusal;

import java.util.List;

/**
 * Outside a UTF-8 locale, Java on Linux loses the accents in its arguments and its working folder.
 */
final class FileNames {
  private static final char LOST = '\uFFFD';

  private FileNames() {}

  /** Refuses a name that Java would fail on obscurely, or take for another folder. */
  static void requireWhole(List<String> line) {
    String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
    if (encoding.equalsIgnoreCase("UTF-8")) {
      return;
    }
    for (int i = 0; i < line.size(); i++) {
      // A garbled label harms nothing.
      boolean label =
          line.get(i).startsWith("--label=") || (i > 0 && line.get(i - 1).equals("--label"));
      if (!label && line.get(i).indexOf(LOST) >= 0) {
        throw refusal("cli/name-not-ascii", "'" + line.get(i) + "'", encoding);
      }
    }
    String folder = System.getProperty("user.dir");
    if (folder.indexOf(LOST) >= 0) {
      throw refusal("cli/name-not-ascii", "The working folder " + folder, encoding);
    }
  }
}
