package rsabench.render;

import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import rsabench.document.Texts;

/** Any text, made safe for pdflatex. */
final class LatexText {
  private static final int LONGEST_TEXT = 2000;
  private static final int LONGEST_WORD = 16;

  private static final Map<Character, String> COMMANDS =
      Map.of(
          '\\', "\\textbackslash{}",
          '~', "\\textasciitilde{}",
          '^', "\\textasciicircum{}",
          '<', "\\textless{}",
          '>', "\\textgreater{}",
          '|', "\\textbar{}",
          '"', "\\texttt{\\char34}",
          '`', "\\texttt{\\char18}",
          'µ', "\\ensuremath{\\mu}");

  /** The accented letters that pdflatex has in its default encoding. */
  private static final Pattern LATIN = Pattern.compile("[À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿ]");

  private LatexText() {}

  static String escape(String text) {
    StringBuilder tex = new StringBuilder();
    // TeX stops at a box more than about 5 m wide.
    Texts.shortened(Texts.visible(text), LONGEST_TEXT)
        .codePoints()
        .forEach(c -> tex.append(escape(c)));
    return tex.toString().replace("--", "-{}-{}");
  }

  private static String escape(int c) {
    String character = Character.toString(c);
    if ("#$%&_{}".contains(character)) {
      return "\\" + character;
    }
    String command = COMMANDS.get(character.charAt(0));
    if (command != null) {
      return command;
    }
    return c < 128 || LATIN.matcher(character).matches() ? character : escape(Texts.escaped(c));
  }

  /** For a paragraph, where a long name or flag must be able to break. */
  static String breakable(String text) {
    return Arrays.stream(Texts.shortened(Texts.visible(text), LONGEST_TEXT).split(" ", -1))
        .map(
            word ->
                word.length() <= LONGEST_WORD
                    ? escape(word)
                    : Pattern.compile("[^-./=_,]{1,16}[-./=_,]?|.")
                        .matcher(word)
                        .results()
                        .map(part -> escape(part.group()))
                        .collect(Collectors.joining("\\allowbreak{}")))
        .collect(Collectors.joining(" "));
  }
}
