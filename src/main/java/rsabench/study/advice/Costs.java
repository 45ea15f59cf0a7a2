package rsabench.study.advice;

import static java.util.Objects.requireNonNull;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.JAVA;
import static rsabench.catalog.Param.KEY;
import static rsabench.results.BadInputException.refusal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.MachineAdjustment;
import rsabench.analysis.stats.Interval;
import rsabench.analysis.stats.Queueing;
import rsabench.analysis.stats.Sample;
import rsabench.catalog.Param;
import rsabench.crypto.scheme.Digest;
import rsabench.crypto.scheme.Scheme;
import rsabench.results.CaseId;
import rsabench.results.run.LoadResult;
import rsabench.results.run.LoadStep;
import rsabench.results.run.Processor;
import rsabench.results.run.RunRecord;
import rsabench.study.advice.Candidate.Latency;
import rsabench.study.policy.Use;

/** Works out what the question's load would cost with a scheme on a provider. */
final class Costs {
  /** A rate that was offered stands for one that is this much higher. */
  private static final double SAME_RATE = 1.01;

  final CaseSet cases;
  private final Question question;
  private final List<Input> inputs;

  /** The inputs must be from one kind of machine. The JDK is empty unless a run had several. */
  Costs(Question question, List<Input> inputs, String jdk) {
    requireOneMachine(inputs);
    this.question = question;
    this.inputs = inputs;
    this.cases =
        new CaseSet(inputs.stream().flatMap(input -> input.cases().stream()).toList())
            .where(JAVA, jdk)
            .matching(result -> result.isTime() && result.summary().sd() >= 0);
  }

  private static void requireOneMachine(List<Input> inputs) {
    List<RunRecord> runs =
        inputs.stream().map(input -> input.results().run()).filter(Objects::nonNull).toList();
    for (RunRecord one : runs) {
      for (RunRecord other : runs) {
        Processor first = Processor.of(one);
        Processor second = Processor.of(other);
        String jdk = one.environment().jdk();
        String otherJdk = other.environment().jdk();
        if (first.differsFrom(second) || !jdk.equals(otherJdk)) {
          throw refusal(
              "advice/several-machines", first.describe(), jdk, second.describe(), otherJdk);
        }
        if (first.seemsToDifferFrom(second)) {
          throw refusal("advice/several-speeds");
        }
      }
    }
  }

  /** Empty unless every call of the use was measured, and with the same digest. */
  Optional<Candidate> of(Use use, Scheme asked, String provider, boolean anyDigest) {
    Map<ServiceCall, CaseResult> calls = calls(use, asked, provider, false);
    if (calls.isEmpty() && anyDigest) {
      calls = calls(use, asked, provider, true);
    }
    if (calls.isEmpty()) {
      return Optional.empty();
    }
    Optional<Digest> digest = Digest.named(calls.values().iterator().next().get(DIGEST));
    return Optional.of(candidate(use, digest.map(asked::with).orElse(asked), provider, calls));
  }

  private Candidate candidate(
      Use use, Scheme scheme, String provider, Map<ServiceCall, CaseResult> calls) {
    Interval busy = busy(calls);
    Interval cores = busy.times(1 / question.utilisation());
    Integer own = provider.equals(Param.TOKEN) ? null : question.cores();
    int servers =
        own != null && cores.value() <= own ? own : (int) Math.max(1, Math.ceil(cores.value()));
    List<Queueing.Flow> flows = new ArrayList<>();
    calls.forEach(
        (call, times) -> flows.add(new Queueing.Flow(question.rate(call), undisturbed(times))));
    double[] tails = Queueing.percentiles(flows, servers, 99);
    Map<ServiceCall, Latency> p99 = new EnumMap<>(ServiceCall.class);
    Map<ServiceCall, Double> most = new EnumMap<>(ServiceCall.class);
    for (ServiceCall call : calls.keySet()) {
      double mean = mean(requireNonNull(calls.get(call))).value();
      List<LoadResult> loads = loads(call, scheme, provider, own);
      // This call alone would keep the cores as busy at this rate as the whole mix does.
      double rate = busy.value() / mean;
      Latency modelled = new Latency(tails[p99.size()], servers, rate, false);
      p99.put(call, measured(loads, rate, servers).orElse(modelled));
      most.put(call, own == null ? Double.NaN : most(loads, own).orElse(own / mean));
    }
    double usual =
        use.rsa(AllowedSchemes.USUAL_BITS).stream()
            .sorted(Comparator.comparing(each -> !each.padding().equals(scheme.padding())))
            .map(each -> calls(use, each, provider, true))
            .filter(each -> !each.isEmpty())
            .findFirst()
            .map(each -> busy(each).value())
            .orElse(Double.NaN);
    return new Candidate(
        scheme,
        provider,
        question.policy().rulesFor(use, scheme),
        question.deploymentRules(use, scheme),
        calls,
        cases
            .matching(
                each ->
                    each.id()
                        .without(JAVA.label())
                        .equals(ServiceCall.keyGeneration(scheme, provider)))
            .first(),
        busy,
        cores,
        p99,
        most,
        busy.value() / usual,
        use == Use.SIGNATURE
            ? find(ServiceCall.VERIFY, scheme, provider, false)
                .map(each -> mean(each).value())
                .orElse(Double.NaN)
            : Double.NaN,
        Interval.exact(0));
  }

