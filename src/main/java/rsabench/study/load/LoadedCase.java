package rsabench.study.load;

import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.text.Sentences.say;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.stats.Estimate;
import rsabench.analysis.stats.Interval;
import rsabench.crypto.scheme.Digest;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.measure.load.LoadRun;
import rsabench.output.document.Numbers;
import rsabench.results.run.LoadResult;
import rsabench.results.run.LoadStep;

/** A case's results under load, with what a report says of it. */
record LoadedCase(LoadResult result, CaseResult alone, Scheme scheme) {
  /** Its JOSE name where it has one, and RSA's size. */
  String algorithm() {
    OptionalInt bits = scheme.keys().rsaBits();
    String digest = DIGEST.isIn(result.id()) ? " with " + DIGEST.of(result.id()) : "";
    return bits.isPresent()
        ? SchemeNames.jose(scheme)
            .map(name -> name + " with " + bits.getAsInt() + " bits")
            .orElse(scheme.title() + digest)
        : SchemeNames.title(scheme) + digest;
  }

  String title() {
    return algorithm() + " on " + alone.provider();
  }

  /** Calls a second, with a 95% interval over its spells. */
  Interval most() {
    Interval bounds =
        Estimate.meanOf(result.flatOut().stream().mapToDouble(rate -> rate).toArray())
            .interval(CaseResult.CONFIDENCE);
    return new Interval(result.maxPerSecond(), Math.max(0, bounds.low()), bounds.high());
  }

  /** Its most over another's: spell by spell where the two took turns. */
  Interval over(LoadedCase other) {
    List<Double> own = result.flatOut();
    List<Double> theirs = other.result.flatOut();
    if (equals(other)) {
      return Interval.bare(1);
    }
    if (own.size() != theirs.size()
        || !Objects.equals(alone.forks().get(0).group(), other.alone.forks().get(0).group())) {
      return most().over(other.most());
    }
    double[] logs = new double[own.size()];
    Arrays.setAll(logs, i -> Math.log(own.get(i) / theirs.get(i)));
    double log = Math.log(result.maxPerSecond() / other.result.maxPerSecond());
    return Estimate.meanOf(logs).at(log).interval(CaseResult.CONFIDENCE).exp();
  }

  /** Whether one rate was asked for. */
  boolean hasOneRate() {
    return result.steps().size() == 1;
  }

  /** The step to plan for: the highest sustained one that leaves the usual room. */
  Optional<LoadStep> planned() {
    return result.steps().stream()
        .limit(LoadRun.SHARES.indexOf(LoadRun.PLANNED_SHARE) + 1L)
        .takeWhile(step -> step.verdict() == LoadStep.Verdict.SUSTAINED)
        .reduce((lower, higher) -> higher);
  }

  /** Its part of the opening sentence. */
  String finding(LoadedCase first) {
    String call = result.id().method();
    String most = Numbers.significant(most().value());
    if (hasOneRate()) {
      LoadStep step = result.steps().get(0);
      String rate = Numbers.exact(step.offered());
      boolean hasP99 = !Double.isNaN(step.latency().p99());
      String tail = millis(hasP99 ? step.latency().p99() : step.latency().max());
      return switch (step.verdict()) {
        case SUSTAINED -> say("load-report/sustained", title(), rate, call, most, hasP99, tail);
        case NOT_SUSTAINED -> say("load-report/not-sustained", title(), rate, call, most);
        case UNDECIDED -> say("load-report/undecided", title(), rate, call, most);
      };
    }
    String planned = planned().map(step -> Numbers.significant(step.offered())).orElse("");
    if (equals(first)) {
      return say("load-report/first-case", title(), call, most, planned);
    }
    double share = over(first).value();
    Long percent = share < 1 && share > 0.01 ? Math.round(100 * share) : null;
    return say(
        "load-report/next-case", title(), most, percent, Numbers.significant(share), planned);
  }

  static String millis(double seconds) {
    return Numbers.significant(1e3 * seconds) + " ms";
  }

  Map<String, @Nullable Object> fields() {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("algorithm", scheme.keys().name());
    fields.put("padding", scheme.padding());
    fields.put("jose", SchemeNames.jose(scheme).orElse(null));
    fields.put("bits", scheme.keys().rsaBits().stream().boxed().findAny().orElse(null));
    fields.put("digest", scheme.digest().map(Digest::label).orElse(null));
    fields.put("operation", result.id().method());
    fields.put("provider", PROVIDER.of(result.id()));
    fields.put("servedBy", alone.servedBy().orElse(null));
    fields.put("threads", result.threads());
    fields.put("maxPerSecond", most().value());
    fields.put("maxPerSecondLow", most().low());
    fields.put("maxPerSecondHigh", most().high());
    fields.put("medianAlone", alone.value(MEDIAN));
    fields.put("steps", result.steps().stream().map(LoadStep::fields).toList());
    return fields;
  }
}
