package rsabench.suites;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.crypto.CryptoProvider;
import rsabench.plan.Selection;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;

/** The names of the benchmarks' parameters, and the choices that several suites share. */
final class Params {
  static final String ALGORITHM = "algorithm";
  static final String BITS = "bits";
  static final String MESSAGE_BYTES = "messageBytes";
  static final String PADDING = "padding";
  static final String PROVIDER = "provider";

  private static final int MAX_BITS = 1 << 20;

  /** A few messages must fit a fork's heap with room to spare. */
  private static final int MAX_MESSAGE_BYTES = 4 << 20;

  private Params() {}

  static String benchmark(String name) {
    return "rsabench.bench." + name;
  }

  static String text(CaseId id, String name) {
    return id.params().getOrDefault(name, "");
  }

  static int number(CaseId id, String name) {
    return Integer.parseInt(text(id, name));
  }

  /** Whether a case from any file has these as whole numbers. */
  static boolean hasNumbers(CaseId id, String... names) {
    return Arrays.stream(names).allMatch(name -> text(id, name).matches("0|[1-9]\\d{0,8}"));
  }

  static CryptoProvider provider(CaseId id) {
    return CryptoProvider.named(text(id, PROVIDER));
  }

  /** Empty for a case of our own engine. */
  static Optional<CryptoProvider> jcaProvider(CaseId id) {
    return Optional.ofNullable(id.params().get(PROVIDER))
        .filter(name -> !name.startsWith(MultiPrimeSuite.ENGINE))
        .map(CryptoProvider::named);
  }

  static List<String> bits(Selection selection, String... defaults) {
    return selection.numbers(BITS, 1, MAX_BITS, List.of(defaults));
  }

  static List<String> messageBytes(Selection selection, int least, String... defaults) {
    return selection.numbers(MESSAGE_BYTES, least, MAX_MESSAGE_BYTES, List.of(defaults));
  }

  /** The algorithms asked for by name, or else the defaults; {@code --bits} sets RSA's sizes. */
  static List<String> algorithms(Selection selection, List<String> usualBits, List<String> others) {
    boolean named = selection.params().containsKey(ALGORITHM);
    return Stream.concat(
            bits(selection, named ? new String[0] : usualBits.toArray(String[]::new)).stream()
                .map(size -> "RSA-" + size),
            selection.values(ALGORITHM, others).stream())
        .distinct()
        .toList();
  }

  /** A parameter's values, refusing one that is not allowed. */
  static List<String> choices(
      Selection selection, String name, List<String> allowed, List<String> defaults) {
    return selection.values(name, defaults).stream()
        .map(
            value ->
                allowed.stream()
                    .filter(value::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(() -> unknown(name, value, allowed.stream())))
        .distinct()
        .toList();
  }

  static BadInputException unknown(String name, String value, Stream<String> choices) {
    return new BadInputException(
        "There is no "
            + name
            + " '"
            + value
            + "' in this suite. Choose from "
            + choices.collect(Collectors.joining(", "))
            + ".");
  }
}
