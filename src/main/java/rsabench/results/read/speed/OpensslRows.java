package rsabench.results.read.speed;

import static rsabench.text.Sentences.say;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rsabench.results.read.TextReader;

/** Reads the rows of every public-key table of {@code openssl speed}. */
final class OpensslRows {
  static final String DECIMAL = "\\d{1,15}+\\.\\d{1,15}+";
  private static final Pattern TIME = Pattern.compile("(?:" + DECIMAL + "|inf|-?nan)s");
  static final Pattern RATE = Pattern.compile(DECIMAL + "|inf|-?nan");
  private static final Pattern BY_SIZE =
      Pattern.compile("\\b([rd]sa)\\s++(\\d{1,9})\\s++bits(?=\\s++[\\din]|$)");
  private static final Pattern BY_CURVE =
      Pattern.compile("\\b(\\d{1,9}) bits? (?:(\\w++) \\(([^)]++)\\)|(ffdh))(?=\\s++[\\din]|$)");
  private static final Pattern BY_NAME =
      Pattern.compile("(?<!\\S)([A-Za-z]\\S*+)(?=\\s++\\d++\\.\\d{6}s(?!\\S))");

  static final List<String> RSA = List.of("sign", "verify", "encrypt", "decrypt");
  static final List<String> SIGNING = RSA.subList(0, 2);
  static final List<String> AGREEMENT = List.of("derive");
  static final List<String> KEM = List.of("keygen", "encaps", "decaps");
  static final List<String> SIGNATURE = List.of("keygen", "sign", "verify");
  private static final Map<String, String> HEADINGS =
      Map.of("op", "derive", "encr.", "encrypt", "decr.", "decrypt", "keygens", "keygen");
  private static final Pattern HEADING =
      Pattern.compile("(?<!\\S)(op|sign|verify|(?:en|de)(?:cr\\.|crypt|caps)|keygens?)/s(?!\\S)");

  /** OpenSSL 4 has other names for these curves, and a comparison should match them. */
  private static final Map<String, String> CURVES =
      Map.ofEntries(
          Map.entry("prime192v1", "nistp192"),
          Map.entry("secp224r1", "nistp224"),
          Map.entry("prime256v1", "nistp256"),
          Map.entry("secp384r1", "nistp384"),
          Map.entry("secp521r1", "nistp521"));

  private final TextReader text;
  private List<String> columns = List.of();

  OpensslRows(TextReader text) {
    this.text = text;
  }

  /** Returns whether the line is a table's header. */
  boolean takeHeader(String line) {
    Stream<String> words = HEADING.matcher(line).results().map(each -> each.group(1));
    List<String> found = words.map(word -> HEADINGS.getOrDefault(word, word)).toList();
    // Each rate has a column of times before it, which a sentence has not.
    boolean header =
        !found.isEmpty() && line.matches(".*\\b(op|sign|encrypt|keygen)\\s[\\sa-z./]++");
    if (header) {
      columns = found;
    }
    return header;
  }

  /** Empty for another line. A row that cannot be read is reported, and has no rates. */
  Optional<SpeedRow> row(String line) {
    Matcher found = BY_SIZE.matcher(line);
    if (found.find()) {
      return row(found.group(1), Map.of("bits", found.group(2)), line.substring(found.end()));
    }
    if (found.usePattern(BY_CURVE).find(0)) {
      return found.group(4) != null
          ? row("ffdh", Map.of("bits", found.group(1)), line.substring(found.end()))
          : row(
              family(found.group(2), found.group(3)),
              Map.of("curve", CURVES.getOrDefault(found.group(3), found.group(3))),
              line.substring(found.end()));
    }
    if (found.usePattern(BY_NAME).find(0)) {
      String rest = line.substring(found.end());
      if (columns.equals(KEM) || columns.equals(SIGNATURE)) {
        return row(
            columns.equals(KEM) ? "kem" : "signature", Map.of("algorithm", found.group(1)), rest);
      }
      if (rest.matches("(\\s++" + TIME + "){3}(\\s++(" + RATE + ")){3}")) {
        return SpeedRow.unread(text, "no header above the row says which operations it times");
      }
    }
    return Optional.empty();
  }

  /** OpenSSL 4 has one table, EC, for every signature on a curve. */
  static String family(String label, String curve) {
    if (!label.equals("EC")) {
      return label.toLowerCase(Locale.ROOT);
    }
    return curve.startsWith("Ed") ? "eddsa" : curve.contains("SM2") ? "sm2" : "ecdsa";
  }

  /** A row has its times, each ending in "s", and then as many rates. */
  private Optional<SpeedRow> row(String family, Map<String, String> params, String rest) {
    List<String> fields = List.of(rest.strip().split("\\s+"));
    int count = (int) fields.stream().takeWhile(TIME.asMatchPredicate()).count();
    if (count == 0 && columns.isEmpty()) {
      return Optional.empty();
    }
    List<String> rates = fields.stream().skip(count).takeWhile(RATE.asMatchPredicate()).toList();
    List<String> operations = operations(family, count);
    if (rates.size() != count || operations.size() != count) {
      return SpeedRow.unread(text, say("speed/truncated"));
    }
    List<Double> values = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      values.add(rate(fields.get(i).replace("s", ""), rates.get(i)));
    }
    return Optional.of(SpeedRow.openssl(family, params, operations, values));
  }

  private List<String> operations(String family, int count) {
    return switch (family) {
      case "rsa" -> count == RSA.size() ? RSA : SIGNING;
      case "dsa", "ecdsa", "eddsa" -> SIGNING;
      case "ecdh", "ffdh" -> AGREEMENT;
      case "kem" -> KEM;
      case "signature" -> SIGNATURE;
      default -> columns.size() == count && count > 0 ? columns : SIGNING;
    };
  }

  /** From the column with more digits: a fast call rounds to 0.0000s, and a slow one to 0.1. */
  private static double rate(String time, String rate) {
    if (!rate.matches(DECIMAL)) {
      return 0;
    }
    BigDecimal stated = new BigDecimal(rate);
    if (time.matches(DECIMAL) && new BigDecimal(time).precision() > stated.precision()) {
      double finer = 1 / Double.parseDouble(time);
      if (Math.abs(finer - stated.doubleValue()) <= stated.ulp().doubleValue()) {
        return finer;
      }
    }
    return stated.doubleValue();
  }
}
