package rsabench.study.papers;

import static rsabench.catalog.Operation.KEYGEN;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PADDING;
import static rsabench.catalog.Param.PRIMES;
import static rsabench.catalog.Param.PROTOCOL;
import static rsabench.catalog.Param.PROVIDER;

import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Operation;
import rsabench.catalog.Param;
import rsabench.crypto.provider.UnsupportedException;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.WarmUp;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/**
 * One RSA operation of a paper that is run under both protocols.
 *
 * @param provider the JDK's, or our engine
 */
record StudyCase(
    Operation operation,
    int bits,
    String provider,
    int primes,
    RsaPadding padding,
    int messageBytes) {
  private static final List<Benchmark> BENCHMARKS =
      List.of(
          Benchmark.STUDY_KEYGEN,
          Benchmark.STUDY_ENCRYPT,
          Benchmark.STUDY_DECRYPT,
          Benchmark.STUDY_SIGN,
          Benchmark.STUDY_VERIFY);

  CaseId id(Protocol protocol) {
    Benchmark benchmark =
        BENCHMARKS.stream().filter(each -> each.operation() == operation).findFirst().orElseThrow();
    Map<Param, Object> values = new EnumMap<>(Map.of(BITS, bits, PROVIDER, provider));
    values.putAll(Map.of(PRIMES, primes, PADDING, padding, MESSAGE_BYTES, messageBytes));
    values.put(PROTOCOL, protocol.label());
    CaseId id = benchmark.id(values);
    return protocol == Protocol.OURS ? id : id.in(Mode.SINGLE_SHOT);
  }

  CaseId ours() {
    return id(Protocol.OURS);
  }

  /** Under our protocol, and under a published one that takes this many calls. */
  Plan plan(Protocol protocol, int warmUp, int samples) {
    try {
      if (PADDING.isIn(ours())) {
        padding.cipher().requireRoom(bits, messageBytes);
      }
    } catch (UnsupportedException e) {
      return Plan.skipping(
          String.valueOf(e.getMessage()), protocol.andOurs().stream().map(this::id).toList());
    }
    Duration call = operation.roughRsaTime(bits);
    CaseId published = id(protocol);
    Duration setUp =
        operation == KEYGEN ? Duration.ofSeconds(1).plus(call) : Duration.ofMillis(300);
    return new Plan(
        List.of(
            new PlannedCase(ours(), call, setUp).inGroup(ours().benchmark() + padding),
            // Alone, so that one call follows another as closely as it can.
            new PlannedCase(published, call, Duration.ZERO)
                .withWarmUp(new WarmUp.ByShots(warmUp))
                .withTurns(samples)
                .withForks(usual -> 1)
                .inGroup(published.describe())),
        Map.of());
  }
}
