package rsabench.results.read.speed;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import rsabench.results.read.TextReader;

/**
 * A row of {@code openssl speed} or {@code bssl speed}.
 *
 * @param family starts its benchmarks' names, such as {@code openssl.rsa}
 * @param rates calls a second by operation, in order; 0 for one that failed or did not run
 */
record SpeedRow(String family, Map<String, String> params, Map<String, Double> rates) {
  static SpeedRow openssl(
      String family, Map<String, String> params, List<String> operations, List<Double> rates) {
    Map<String, Double> named = new LinkedHashMap<>();
    IntStream.range(0, rates.size()).forEach(i -> named.put(operations.get(i), rates.get(i)));
    return new SpeedRow("openssl." + family, params, named);
  }

  /** Reports a row that cannot be read, and gives it no rates. */
  static Optional<SpeedRow> unread(TextReader text, String why) {
    text.unread(why);
    return Optional.of(new SpeedRow("", Map.of(), Map.of()));
  }
}
