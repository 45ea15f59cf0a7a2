package rsabench.output.document;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Raw values, as rows that are made only while they are written.
 *
 * @param lacking the cases whose files hold no raw values
 */
public record Samples(List<String> headings, Supplier<Stream<List<?>>> rows, List<String> lacking) {
  static final Samples NONE = new Samples(List.of(), Stream::empty, List.of());
}
