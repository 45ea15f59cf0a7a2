package rsabench.study.advice;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.catalog.Param.DIGEST;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.stats.Interval;
import rsabench.analysis.stats.Queueing;
import rsabench.catalog.Param;
import rsabench.crypto.scheme.Digest;
import rsabench.crypto.scheme.Scheme;
import rsabench.results.run.LoadResult;
import rsabench.results.run.LoadStep;

/** Works out what the question's load would cost with a scheme on a provider. */
record Costs(Question question, AdviceData data) {
  /** A rate that was offered stands for one that is this much higher. */
  private static final double SAME_RATE = 1.01;

  /** Empty unless every call of the use was measured, and with the same digest. */
  Optional<Candidate> of(Use use, Scheme asked, String provider, boolean anyDigest) {
    return calls(use, asked, provider, false)
        .or(() -> calls(use, asked, provider, true).filter(unused -> anyDigest))
        .map(
            calls ->
                candidate(
                    use,
                    Digest.named(calls.values().iterator().next().get(DIGEST))
                        .map(asked::with)
                        .orElse(asked),
                    provider,
                    calls));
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
        (call, times) -> flows.add(new Queueing.Flow(question.rate(call), times.calls())));
    double[] tails = Queueing.percentiles(flows, servers, 99);
    Map<ServiceCall, Candidate.Latency> p99 = new EnumMap<>(ServiceCall.class);
    Map<ServiceCall, Double> most = new EnumMap<>(ServiceCall.class);
    calls.forEach(
        (call, times) -> {
          List<LoadResult> loads = data.loads(call, scheme, provider, own);
          // This call alone would keep the cores as busy at this rate as the whole mix does.
          double rate = busy.value() / times.value(MEAN);
          p99.put(
              call,
              measured(loads, rate, servers)
                  .orElse(new Candidate.Latency(tails[p99.size()], servers, rate, false)));
          most.put(
              call, own == null ? Double.NaN : most(loads, own).orElse(own / times.value(MEAN)));
        });
    double usual =
        use.rsa(AllowedSchemes.USUAL_BITS).stream()
            .sorted(Comparator.comparing(each -> !each.padding().equals(scheme.padding())))
            .flatMap(each -> calls(use, each, provider, true).stream())
            .findFirst()
            .map(each -> busy(each).value())
            .orElse(Double.NaN);
    return new Candidate(
        scheme,
        provider,
        question.policy().standing(use, scheme),
        question.deploymentStanding(use, scheme),
        calls,
        data.cases.find(ServiceCall.keyGeneration(scheme, provider)),
        busy,
        cores,
        p99,
        most,
        busy.value() / usual);
  }

  /** From the threads nearest in number to the servers, at the lowest rate that is enough. */
  private static Optional<Candidate.Latency> measured(
      List<LoadResult> loads, double rate, int servers) {
    return loads.stream()
        .flatMap(
            load ->
                load.steps().stream()
                    .filter(
                        step ->
                            step.verdict() == LoadStep.Verdict.SUSTAINED
                                && step.offered() * SAME_RATE >= rate)
                    .filter(step -> !Double.isNaN(step.latency().p99()))
                    .map(
                        step ->
                            new Candidate.Latency(
                                step.latency().p99(), load.threads(), step.offered(), true)))
        .min(
            Comparator.comparingInt((Candidate.Latency each) -> Math.abs(each.servers() - servers))
                .thenComparingDouble(Candidate.Latency::rate));
  }

  private Optional<Double> most(List<LoadResult> loads, int cores) {
    return loads.stream()
        .filter(load -> load.threads() == cores && data.hadCores(cores))
        .map(LoadResult::maxPerSecond)
        .min(Double::compare);
  }

  private Optional<Map<ServiceCall, CaseResult>> calls(
      Use use, Scheme scheme, String provider, boolean anyDigest) {
    Map<ServiceCall, CaseResult> calls = new EnumMap<>(ServiceCall.class);
    question
        .calls(use)
        .forEach(
            call ->
                data.find(call, scheme, provider, anyDigest)
                    .ifPresent(result -> calls.put(call, result)));
    return calls.size() == question.calls(use).size() ? Optional.of(calls) : Optional.empty();
  }

  /** A case keeps its estimates in a map that is not safe for threads. */
  private synchronized Interval busy(Map<ServiceCall, CaseResult> calls) {
    return calls.entrySet().stream()
        .map(call -> call.getValue().interval(MEAN).times(question.rate(call.getKey())))
        .reduce(Interval.exact(0), Interval::plus);
  }
}
