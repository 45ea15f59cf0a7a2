package rsabench.results.secrets;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Judges by its name whether a setting is secret. In doubt it is: masking loses only a label. */
final class SecretNames {
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");

  /** A name that ends so tells about a secret, or only sounds like one. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "(size|length|\\blen|\\bbits|\\bcount|type|\\bkind|algorithm|\\balgo?|format|encoding"
              + "|encoder|provider|strength|iterations|rounds|timeout|\\bttl|enabled|\\bfile|\\bpath|\\b(by|com|single|multi|one|two|low|high|render)"
              + " ?pass|\\bspin|\\b(mon|don|tur|re|pub|public) ?key)$");

  private static final Pattern KEY_OF_DATA =
      Pattern.compile(
          "\\b(cache|sort|partition|primary|foreign|map|row|group|join|lookup|routing|shard|search"
              + "|index|hot) ?key$");

  /** Anywhere in a name. */
  private static final Pattern PLAINLY_SECRET =
      Pattern.compile(
          "pass ?(wo?r?d|phrase|code)|secret|credential|authori[sz]ation|bearer|web ?hook|mnemonic"
              + "|(api|access|account|priv|private|signing|encryption|master) ?key|sonar login"
              + "|(api|access|auth|refresh) ?token");

  /**
   * At the end of a name, or before a word for the form that it has or the place that it is for.
   */
  private static final Pattern SECRET_AT_END =
      Pattern.compile(
          "(token|key|pin|pass|pwd|auth|cookie|session ?id|\\b(pw|creds?|pat|psk|t?otp|sas|jwt))"
              + "( (value|string|text|hex|base|b|pem|data|header|prod|dev|test|ci))?$");

  /** Names for test data as often as for a secret, so that the value decides. */
  private static final Pattern SUSPECT =
      Pattern.compile("token|key|auth|jwt|cookie|session|licen[sc]e|hmac|signature");

  private static final Pattern SIGNS_URL = Pattern.compile("(\\bsig|signature|hmac|^code)$");

  private static final Pattern LONG_WORD = Pattern.compile("[\"']?(\\w[\\w+/=-]{15,99})");

  /** Where a name stands. */
  enum Place {
    /** A benchmark's own "key" is what it looks up, unlike that of a flag. */
    PARAMETER,
    SETTING,
    URL
  }

  private SecretNames() {}

  /** Only the start of the value counts, so other text may follow it. */
  static boolean isSecret(String name, CharSequence value, Place place) {
    String words =
        BETWEEN_WORDS
            .matcher(name.replaceFirst("^-D", ""))
            .replaceAll(" ")
            .strip()
            .toLowerCase(Locale.ROOT);
    if (HARMLESS.matcher(words).find()) {
      return false;
    }
    boolean testData =
        (place == Place.PARAMETER && words.equals("key")) || KEY_OF_DATA.matcher(words).find();
    return PLAINLY_SECRET.matcher(words).find()
        || (!testData && SECRET_AT_END.matcher(words).find())
        || (place == Place.URL && SIGNS_URL.matcher(words).find())
        || (SUSPECT.matcher(words).find() && startsRandomly(value));
  }

  /** Hexadecimal or Base64, and longer than the fingerprint in our own parameter "key". */
  static boolean startsRandomly(CharSequence value) {
    Matcher word = LONG_WORD.matcher(value);
    return word.lookingAt()
        && (word.group(1).matches("(?=.*\\d)[\\p{XDigit}-]+")
            || word.group(1).split("\\d[A-Za-z]", -1).length > 2);
  }
}
