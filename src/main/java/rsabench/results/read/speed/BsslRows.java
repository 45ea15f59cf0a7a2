package rsabench.results.read.speed;

import static rsabench.text.Sentences.say;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rsabench.results.read.TextReader;

/** Reads the lines of {@code bssl speed}, from BoringSSL and AWS-LC. */
final class BsslRows {
  private static final Pattern LINE =
      Pattern.compile(
          "\\bDid (\\S++) (.{1,120}?) operations\\b(?: in"
              + " (\\S++))?(?:\\s++\\((\\d{1,15}\\.\\d{1,9}) ops/sec\\))?");
  private static final Pattern KNOWN =
      Pattern.compile("(RSA|ECDSA|ECDH) (\\d++|P-\\d++|secp\\w++)(?: (.+))?");
  private static final Map<String, String> OPERATIONS =
      Map.of(
          "", "derive",
          "signing", "sign",
          "verify", "verify",
          "verify (same key)", "verify",
          "verify (fresh key)", "verifyFreshKey",
          "private key parse", "parsePrivateKey",
          "key-gen", "keygen");

  private BsslRows() {}

  /** Empty for another line. A row that cannot be read is reported, and has no rates. */
  static Optional<SpeedRow> row(String line, TextReader text) {
    Matcher found = LINE.matcher(line);
    if (!found.find()) {
      return Optional.empty();
    }
    Double printed = found.group(4) == null ? null : Double.valueOf(found.group(4));
    String time = Objects.requireNonNullElse(found.group(3), "");
    // The count and the time have more digits than the printed rate.
    Double rate = printed;
    if (found.group(1).matches("\\d{1,15}") && time.matches("[1-9]\\d{0,15}us")) {
      rate = 1e6 * Long.parseLong(found.group(1)) / Long.parseLong(time.replace("us", ""));
    }
    if (rate == null || (printed != null && Math.abs(rate - printed) > 0.06 + 1e-5 * printed)) {
      return SpeedRow.unread(text, say("speed/figures-disagree"));
    }
    Matcher known = KNOWN.matcher(found.group(2));
    String operation =
        known.matches() ? OPERATIONS.get(Objects.requireNonNullElse(known.group(3), "")) : null;
    return Optional.of(
        operation == null
            ? new SpeedRow("bssl", Map.of("operation", found.group(2)), Map.of("other", rate))
            : new SpeedRow(
                "bssl." + known.group(1).toLowerCase(Locale.ROOT),
                Map.of(known.group(1).equals("RSA") ? "bits" : "curve", known.group(2)),
                Map.of(operation, rate)));
  }
}
