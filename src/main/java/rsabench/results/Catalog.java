package rsabench.results;

import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.regex.Pattern;

/** What the toolkit is told about the benchmarks that ship with it. It knows none by itself. */
public interface Catalog {
  Catalog BUNDLED =
      ServiceLoader.load(Catalog.class, Catalog.class.getClassLoader()).findFirst().orElseThrow();

  /** Empty for somebody else's benchmark. */
  Optional<String> title(CaseId id);

  default boolean has(CaseId id) {
    return title(id).isPresent();
  }

  /** Whether each shot of a case does its own random work. */
  boolean hasIndependentShots(CaseId id);

  /** Whether nearly all of a case's time goes to the kind of work that the yardstick does. */
  boolean isLikeYardstick(CaseId id);

  /** Whether its time goes into long arithmetic that the JVM compiles. */
  boolean multipliesInJava(CaseId id);

  /** Of some cases that are like the yardstick, the one that a reader most likely came for. */
  Example example(List<CaseId> ids);

  /** A case, as a sentence names it. */
  record Example(CaseId id, String name) {}

  /**
   * Whether a case waits for a device, and so neither needs a core nor has this machine's speed.
   */
  boolean runsOnDevice(CaseId id);

  /** How to name a case's provider, given the name and version that its forks really loaded. */
  String providerName(CaseId id, String servedBy);

  /** How a paper cites the provider of that name and version. */
  String cited(String servedBy);

  /** Those that reports know by name. The first is the usual one. */
  List<? extends Provider> providers();

  /** The one that a name such as a legend's is about. */
  Optional<? extends Provider> providerIn(String name);

  /** One benchmark. */
  interface Entry {
    boolean matches(CaseId id);
  }

  /** The words for a provider. */
  interface Provider {
    String label();

    /** For a chart, which may stand alone. */
    String inChart();

    /** For its first mention in a sentence. */
    String inFull();

    /** A sentence that says what the label stands for. */
    String definition();

    default boolean isIn(String text) {
      return text.contains(label())
          && Pattern.compile("\\b" + label() + "\\b").matcher(text).find();
    }
  }
}
