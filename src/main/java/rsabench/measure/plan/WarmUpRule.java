package rsabench.measure.plan;

import java.time.Duration;
import rsabench.fork.ResourceProfiler;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/** Chooses how a fork warms up. Nothing else does. */
final class WarmUpRule {
  private WarmUpRule() {}

  static WarmUp choose(CaseId id, Duration call, ForkSettings settings) {
    WarmUp chosen = settings.warmUp() == null ? usual(id) : settings.warmUp();
    if (chosen instanceof WarmUp.ByCount && !isProvenByCount(id, settings)) {
      chosen =
          id.mode() == Mode.SINGLE_SHOT
              ? new WarmUp.InSetUp(chosen.expectedTime(call))
              : WarmUp.CLOCK;
    }
    return settings.has(ForkSettings.Trait.METERED) && chosen instanceof WarmUp.ByClock clock
        ? new WarmUp.ByClock(clock.count() + ResourceProfiler.EXTRA_ITERATIONS)
        : chosen;
  }

  private static WarmUp usual(CaseId id) {
    return WarmUpCatalog.BUNDLED
        .warmUp(id)
        .orElse(id.mode() == Mode.SINGLE_SHOT ? WarmUp.NONE : WarmUp.CLOCK);
  }

  private static boolean isProvenByCount(CaseId id, ForkSettings settings) {
    return !settings.has(ForkSettings.Trait.OTHER_JVM)
        && !settings.has(ForkSettings.Trait.METERED)
        && WarmUpCatalog.BUNDLED.isProvenByCount(id);
  }
}
