package rsabench.study.load;

import java.util.List;
import java.util.stream.Collectors;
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
    String where =
        "On "
            + Numbers.counted(threads, "thread")
            + first
                .alone()
                .usableCores()
                .filter(unused -> first.alone().lacksCoresFor(threads))
                .map(
                    cores ->
                        ", but only " + Numbers.exact(cores) + (cores == 1 ? " core" : " cores"))
                .orElse("");
    List<LoadedCase> named = cases.stream().limit(MOST_NAMED).toList();
    return where
        + ", "
        + named.stream()
            .map(each -> each.hasOneRate() ? holds(each) : capacity(each))
            .collect(Collectors.joining("; "))
        + (cases.size() > MOST_NAMED
            ? "; the table has " + (cases.size() - MOST_NAMED) + " more."
            : ".")
        + (first.hasOneRate() ? "" : latencies(named));
  }

  private String capacity(LoadedCase each) {
    LoadedCase first = cases.get(0);
    String most = Numbers.significant(each.most().value());
    double share = each.over(first).value();
    return each.title()
        + (each.equals(first)
            ? " can " + each.result().id().method() + " at most " + most + " times a second"
            : " manages "
                + most
                + " ("
                + (share < 1 && share > 0.01
                    ? Math.round(100 * share) + "% of that)"
                    : Numbers.significant(share) + " times that)"))
        + each.planned()
            .map(step -> ", so plan for " + Numbers.significant(step.offered()))
            .orElse(", but sustained none of the rates offered");
  }

  private static String latencies(List<LoadedCase> named) {
    List<Double> tails =
        named.stream()
            .map(each -> each.planned().map(step -> step.latency().p99()).orElse(Double.NaN))
            .toList();
    return tails.contains(Double.NaN)
        ? ""
        : " At "
            + (named.size() == 1 ? "that rate" : "those rates")
            + ", 99 in 100 calls took up to "
            + tails.stream()
                .map(p99 -> Numbers.significant(1e3 * p99) + " ms")
                .collect(Collectors.joining(" and "))
            + ".";
  }

  private static String holds(LoadedCase each) {
    LoadStep step = each.result().steps().get(0);
    String rate =
        Numbers.exact(step.offered()) + " calls a second to " + each.result().id().method();
    String most = "its highest rate is " + Numbers.significant(each.most().value());
    return switch (step.verdict()) {
      case SUSTAINED -> each.title() + " sustains " + rate + tail(step) + ", and " + most;
      case NOT_SUSTAINED ->
          "the rate of " + rate + " is not sustained by " + each.title() + ": " + most;
      case UNDECIDED ->
          "it is undecided whether "
              + each.title()
              + " sustains "
              + rate
              + ": "
              + most
              + ", and a longer --duration may tell";
    };
  }

  private static String tail(LoadStep step) {
    return Double.isNaN(step.latency().p99())
        ? ", at which the slowest call took "
            + Numbers.significant(1e3 * step.latency().max())
            + " ms"
        : ", at which 99 in 100 calls took up to "
            + Numbers.significant(1e3 * step.latency().p99())
            + " ms";
  }
}
