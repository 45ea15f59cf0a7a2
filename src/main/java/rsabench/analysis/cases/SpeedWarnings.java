package rsabench.analysis.cases;

import static java.util.Objects.requireNonNull;
import static rsabench.analysis.cases.Statistic.MEDIAN;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rsabench.output.document.Warning;
import rsabench.output.document.Warning.Kind;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.ResultSet;

/** Says when times are slower than the machine can be, because of the JVM or of the day. */
final class SpeedWarnings {
  /** A calm machine's typical round is within 5% of its fastest call. */
  private static final double WELL_BELOW_FULL_SPEED = 0.85;

  private SpeedWarnings() {}

  /** Names the first cause that a fork found in force. */
  static List<Warning> ofJvm(ResultSet results) {
    for (CaseStatus status : results.statuses()) {
      String cause = status.notes().get(CaseStatus.SLOW_JVM);
      if (cause != null && Catalog.BUNDLED.multipliesInJava(status.id())) {
        return List.of(
            Kind.SLOW_JVM.with(
                cause.equals("interpreter"),
                cause.equals("quick-compiler"),
                cause.equals("intrinsics-off")));
      }
    }
    return List.of();
  }

  static List<Warning> ofMachine(List<CaseResult> cases) {
    Map<CaseId, CaseResult> onSlowMachine = new LinkedHashMap<>();
    List<String> unknown = new ArrayList<>();
    boolean neverReached = false;
    for (CaseResult result : cases) {
      Optional<FullSpeed> machine = result.machine();
      if (machine.isEmpty() || !FullSpeed.appliesTo(result)) {
        continue;
      }
      if (Double.isNaN(result.atFullSpeed().value())) {
        unknown.add(result.id().describe());
        neverReached |= !machine.get().isKnown();
      } else if (machine.get().share() < WELL_BELOW_FULL_SPEED) {
        onSlowMachine.putIfAbsent(result.id(), result);
      }
    }
    List<Warning> warnings = new ArrayList<>();
    if (!onSlowMachine.isEmpty()) {
      Catalog.Example example = Catalog.BUNDLED.example(List.copyOf(onSlowMachine.keySet()));
      CaseResult result = requireNonNull(onSlowMachine.get(example.id()));
      warnings.add(
          Kind.SLOW_MACHINE.with(
              Math.round(100 * result.machine().orElseThrow().share()) + "%",
              example.name(),
              result.phrase(MEDIAN),
              result.phrase(result.atFullSpeed().value(), MEDIAN)));
    }
    warnings.addAll(Kind.FULL_SPEED_UNKNOWN.naming(unknown.stream(), neverReached));
    return warnings;
  }
}
