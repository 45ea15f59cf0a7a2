package rsabench.study.suites;

import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.JAVA;
import static rsabench.catalog.Param.KEY;
import static rsabench.results.BadInputException.refusal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Selection;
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

    if (request.key() != null) {
      requireUsed(request.key(), selection, plan);
    }
    if (cases.isEmpty()) {
      throw plan.skipped().isEmpty()
          ? refusal("planning/no-match", request.only())
          : refusal("planning/all-skipped", plan.skipped().values().iterator().next());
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

  /** The suite that sets an algorithm beside its alternatives. */
  public static String of(String algorithm) {
    return (SchemeNames.exchangesKeys(algorithm)
            ? SchemeSuite.KEY_EXCHANGE
            : SchemeSuite.SIGNATURES)
        .name();
  }

  private static void requireUsed(KeyFacts key, Selection selection, Plan plan) {
    List<String> size = List.of(Integer.toString(key.bits()));
    if (KeyKind.isRsa(key) && !selection.values(BITS, size).equals(size)) {
      throw refusal("planning/key-sets-size", key.bits());
    }
    if (plan.statuses().stream().noneMatch(status -> KEY.isIn(status.id()))) {
      throw refusal("planning/key-unused", key.kind(), usual(key));
    }
  }

  /** With the user's key in each case that can take it. */
  public static Plan plan(List<CaseId> ids, @Nullable KeyFacts key, List<String> jdks) {
    return Plan.joined(
            ids.stream()
                .map(
                    id -> plan(id.without(KEY.label()).without(JAVA.label()), key, !jdks.isEmpty()))
                .toList())
        .onEach(jdks);
  }

  /** Plans one case, as the suite that has it would. */
  public static Plan plan(CaseId id) {
    return plan(id, null, false);
  }

  private static Plan plan(CaseId id, @Nullable KeyFacts key, boolean otherJdk) {
    Map<String, List<String>> params = new HashMap<>();
    id.params().forEach((name, value) -> params.put(name, List.of(value)));
    params.values().removeIf(List.of(Scheme.NO_PADDING)::equals);
    Pattern only = Pattern.compile(Pattern.quote(id.benchmark()));
    Suite suite = ALL.stream().filter(each -> each.covers(id)).findFirst().orElseThrow();
    Plan plan = suite.plan(new Selection(params, only, key, otherJdk));
    return plan.only(each -> each.without(KEY.label()).equals(id));
  }

  public static Suite named(String name) {
    List<String> names = ALL.stream().map(Suite::name).toList();
    if (!names.contains(name)) {
      throw refusal("planning/unknown-suite", name, String.join(", ", names));
    }
    return ALL.get(names.indexOf(name));
  }
}
