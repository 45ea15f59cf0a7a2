package rsabench.results;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the rows of every public-key table of {@code openssl speed}, plain or {@code -mr}. */
final class OpensslRows {
  private static final String TRUNCATED =
      "expected a rate such as 3121.9 for each operation, so the row is truncated or was edited";
  private static final String DECIMAL = "\\d{1,15}+\\.\\d{1,15}+";
  private static final Pattern TIME = Pattern.compile("(?:" + DECIMAL + "|inf|-?nan)s");
  private static final Pattern RATE = Pattern.compile(DECIMAL + "|inf|-?nan");
  private static final Pattern BY_SIZE =
      Pattern.compile("\\b([rd]sa)\\s++(\\d{1,9}) bits(?=\\s++[\\din]|$)");
  private static final Pattern BY_CURVE =
      Pattern.compile("\\b(\\d{1,9}) bits? (?:(\\w++) \\(([^)]++)\\)|(ffdh))(?=\\s++[\\din]|$)");
  private static final Pattern BY_NAME =
      Pattern.compile("(?<!\\S)([A-Za-z]\\S*+)(?=\\s++\\d++\\.\\d{6}s(?!\\S))");
  private static final Pattern MACHINE = Pattern.compile("\\+F([2-9]|10):(\\d{1,9}):(.*)");

  private static final List<String> RSA = List.of("sign", "verify", "encrypt", "decrypt");
  private static final List<String> SIGNING = RSA.subList(0, 2);
  private static final List<String> AGREEMENT = List.of("derive");
  private static final List<String> KEM = List.of("keygen", "encaps", "decaps");
  private static final List<String> SIGNATURE = List.of("keygen", "sign", "verify");
  private static final Map<String, String> HEADINGS =
      Map.of("op", "derive", "encr.", "encrypt", "decr.", "decrypt", "keygens", "keygen");
  private static final Pattern HEADING =
      Pattern.compile("(?<!\\S)(op|sign|verify|(?:en|de)(?:cr\\.|crypt|caps)|keygens?)/s(?!\\S)");

  /** By the number after {@code +F}. */
  private static final List<String> MACHINE_FAMILIES =
      List.of("", "", "rsa", "dsa", "ecdsa", "ecdh", "eddsa", "sm2", "ffdh", "kem", "signature");

  private final TextReader text;
  private List<String> columns = List.of();

  OpensslRows(TextReader text) {
    this.text = text;
  }

  /** Returns whether the line is a table's header. */
  boolean takeHeader(String line) {
    List<String> found =
        HEADING
            .matcher(line)
            .results()
            .map(each -> HEADINGS.getOrDefault(each.group(1), each.group(1)))
            .toList();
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
    Matcher found = MACHINE.matcher(line);
    if (found.find()) {
      return Optional.of(
          machineRow(Integer.parseInt(found.group(1)), found.group(2), found.group(3)));
    }
    if (found.usePattern(BY_SIZE).find(0)) {
      return row(found.group(1), Map.of("bits", found.group(2)), line.substring(found.end()));
    }
    if (found.usePattern(BY_CURVE).find(0)) {
      return found.group(4) != null
          ? row("ffdh", Map.of("bits", found.group(1)), line.substring(found.end()))
          : row(
              found.group(2).toLowerCase(Locale.ROOT),
              Map.of("curve", found.group(3)),
              line.substring(found.end()));
    }
    if (found.usePattern(BY_NAME).find(0)) {
      String rest = line.substring(found.end());
      if (columns.equals(KEM) || columns.equals(SIGNATURE)) {
        return row(
            columns.equals(KEM) ? "kem" : "signature", Map.of("algorithm", found.group(1)), rest);
      }
      if (rest.matches("(\\s++" + TIME + "){3}(\\s++(" + RATE + ")){3}")) {
        return Optional.of(unread("no header above the row says which operations it times"));
      }
    }
    return Optional.empty();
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
      return Optional.of(unread(TRUNCATED));
    }
    return Optional.of(
        SpeedRow.of(
            "openssl." + family,
            params,
            operations,
            IntStream.range(0, count)
                .mapToObj(i -> rate(fields.get(i).replace("s", ""), rates.get(i)))
                .toList()));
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

  private SpeedRow machineRow(int tag, String index, String rest) {
    String family = MACHINE_FAMILIES.get(tag);
    List<String> fields = List.of(rest.strip().split(":", -1));
    int first =
        switch (family) {
          case "kem", "signature" -> 0;
          case "eddsa", "sm2" -> 2;
          default -> 1;
        };
    List<String> figures = fields.stream().skip(first).toList();
    boolean agreement = operations(family, 0).equals(AGREEMENT);
    List<String> operations = operations(family, figures.size());
    if (figures.size() != (agreement ? 2 : operations.size())
        || !figures.stream().allMatch(RATE.asMatchPredicate())) {
      return unread(TRUNCATED);
    }
    List<Double> values =
        figures.stream().map(each -> each.matches(DECIMAL) ? Double.parseDouble(each) : 0).toList();
    // This form names no curve or algorithm, and several curves share a size.
    Map<String, String> params =
        switch (family) {
          case "kem", "signature" -> Map.of("algorithm", "index " + index);
          case "eddsa", "sm2" -> Map.of("curve", fields.get(1));
          case "ecdsa", "ecdh" -> Map.of("curve", fields.get(0) + " bits, index " + index);
          default -> Map.of("bits", fields.get(0));
        };
    return SpeedRow.of("openssl." + family, params, operations, machineRates(family, values));
  }

  /**
   * OpenSSL 1.0.2 and LibreSSL print seconds here. No verification and no agreement on a curve runs
   * less than once a second, which tells them apart.
   */
  private static List<Double> machineRates(String family, List<Double> values) {
    if (family.endsWith("dh")) {
      return List.of(family.equals("ecdh") ? Collections.max(values) : values.get(0));
    }
    boolean seconds = values.size() == 2 && values.get(1) > 0 && values.get(1) < 1;
    return seconds ? values.stream().map(time -> time > 0 ? 1 / time : 0).toList() : values;
  }

  private SpeedRow unread(String why) {
    text.unread(why);
    return new SpeedRow("openssl", Map.of(), Map.of());
  }
}
