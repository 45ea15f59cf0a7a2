package rsabench.study.advice;

import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.KEY;
import static rsabench.results.BadInputException.refusal;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Input;
import rsabench.crypto.scheme.Scheme;
import rsabench.results.CaseId;
import rsabench.results.run.LoadResult;
import rsabench.results.run.RunRecord;

/** The measurements that advice rests on: one or more inputs from one kind of machine. */
final class AdviceData {
  final List<Input> inputs;
  final CaseSet cases;

  AdviceData(List<Input> inputs) {
    Set<String> machines = new LinkedHashSet<>();
    for (Input input : inputs) {
      RunRecord run = input.results().run();
      if (run != null) {
        machines.add(run.environment().cpu() + " with " + run.environment().jdk());
      }
    }
    if (machines.size() > 1) {
      throw refusal("advice/several-machines", String.join(" and on ", machines));
    }
    this.inputs = inputs;
    this.cases =
        new CaseSet(inputs.stream().flatMap(input -> input.cases().stream()).toList())
            .matching(result -> result.isTime() && result.summary().sd() >= 0);
  }

  /** With the scheme's own digest, or with any. Of several, it is the one with the most forks. */
  Optional<CaseResult> find(ServiceCall call, Scheme scheme, String provider, boolean anyDigest) {
    UnaryOperator<CaseId> bare =
        id -> anyDigest ? withoutKey(id).without(DIGEST.label()) : withoutKey(id);
    return call.cases(scheme, provider).stream()
        .map(bare)
        .flatMap(id -> cases.stream().filter(each -> bare.apply(each.id()).equals(id)))
        .max(Comparator.comparingInt(each -> each.forks().size()));
  }

  /** Those on no more threads than there are cores, where the user says how many there are. */
  List<LoadResult> loads(
      ServiceCall call, Scheme scheme, String provider, @Nullable Integer cores) {
    CaseId wanted = call.cases(scheme, provider).get(0);
    return inputs.stream()
        .flatMap(input -> input.results().loads().stream())
        .filter(load -> withoutKey(load.id()).equals(wanted))
        .filter(load -> cores == null || load.threads() <= cores)
        .toList();
  }

  /** Whether every run had so many cores. */
  boolean hadCores(int cores) {
    return cases.stream().allMatch(each -> each.usableCores().orElse(0.0) >= cores);
  }

  /** Which key of a size was measured makes no difference to advice. */
  private static CaseId withoutKey(CaseId id) {
    return id.without(KEY.label());
  }
}
