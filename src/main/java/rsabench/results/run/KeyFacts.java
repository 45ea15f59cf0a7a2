package rsabench.results.run;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rsabench.results.json.JsonValue;

/**
 * What a run records of the user's key. None of it is secret.
 *
 * @param kind its algorithm with its size or curve
 * @param exponent the public one, for a kind that has it
 * @param fingerprint the SHA-256 of the public key in its X.509 encoding, in hexadecimal
 */
public record KeyFacts(
    String kind, int bits, @Nullable BigInteger exponent, String fingerprint, Source source) {
  private static final int SHORT_FINGERPRINT = 12;

  /** Where the private half is. */
  public enum Source {
    FILE("from a file"),
    TOKEN("on the token"),
    PUBLIC("the public half only");

    private final String phrase;

    Source(String phrase) {
      this.phrase = phrase;
    }

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Whether an algorithm works on this kind of key. */
  public boolean fits(String algorithm) {
    return algorithm.equals(kind) || algorithm.endsWith("-" + kind);
  }

  /** What names it among a case's parameters. */
  public String shortFingerprint() {
    return fingerprint.substring(0, Math.min(SHORT_FINGERPRINT, fingerprint.length()));
  }

  public String describe() {
    return kind
        + (exponent != null ? " with the exponent " + exponent : "")
        + ", "
        + source.phrase
        + "; SHA-256 fingerprint "
        + fingerprint;
  }

  public Map<String, @Nullable Object> fields() {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("kind", kind);
    fields.put("bits", bits);
    fields.put("exponent", exponent);
    fields.put("fingerprint", fingerprint);
    fields.put("source", source.label());
    return fields;
  }

  public static KeyFacts read(JsonValue tree) {
    JsonValue exponent = tree.get("exponent");
    if (!exponent.isAbsent() && !exponent.text().matches("\\d{1,5000}")) {
      throw exponent.wrong("a whole number");
    }
    return new KeyFacts(
        tree.get("kind").text(),
        (int) tree.get("bits").whole(1, Integer.MAX_VALUE),
        exponent.isAbsent() ? null : new BigInteger(exponent.text()),
        tree.get("fingerprint").text(),
        tree.get("source").oneOf(List.of(Source.values()), Source::label));
  }
}
