package rsabench.results.read.speed;

import static rsabench.text.Sentences.say;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.read.TextReader;

/**
 * Reads the rows of {@code openssl speed -mr}, such as {@code +F2:index:bits:sign:verify}. From +F6
 * on their numbers differ between versions, so those go by their shape.
 */
final class OpensslMachineRows {
  private static final Pattern ROW = Pattern.compile("\\+F(\\d{1,2}):(\\d{1,9}):(.*)");
  private static final Pattern LABELS =
      Pattern.compile("(?:(\\d{1,9}):(?:([A-Za-z]\\w*+):)?)?(.*)");

  /** +F9 is a KEM up to OpenSSL 3.6, and a signature from 4.0. */
  private static final String EITHER = "kemOrSignature";

  private static final List<String> EITHER_OPERATIONS =
      List.of("keygen", "encapsOrSign", "decapsOrVerify");

  private final TextReader text;

  /** What the other rows show +F9 to be. */
  private final Set<String> ninth = new HashSet<>();

  OpensslMachineRows(TextReader text) {
    this.text = text;
  }

  /** Empty for another line. */
  Optional<SpeedRow> row(String line) {
    Matcher row = ROW.matcher(line);
    if (!row.find()) {
      return Optional.empty();
    }
    Matcher labels = LABELS.matcher(row.group(3).strip());
    List<String> figures = labels.matches() ? List.of(labels.group(3).split(":", -1)) : List.of("");
    if (!figures.stream().allMatch(OpensslRows.RATE.asMatchPredicate())) {
      return SpeedRow.unread(text, say("speed/truncated"));
    }
    int tag = Integer.parseInt(row.group(1));
    List<Double> values =
        figures.stream()
            .map(each -> each.matches(OpensslRows.DECIMAL) ? Double.parseDouble(each) : 0)
            .toList();
    Optional<SpeedRow> read =
        labels.group(1) == null
            ? byIndex(tag, row.group(2), values)
            : bySize(tag, row.group(2), labels.group(1), labels.group(2), values);
    return read.or(() -> SpeedRow.unread(text, say("speed/truncated")));
  }

  /** With the name that the whole text shows a row of +F9 to have. */
  Measurement named(Measurement measurement) {
    CaseId id = measurement.id();
    if (ninth.size() != 1 || !id.benchmark().startsWith("openssl." + EITHER)) {
      return measurement;
    }
    String family = ninth.iterator().next();
    List<String> operations = family.equals("kem") ? OpensslRows.KEM : OpensslRows.SIGNATURE;
    String operation = operations.get(EITHER_OPERATIONS.indexOf(id.method()));
    return measurement.withId(id.named("openssl." + family + "." + operation));
  }

  private Optional<SpeedRow> byIndex(int tag, String index, List<Double> rates) {
    Map<String, String> params = Map.of("algorithm", "index " + index);
    if (rates.size() != EITHER_OPERATIONS.size() || tag < 8 || tag > 10) {
      return Optional.empty();
    }
    if (tag == 9) {
      return Optional.of(SpeedRow.openssl(EITHER, params, EITHER_OPERATIONS, rates));
    }
    ninth.add(tag == 8 ? "signature" : "kem");
    return Optional.of(
        tag == 8
            ? SpeedRow.openssl("kem", params, OpensslRows.KEM, rates)
            : SpeedRow.openssl("signature", params, OpensslRows.SIGNATURE, rates));
  }

  private Optional<SpeedRow> bySize(
      int tag, String index, String bits, @Nullable String curve, List<Double> values) {
    Map<String, String> size = Map.of("bits", bits);
    // This form names few curves, and several share a size.
    Map<String, String> unnamed = Map.of("curve", bits + " bits, index " + index);
    if (values.size() != 2) {
      return tag == 2 && values.size() == 4
          ? Optional.of(SpeedRow.openssl("rsa", size, OpensslRows.RSA, values))
          : Optional.empty();
    }
    if (curve != null) {
      return Optional.of(signing(OpensslRows.family("EC", curve), Map.of("curve", curve), values));
    }
    if (tag > 5) {
      ninth.add(tag == 7 ? "signature" : "kem");
    }
    return Optional.of(
        switch (tag) {
          case 2 -> signing("rsa", size, values);
          case 3 -> signing("dsa", size, values);
          case 4 -> signing(bits.matches("253|456") ? "eddsa" : "ecdsa", unnamed, values);
          // A rate and a time, in either order. No curve takes a second.
          case 5 ->
              SpeedRow.openssl(
                  "ecdh", unnamed, OpensslRows.AGREEMENT, List.of(Collections.max(values)));
          default -> SpeedRow.openssl("ffdh", size, OpensslRows.AGREEMENT, values.subList(0, 1));
        });
  }

  /** OpenSSL 1.0.2 and LibreSSL print seconds. No verification runs less than once a second. */
  private static SpeedRow signing(String family, Map<String, String> params, List<Double> values) {
    boolean seconds = values.get(1) > 0 && values.get(1) < 1;
    List<Double> rates =
        seconds ? values.stream().map(time -> time > 0 ? 1 / time : 0).toList() : values;
    return SpeedRow.openssl(family, params, OpensslRows.SIGNING, rates);
  }
}
