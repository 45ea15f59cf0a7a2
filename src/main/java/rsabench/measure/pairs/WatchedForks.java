package rsabench.measure.pairs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rsabench.measure.code.CodeDiff;
import rsabench.measure.code.Recording;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.plan.WholeFork;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.JavaModules;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.LiveFork;
import rsabench.results.Mode;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.Stacks;
import rsabench.results.run.CaseStatus;

/** The forks of a live comparison that are not timed: they show a case's code, or its profile. */
record WatchedForks(
    Sides<JvmSpec> jvms,
    Sides<ForkLauncher> launchers,
    CodeDiff code,
    Path scratch,
    long seed,
    @Nullable Duration timeout) {
  private static final Duration BRIEF = Duration.ofMillis(100);
  private static final Duration PROFILED = Duration.ofSeconds(3);
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_$.]+");

  /**
   * Whether both sides run it, on one JVM with the same flags, and can reach only the same code.
   */
  boolean isUnchanged(PairedCase planned) {
    String benchmark = planned.id().benchmark();
    String name = benchmark.substring(0, Math.max(0, benchmark.lastIndexOf('.')));
    // A parameter or a flag may name a class too.
    Set<String> classes =
        words(name + " " + planned.id().params() + " " + jvms.baseline().jvmArgs());
    if (!jvms.map(jvm -> List.of(jvm.java(), jvm.jvmArgs(), jvm.properties())).areEqual()
        || !code.isSameFrom(classes)) {
      return false;
    }
    for (Side side : Side.values()) {
      Set<String> loaded = loaded(side, planned);
      if (loaded.isEmpty()) {
        return false;
      }
      classes.addAll(loaded);
    }
    return code.isSameFrom(classes);
  }

  /** Each side's notes. A side that gives no profile has an empty one. */
  Sides<Map<String, String>> profiles(PairedCase planned) {
    Sides<Stacks> stacks = Sides.of(side -> profile(side, planned));
    String changed =
        stacks.stream()
            .flatMap(own -> own.micros().keySet().stream())
            .flatMap(stack -> Stacks.methodsOf(stack).stream())
            .distinct()
            .filter(code::hasChanged)
            .collect(Collectors.joining(" "));
    return stacks.map(
        own -> Map.of(CaseStatus.PROFILE, own.folded(), CaseStatus.CHANGED_METHODS, changed));
  }

  /** None if it fails, or if its JVM cannot tell. */
  private Set<String> loaded(Side side, PairedCase planned) {
    Path log = scratch.resolve("loaded.txt");
    PlannedCase brief = whole(planned.sides().get(side), BRIEF).withWarmUp(WarmUp.NONE);
    try {
      Files.deleteIfExists(log);
      boolean ran =
          run(side, brief, 1, List.of("-Xlog:class+load:file=\"" + log + "\":none:filecount=0"));
      return ran ? words(new String(Files.readAllBytes(log), UTF_8)) : Set.of();
    } catch (IOException noLog) {
      return Set.of();
    }
  }

  private Stacks profile(Side side, PairedCase planned) {
    PlannedCase own = planned.sides().get(side);
    boolean shots = own.id().mode() == Mode.SINGLE_SHOT;
    Duration iteration =
        Collections.min(List.of(own.whole().map(WholeFork::iteration).orElse(PROFILED), PROFILED));
    int turns = shots ? PairedCase.turns(own) : (int) Math.min(100, PROFILED.dividedBy(iteration));
    Path file = scratch.resolve("profile.jfr");
    try {
      Files.deleteIfExists(file);
      if (JavaModules.isHere("jdk.jfr")
          && run(side, whole(own, iteration), turns, Recording.flags(file))) {
        return Recording.read(file, shots ? Duration.ofDays(1) : iteration.multipliedBy(turns));
      }
    } catch (IOException noRecording) {
      // The report says so.
    }
    return new Stacks(Map.of());
  }

  private static PlannedCase whole(PlannedCase planned, Duration iteration) {
    Duration interrupt =
        planned.whole().map(WholeFork::interruptAfter).orElse(Duration.ofMinutes(10));
    return planned.asWhole(new WholeFork(iteration, interrupt, List.of(), List.of()));
  }

  private boolean run(Side side, PlannedCase planned, int turns, List<String> flags) {
    ForkJob job =
        ForkJob.of(launchers.get(side), planned, turns, seed, 0, timeout).withFlags(flags);
    try {
      LiveFork fork = job.launcher().start(job);
      for (int i = 0; i < turns; i++) {
        fork.takeTurn();
      }
      fork.finish();
      return true;
    } catch (ForkFailure failure) {
      return false;
    }
  }

  private static Set<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(HashSet::new));
  }
}
