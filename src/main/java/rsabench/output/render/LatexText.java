package rsabench.output.render;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.output.document.Texts;

/** Any text, made safe for pdflatex. */
final class LatexText {
  private static final int LONGEST_TEXT = 2000;
  private static final int LONGEST_WORD = 16;
  private static final Pattern PART_OF_WORD = Pattern.compile("[^-./=_,]{1,16}[-./=_,]?|.");

  private static final Map<Character, String> COMMANDS =
      Map.of(
          '\\', "\\textbackslash{}",
          '~', "\\textasciitilde{}",
          '^', "\\textasciicircum{}",
          '<', "\\textless{}",
          '>', "\\textgreater{}",
          '|', "\\textbar{}",
          '"', "\\texttt{\\char34}",
          '`', "\\texttt{\\char18}");

  /** The accented letters and signs that pdflatex has in its default encoding. */
  private static final Pattern LATIN =
      Pattern.compile("[À-ÏÑ-Ýß-ïñ-ýÿ-ăĆ-ďĒ-ėĚ-ĥĨ-ĭİıĴ-ķĹ-ľŁ-ňŌ-ťŨ-űŴ-ž°±–—‘’“”]");

  private static final String MATH_SYMBOLS = "µμαβγδελπστΔ≤≥≈→";
  private static final List<String> MATH_COMMANDS =
      List.of(
          "mu mu alpha beta gamma delta varepsilon lambda pi sigma tau Delta leq geq approx to"
              .split(" "));

  private LatexText() {}

  static String escape(String text) {
    return printable(text)
        .chars()
        .mapToObj(LatexText::escape)
        .collect(Collectors.joining())
        .replace("--", "-{}-{}");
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
    int symbol = MATH_SYMBOLS.indexOf(c);
    return symbol < 0 ? character : "\\ensuremath{\\" + MATH_COMMANDS.get(symbol) + "}";
  }

  /** The text as the reader sees it: a character that pdflatex lacks is shown by its number. */
  private static String printable(String text) {
    String spelled =
        Texts.visible(text)
            .codePoints()
            .mapToObj(c -> hasGlyph(c) ? Character.toString(c) : Texts.escaped(c))
            .collect(Collectors.joining());
    // TeX stops at a box more than about 5 m wide.
    return Texts.shortened(spelled, LONGEST_TEXT);
  }

  private static boolean hasGlyph(int c) {
    return c < 128
        || MATH_SYMBOLS.indexOf(c) >= 0
        || LATIN.matcher(Character.toString(c)).matches();
  }

  /** For a paragraph, where a long name or flag must be able to break. */
  static String breakable(String text) {
    StringJoiner words = new StringJoiner(" ");
    for (String word : printable(text).split(" ", -1)) {
      Stream<String> parts =
          word.length() <= LONGEST_WORD
              ? Stream.of(word)
              : PART_OF_WORD.matcher(word).results().map(MatchResult::group);
      words.add(parts.map(LatexText::escape).collect(Collectors.joining("\\allowbreak{}")));
    }
    return words.toString();
  }
}
