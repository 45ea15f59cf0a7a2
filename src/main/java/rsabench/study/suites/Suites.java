package rsabench.study.suites;

import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.KEY;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.scheme.Scheme;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Selection;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.run.KeyFacts;
import rsabench.results.run.Request;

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
    Plan plan =
        Plan.joined(request.suites().stream().map(name -> named(name).plan(selection)).toList());
    List<CaseId> cases = plan.cases().stream().map(PlannedCase::id).toList();
    Map<CaseId, String> skipped = plan.skipped();
    if (request.key() != null) {
      requireUsed(request.key(), selection, plan);
    }
    if (cases.isEmpty()) {
      throw new BadInputException(
          skipped.isEmpty()
              ? "--only '" + request.only() + "' matches no benchmark. `list` shows their names."
              : "None of the chosen cases can be measured. " + skipped.values().iterator().next());
    }
    // Where RSA is one algorithm among others, --bits is part of its name.
    boolean sized = cases.stream().anyMatch(id -> KeyKind.rsaBits(ALGORITHM.of(id)).isPresent());
    Map<String, List<String>> named = new HashMap<>(request.params());
    named.keySet().removeIf(name -> sized && name.equals(BITS.label()));
    // A case names its digest only where that is not the usual one.
    if (plan.statuses().stream()
        .anyMatch(each -> KeyAndDigest.scheme(each.id()).flatMap(Scheme::digest).isPresent())) {
      named.remove(DIGEST.label());
    }
    new Selection(named, null).requireKnown(cases);
    return plan.onEach(request.jdks());
  }

  /** The suite to run where none is named. */
  public static String usual(@Nullable KeyFacts key) {
    return (key == null || KeyKind.isRsa(key) ? ALL.get(0) : SchemeSuite.SIGNATURES).name();
  }

  private static void requireUsed(KeyFacts key, Selection selection, Plan plan) {
    List<String> size = List.of(Integer.toString(key.bits()));
    if (KeyKind.isRsa(key) && !selection.values(BITS, size).equals(size)) {
      throw new BadInputException(
          "The key sets the size to " + key.bits() + " bits, so leave out --bits.");
    }
    if (plan.statuses().stream().noneMatch(status -> KEY.isIn(status.id()))) {
      throw new BadInputException(
          "None of the chosen benchmarks can use this "
              + key.kind()
              + " key, as those of the suite "
              + usual(key)
              + " can.");
    }
  }

  /** With the user's key in each case that can take it. */
  public static Plan plan(List<CaseId> ids, @Nullable KeyFacts key) {
    return Plan.joined(ids.stream().map(id -> plan(id.without(KEY.label()), key)).toList());
  }

  /** Plans one case, as the suite that has it would. */
  public static Plan plan(CaseId id) {
    return plan(id, null);
  }

  private static Plan plan(CaseId id, @Nullable KeyFacts key) {
    Selection selection =
        new Selection(
            id.params().entrySet().stream()
                .filter(param -> !param.getValue().equals(Scheme.NO_PADDING))
                .collect(Collectors.toMap(Map.Entry::getKey, param -> List.of(param.getValue()))),
            Pattern.compile(Pattern.quote(id.benchmark())),
            key,
            false);
    return ALL.stream()
        .filter(suite -> suite.covers(id))
        .findFirst()
        .orElseThrow()
        .plan(selection)
        .only(each -> each.without(KEY.label()).equals(id));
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
