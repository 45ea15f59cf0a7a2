package rsabench.suites;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import rsabench.crypto.KeyKind;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Selection;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Request;

/** The suites there are. The first is the default. */
public final class Suites {
  public static final List<Suite> ALL =
      List.of(
          new RsaSuite(),
          new ColdSuite(),
          SchemeSuite.SIGNATURES,
          SchemeSuite.KEY_EXCHANGE,
          new CipherSuite(),
          new HybridSuite(),
          new MultiPrimeSuite(),
          new ParallelSuite());

  private Suites() {}

  /** Plans a request, refusing one that names something unknown or leaves nothing to measure. */
  public static Plan plan(Request request) {
    Selection selection = Selection.of(request);
    Map<CaseId, PlannedCase> cases = new LinkedHashMap<>();
    Map<CaseId, String> skipped = new LinkedHashMap<>();
    for (String name : request.suites()) {
      Plan plan = named(name).plan(selection);
      plan.cases().forEach(planned -> cases.putIfAbsent(planned.id(), planned));
      skipped.putAll(plan.skipped());
    }
    if (cases.isEmpty()) {
      throw new BadInputException(
          skipped.isEmpty()
              ? "--only '" + request.only() + "' matches no benchmark. `list` shows their names."
              : "None of the chosen cases can be measured. " + skipped.values().iterator().next());
    }
    // Where RSA is one algorithm among others, --bits is part of its name.
    boolean sized =
        cases.keySet().stream()
            .anyMatch(id -> KeyKind.rsaBits(Params.text(id, Params.ALGORITHM)).isPresent());
    Map<String, List<String>> named = new HashMap<>(request.params());
    named.keySet().removeIf(name -> sized && name.equals(Params.BITS));
    new Selection(named, null).requireKnown(cases.keySet());
    return new Plan(List.copyOf(cases.values()), skipped);
  }

  /** Whether each shot of a case does its own random work. */
  public static boolean hasIndependentShots(CaseId id) {
    return ALL.stream().anyMatch(suite -> suite.hasIndependentShots(id));
  }

  public static Suite named(String name) {
    return ALL.stream()
        .filter(suite -> suite.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no suite '"
                        + name
                        + "'. Choose from "
                        + ALL.stream().map(Suite::name).collect(Collectors.joining(", "))
                        + "."));
  }
}
