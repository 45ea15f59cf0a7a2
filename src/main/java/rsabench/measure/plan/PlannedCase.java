package rsabench.measure.plan;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/**
 * A case to measure. Its times are rough guesses, used only for the time left, for timeouts and to
 * count the calls of a warm-up.
 *
 * @param call the time of one call
 * @param setUp what each fork spends before JMH's warm-up
 * @param preparation what only the first fork that needs it spends, such as making shared keys
 * @param groupKey shared by the cases that take turns together; usually their benchmark
 */
public record PlannedCase(
    CaseId id,
    Duration call,
    Duration setUp,
    Duration preparation,
    String groupKey,
    ForkSettings settings) {
  /** A shared core changes speed several times a second: a whole round should be shorter. */
  public static final Duration TURN = Duration.ofMillis(5);

  /** However many keys a fork has, it works through them in so many equal steps. */
  public static final int TURNS_OF_KNOWN_KEYS = 100;

  private static final int JOINER_WARMS_ONE_IN = 8;

  // What the steps of a fork take, in the starts of a Pace. The trial running-time checks the sum.
  private static final double OWN_JVM = 2.75;
  private static final double COMPILED_JVM = 5;
  private static final double JOINING = 0.5;
  private static final double HAND_OVER = 0.0075;

  private static final Duration SHORTEST_TIMEOUT = Duration.ofMinutes(1);

  public PlannedCase(CaseId id, Duration call, Duration setUp) {
    this(id, call, setUp, Duration.ZERO, id.benchmark(), ForkSettings.USUAL);
  }

  /** Taking turns with every case of this key, whatever its benchmark. */
  public PlannedCase inGroup(String key) {
    return new PlannedCase(id, call, setUp, preparation, key, settings);
  }

  PlannedCase as(CaseId other) {
    return new PlannedCase(other, call, setUp, preparation, groupKey, settings);
  }

  public PlannedCase withMoreSetUp(Duration more) {
    return new PlannedCase(id, call, setUp.plus(more), preparation, groupKey, settings);
  }

  public PlannedCase withPreparation(Duration time) {
    return new PlannedCase(id, call, setUp, time, groupKey, settings);
  }

  public PlannedCase withWarmUp(WarmUp warmUp) {
    return with(settings.withWarmUp(warmUp));
  }

  public PlannedCase withTurns(int turns) {
    return with(settings.withTurns(turns));
  }

  public PlannedCase withForks(IntUnaryOperator forks) {
    return with(settings.withForks(forks));
  }

  public PlannedCase asWhole(WholeFork whole) {
    return with(settings.asWhole(whole));
  }

  public Optional<WholeFork> whole() {
    return Optional.ofNullable(settings.whole());
  }

  /** The length of a measured iteration. */
  public Duration iteration() {
    return whole().map(WholeFork::iteration).orElse(TURN);
  }

  /** The secondary metrics to keep. */
  public List<String> metrics() {
    return whole().map(WholeFork::metrics).orElse(List.of());
  }

  public PlannedCase withMeter() {
    return with(settings.with(ForkSettings.Trait.METERED));
  }

  public PlannedCase onOtherJvm() {
    return with(settings.with(ForkSettings.Trait.OTHER_JVM));
  }

  public PlannedCase withKnownKeys() {
    return with(settings.with(ForkSettings.Trait.KNOWN_KEYS));
  }

  /** In one JVM with its other sizes, where that is sound. */
  public PlannedCase sharingJvm() {
    boolean warmed = warmsByCount() || warmUp() instanceof WarmUp.ByClock;
    return warmed
            && !settings.has(ForkSettings.Trait.METERED)
            && WarmUpCatalog.BUNDLED.canShareJvm(id)
        ? with(settings.with(ForkSettings.Trait.MAY_SHARE))
        : this;
  }

  public PlannedCase inOwnJvm() {
    return with(
        settings.without(ForkSettings.Trait.MAY_SHARE).without(ForkSettings.Trait.JOINS_JVM));
  }

  PlannedCase joiningJvm() {
    return with(settings.with(ForkSettings.Trait.JOINS_JVM));
  }

  /** Whether it warms by the clock, but may do so beside others where there are cores to spare. */
  public boolean warmsBesideOthers() {
    return warmUp() instanceof WarmUp.ByClock
        && !settings.has(ForkSettings.Trait.METERED)
        && WarmUpCatalog.BUNDLED.isSelfContained(id);
  }

  /** Whether its turns can run on one core, which a cold or a metered fork's must not. */
  public boolean fitsOneCore() {
    return (warmsByCount() || warmsBesideOthers()) && whole().isEmpty();
  }

  public int warmUpIterations() {
    int alone = warmUp().iterations(call);
    return settings.has(ForkSettings.Trait.JOINS_JVM)
        ? (alone + JOINER_WARMS_ONE_IN - 1) / JOINER_WARMS_ONE_IN
        : alone;
  }

  public boolean hasKnownKeys() {
    return settings.has(ForkSettings.Trait.KNOWN_KEYS);
  }

  public WarmUp warmUp() {
    return WarmUpRule.choose(id, call, settings);
  }

  public boolean warmsByCount() {
    return warmUp() instanceof WarmUp.ByCount;
  }

  public int turns(Profile profile) {
    return Objects.requireNonNullElse(
        settings.turns(), hasKnownKeys() ? profile.knownKeys(call) : profile.turns(id.mode()));
  }

  public int forks(Profile profile) {
    return settings.forks().applyAsInt(profile.forks());
  }

  PlannedCase at(Pace pace) {
    return with(settings.at(pace));
  }

  public Duration expectedStart() {
    Pace pace = settings.pace();
    boolean joins = settings.has(ForkSettings.Trait.JOINS_JVM);
    if (warmsByCount()) {
      Duration calls = warmUp().expectedTime(call).dividedBy(joins ? JOINER_WARMS_ONE_IN : 1);
      return pace.sharedStarts(joins ? JOINING : COMPILED_JVM).plus(pace.shared(setUp.plus(calls)));
    }
    double starts = WarmUpCatalog.BUNDLED.startsJvm(id) ? OWN_JVM : 0;
    Duration warming = warmUp().expectedTime(pace.of(call));
    return pace.starts(joins ? JOINING : starts)
        .plus(pace.of(setUp))
        .plus(warming.dividedBy(joins ? JOINER_WARMS_ONE_IN : 1));
  }

  public Duration expectedTurn() {
    Duration own = settings.pace().of(call);
    return handOver()
        .plus(id.mode() == Mode.SINGLE_SHOT ? own : WarmUp.iterationTime(iteration(), own));
  }

  public Duration expectedFork(int turns) {
    return expectedStart().plus(expectedTurns(turns));
  }

  public Duration expectedTurns(int iterations) {
    return expectedTurn()
        .multipliedBy(iterations)
        .plus(handOver().multipliedBy(rounds(iterations) - iterations));
  }

  /** How often a fork with so many iterations is given the turn. */
  int rounds(int iterations) {
    return hasKnownKeys() ? TURNS_OF_KNOWN_KEYS : iterations;
  }

  public Duration expectedTime(Profile profile) {
    return expectedFork(turns(profile)).multipliedBy(forks(profile));
  }

  /** How long a fork may stay silent before it counts as hung. */
  public Duration silenceTimeout() {
    return SHORTEST_TIMEOUT
        .plus(expectedFork(1).plus(preparation).multipliedBy(20))
        .plus(whole().map(WholeFork::interruptAfter).orElse(Duration.ZERO));
  }

  private Duration handOver() {
    return settings.pace().starts(HAND_OVER);
  }

  private PlannedCase with(ForkSettings other) {
    return new PlannedCase(id, call, setUp, preparation, groupKey, other);
  }
}