  /** From the most threads up to the servers, at the lowest rate that is enough. */
  private static Optional<Latency> measured(List<LoadResult> loads, double rate, int servers) {
    List<Latency> enough = new ArrayList<>();
    for (LoadResult load : loads) {
      for (LoadStep step : load.steps()) {
        if (load.threads() <= servers
            && step.verdict() == LoadStep.Verdict.SUSTAINED
            && step.offered() * SAME_RATE >= rate
            && !Double.isNaN(step.latency().p99())) {
          enough.add(new Latency(step.latency().p99(), load.threads(), step.offered(), true));
        }
      }
    }
    return enough.stream()
        .min(
            Comparator.comparingInt((Latency each) -> -each.servers())
                .thenComparingDouble(Latency::rate));
  }

  /** Only where every run had so many cores. */
  private Optional<Double> most(List<LoadResult> loads, int cores) {
    boolean hadCores = cases.stream().allMatch(each -> each.usableCores().orElse(0.0) >= cores);
    return loads.stream()
        .filter(load -> hadCores && load.threads() == cores)
        .map(LoadResult::maxPerSecond)
        .min(Double::compare);
  }

  /** Every call of the use, or none. */
  private Map<ServiceCall, CaseResult> calls(
      Use use, Scheme scheme, String provider, boolean anyDigest) {
    Map<ServiceCall, CaseResult> calls = new EnumMap<>(ServiceCall.class);
    for (ServiceCall call : question.calls(use)) {
      find(call, scheme, provider, anyDigest).ifPresent(result -> calls.put(call, result));
    }
    return calls.size() == question.calls(use).size() ? calls : Map.of();
  }

  /** A case keeps its estimates in a map that is not safe for threads. */
  private synchronized Interval mean(CaseResult times) {
    return MachineAdjustment.undisturbedMean(times);
  }

  /** The tail of a busy run is other programs' doing. Equal calls still give a lower bound. */
  private Sample undisturbed(CaseResult times) {
    return MachineAdjustment.wasBusy(times) ? Sample.of(mean(times).value()) : times.calls();
  }

  private Interval busy(Map<ServiceCall, CaseResult> calls) {
    return calls.entrySet().stream()
        .map(call -> mean(call.getValue()).times(question.rate(call.getKey())))
        .reduce(Interval.exact(0), Interval::plus);
  }

  /** With the scheme's own digest, or with any. Of several, it is the one with the most forks. */
  private Optional<CaseResult> find(
      ServiceCall call, Scheme scheme, String provider, boolean anyDigest) {
    UnaryOperator<CaseId> bare =
        id -> anyDigest ? withoutKey(id).without(DIGEST.label()) : withoutKey(id);
    return call.cases(scheme, provider).stream()
        .map(bare)
        .flatMap(id -> cases.stream().filter(each -> bare.apply(each.id()).equals(id)))
        .max(Comparator.comparingInt(each -> each.forks().size()));
  }

  /** Those on no more threads than there are cores, where the user says how many there are. */
  private List<LoadResult> loads(
      ServiceCall call, Scheme scheme, String provider, @Nullable Integer cores) {
    CaseId wanted = call.cases(scheme, provider).get(0);
    return inputs.stream()
        .flatMap(input -> input.results().loads().stream().filter(load -> wasCalm(input, load)))
        .filter(load -> withoutKey(load.id()).equals(wanted))
        .filter(load -> cores == null || load.threads() <= cores)
        .toList();
  }

  private boolean wasCalm(Input input, LoadResult load) {
    return cases
        .where(CaseResult::source, input.label())
        .find(load.id())
        .filter(MachineAdjustment::wasBusy)
        .isEmpty();
  }

  /** Which key of a size was measured makes no difference to advice, and all have one JDK. */
  private static CaseId withoutKey(CaseId id) {
    return id.without(KEY.label()).without(JAVA.label());
  }
}
