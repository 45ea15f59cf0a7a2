package rsabench.study.load;

import static java.util.stream.Collectors.joining;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import rsabench.output.document.Numbers;
import rsabench.results.run.LoadStep;

/** The sentence that a load report opens with. */
record LoadAnswer(List<LoadedCase> cases) {
  private static final int MOST_NAMED = 4;

  String sentence() {
    if (cases.isEmpty()) {
      return "No case has been measured.";
    }
    LoadedCase first = cases.get(0);
    int threads = first.result().threads();
    boolean cramped = first.alone().lacksCoresFor(threads);
    Double cores = cramped ? first.alone().usableCores().orElse(null) : null;
    List<LoadedCase> named = cases.stream().limit(MOST_NAMED).toList();
    return say(
        "load-report/opening",
        Numbers.counted(threads, "thread"),
        cores == null ? "" : Numbers.exact(cores) + (cores == 1 ? " core" : " cores"),
        named.stream()
            .map(each -> each.hasOneRate() ? holds(each) : capacity(each))
            .collect(joining("; ")),
        cases.size() > MOST_NAMED ? cases.size() - MOST_NAMED : null,
        first.hasOneRate() ? "" : latencies(named));
  }

  private String capacity(LoadedCase each) {
    LoadedCase first = cases.get(0);
    String most = Numbers.significant(each.most().value());
    String planned = each.planned().map(step -> Numbers.significant(step.offered())).orElse("");
    if (each.equals(first)) {
      return say(
          "load-report/first-case", each.title(), each.result().id().method(), most, planned);
    }
    double share = each.over(first).value();
    Long percent = share < 1 && share > 0.01 ? Math.round(100 * share) : null;
    return say(
        "load-report/next-case", each.title(), most, percent, Numbers.significant(share), planned);
  }

  private static String latencies(List<LoadedCase> named) {
    List<String> tails = new ArrayList<>();
    for (LoadedCase each : named) {
      double p99 = each.planned().map(step -> step.latency().p99()).orElse(Double.NaN);
      if (Double.isNaN(p99)) {
        return "";
      }
      tails.add(millis(p99));
    }
    return say("load-report/latencies", named.size() > 1, String.join(" and ", tails));
  }

  private static String holds(LoadedCase each) {
    LoadStep step = each.result().steps().get(0);
    String rate = Numbers.exact(step.offered());
    String call = each.result().id().method();
    String most = Numbers.significant(each.most().value());
    boolean hasP99 = !Double.isNaN(step.latency().p99());
    String tail = millis(hasP99 ? step.latency().p99() : step.latency().max());
    return switch (step.verdict()) {
      case SUSTAINED -> say("load-report/sustained", each.title(), rate, call, most, hasP99, tail);
      case NOT_SUSTAINED -> say("load-report/not-sustained", each.title(), rate, call, most);
      case UNDECIDED -> say("load-report/undecided", each.title(), rate, call, most);
    };
  }

  private static String millis(double seconds) {
    return Numbers.significant(1e3 * seconds) + " ms";
  }
}
