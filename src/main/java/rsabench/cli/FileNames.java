package rsabench.cli;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rsabench.results.BadInputException;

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
    // A garbled label harms nothing.
    Stream<String> arguments =
        IntStream.range(0, line.size())
            .filter(
                i ->
                    !line.get(i).startsWith("--label=")
                        && (i == 0 || !line.get(i - 1).equals("--label")))
            .mapToObj(line::get);
    Stream.concat(
            arguments.map(each -> "'" + each + "'"),
            Stream.of("The working folder " + System.getProperty("user.dir")))
        .filter(name -> name.indexOf(LOST) >= 0)
        .findFirst()
        .ifPresent(
            name -> {
              throw new BadInputException(
                  name
                      + " has an accent or another character that is not ASCII, and Java cannot"
                      + " read it because this locale is not UTF-8 (it is "
                      + encoding
                      + "). Run it in a UTF-8 locale, as in: LC_ALL=C.UTF-8 java -jar ...");
            });
  }
}
