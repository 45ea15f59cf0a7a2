package rsabench.results;

import static rsabench.results.BadInputException.refusal;

import org.jspecify.annotations.Nullable;

/**
 * The secondary metric that decides a comparison in place of the time.
 *
 * @param better absent where the metric's unit has to tell
 */
public record MetricChoice(String name, @Nullable Better better) {
  public static final String ALLOCATION = "gc.alloc.rate.norm";

  public MetricChoice {
    name = MetricNames.plain(name);
  }

  public enum Better {
    LOWER,
    HIGHER;
  }

  /** Refuses a unit that does not tell, such as MB/sec, which faster code raises too. */
  public Better better(Unit unit) {
    if (better != null) {
      return better;
    }
    if (unit.kind() == Unit.Kind.RATE) {
      return Better.HIGHER;
    }
    if (unit.kind() == Unit.Kind.TIME || unit.label().matches(".+/op|[KMG]i?B|B|counts")) {
      return Better.LOWER;
    }
    throw refusal("reading/unit-without-direction", name, unit.label());
  }
}
