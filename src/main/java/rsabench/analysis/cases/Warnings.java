package rsabench.analysis.cases;

import static rsabench.output.document.Numbers.significant;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import rsabench.output.document.Numbers;
import rsabench.output.document.Texts;
import rsabench.output.document.Warning;
import rsabench.output.document.Warning.Kind;
import rsabench.results.Fork;
import rsabench.results.Metric;
import rsabench.results.Mode;
import rsabench.results.Remark;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.CaseStatus.State;
import rsabench.results.run.ResultSet;
import rsabench.results.run.Yardstick;

/** Finds what a reader should know before trusting some cases of an input. */
public final class Warnings {
  /** Above the rounding of a six-decimal score, and below anything that matters. */
  private static final double SCORE_TOLERANCE = 1e-3;

  private Warnings() {}

  public static List<Warning> of(Input input, List<CaseResult> cases) {
    ResultSet results = input.results();
    if (results.isLoad()) {
      // A load run has one fork of each case, and cannot be resumed.
      return Lists.concat(
          SpeedWarnings.ofJvm(results),
          Kind.UNFINISHED_LOAD.naming(
              Stream.concat(names(results, State.FAILED), names(results, State.PENDING))),
          Kind.TEST_KEY.naming(noted(results, CaseStatus.TEST_KEY)),
          busy(input.cases().all()));
    }
    boolean paired = results.pairing().isPresent();
    List<Warning> all = ofReading(results);
    Kind failed = paired ? Kind.FAILED_IN_COMPARISON : Kind.FAILED_IN_RUN;
    all.addAll(failed.naming(names(results, State.FAILED)));
    if (!paired) {
      all.addAll(SpeedWarnings.ofJvm(results));
      all.addAll(SpeedWarnings.ofMachine(cases));
      all.addAll(Kind.UNFINISHED.naming(names(results, State.PENDING)));
      results
          .shard()
          .filter(shard -> shard.count() > 1)
          .ifPresent(shard -> all.add(Kind.ONE_SHARD.with(shard.label())));
      if (cases.stream().anyMatch(each -> each.isApartFrom(cases.get(0)))) {
        all.add(Kind.SEVERAL_MACHINES.with());
      }
    }
    if (results.remarks(Remark.Kind.FAILED).isEmpty()) {
      all.addAll(Kind.CUT_SHORT.naming(names(cases, each -> !each.basis().whole())));
    }
    all.addAll(Kind.CONTRADICTION.naming(cases.stream().flatMap(Warnings::contradiction)));
    all.addAll(Kind.DUPLICATE.naming(names(cases, each -> each.copy() == 2)));
    all.addAll(Kind.UNEXPECTED_KEYS.naming(noted(results, CaseStatus.UNEXPECTED_KEYS)));
    all.addAll(Kind.TEST_KEY.naming(noted(results, CaseStatus.TEST_KEY)));
    all.addAll(Kind.RETRIED.naming(noted(results, CaseStatus.RETRIED)));
    all.addAll(busy(cases));
    if (results.run() == null) {
      all.addAll(Kind.NO_FORK.naming(names(cases, each -> Objects.equals(each.forkCount(), 0))));
      all.addAll(Kind.NO_WARM_UP.naming(names(cases, Warnings::lacksWarmUp)));
    }
    Kind cold = byOrigin(results, Kind.COLD_IN_COMPARISON, Kind.COLD_IN_RUN, Kind.COLD_IN_FILE);
    Stream<String> coldCases = ColdForkDetector.coldCases(cases).stream().map(Warnings::name);
    all.addAll(cold.naming(coldCases, Numbers.percent(ColdForkDetector.TOLERANCE)));
    Kind oneFork =
        byOrigin(results, Kind.ONE_FORK_IN_COMPARISON, Kind.ONE_FORK_IN_RUN, Kind.ONE_FORK_IN_FILE);
    all.addAll(oneFork.counting(cases.stream().filter(Warnings::restsOnOneFork).count()));
    List<CaseResult> noRawData = cases.stream().filter(each -> each.forks().isEmpty()).toList();
    for (List<CaseResult> same : Lists.grouped(noRawData, Warnings::lack)) {
      all.addAll(lack(same.get(0)).counting(same.size()));
    }
    return all;
  }

  /** What could not be read, or had to be assumed. */
  private static List<Warning> ofReading(ResultSet results) {
    List<Warning> warnings = new ArrayList<>(Kind.LOST.naming(names(results, State.LOST)));
    for (Remark.Kind kind : Remark.Kind.values()) {
      List<String> texts = results.remarks(kind);
      warnings.addAll(
          switch (kind) {
            case UNREAD -> Kind.UNREAD.listing(texts);
            case PASSED_OVER -> Kind.PASSED_OVER.listing(texts);
            case FAILED -> Kind.FAILED_IN_LOG.listing(texts);
            case ROUNDED -> Kind.ROUNDED.listing(texts);
            case SHORTENED_LOG -> Kind.SHORTENED_LOG.listing(texts);
            case POOLED -> Kind.POOLED.naming(texts.stream());
            case NAME_COMPLETED -> Kind.NAME_COMPLETED.naming(texts.stream());
            case UNLISTED -> Kind.UNLISTED.naming(texts.stream());
          });
    }
    return warnings;
  }

  /** The remedy depends on what made the results. */
  private static Kind byOrigin(ResultSet results, Kind comparison, Kind run, Kind file) {
    return results.pairing().isPresent() ? comparison : results.run() != null ? run : file;
  }

  private static boolean lacksWarmUp(CaseResult result) {
    return result.id().mode() != Mode.SINGLE_SHOT
        && result.measurement().setting("warmupIterations").equals(Optional.of("0"));
  }

  private static boolean restsOnOneFork(CaseResult result) {
    return Objects.equals(result.forkCount(), 1)
        && result.forks().size() == 1
        && !result.hasIndependentShots();
  }

  private static Kind lack(CaseResult result) {
    if (!result.measurement().isFromJmh()) {
      return Kind.ONE_RUN;
    }
    return result.evidence() instanceof Evidence.ForkMeans ? Kind.MEANS_ONLY : Kind.NO_RAW_DATA;
  }

  private static List<Warning> busy(List<CaseResult> cases) {
    Map<String, Yardstick.Reading> groups = new HashMap<>();
    for (CaseResult result : cases) {
      for (Fork fork : result.forks()) {
        result.yardstick(fork).ifPresent(read -> groups.put(String.valueOf(fork.group()), read));
      }
    }
    DoubleSummaryStatistics busy =
        groups.values().stream()
            .filter(Yardstick.Reading::isBusy)
            .mapToDouble(Yardstick.Reading::slowdown)
            .summaryStatistics();
    if (busy.getCount() == 0) {
      return List.of();
    }
    String mean = significant(busy.getAverage());
    return List.of(
        Kind.BUSY.with(busy.getCount(), groups.size(), mean, significant(busy.getMax())));
  }

  private static Stream<String> names(ResultSet results, State state) {
    return results.statuses().stream()
        .filter(status -> status.state() == state)
        .map(status -> status.id().describe());
  }

  private static Stream<String> noted(ResultSet results, String note) {
    return results.statuses().stream()
        .filter(status -> status.notes().containsKey(note))
        .map(status -> status.id().describe());
  }

  private static Stream<String> names(List<CaseResult> cases, Predicate<CaseResult> test) {
    return cases.stream().filter(test).map(Warnings::name);
  }

  private static Stream<String> contradiction(CaseResult result) {
    Metric metric = result.measurement().primary();
    double score = Objects.requireNonNullElse(metric.score(), Double.NaN);
    double mean = result.summary().mean();
    if (Math.abs(score - mean) > SCORE_TOLERANCE * Math.abs(score) + metric.resolution()) {
      String unit = result.unit().label();
      return Stream.of(
          say("report/contradiction", name(result), significant(score), unit, significant(mean)));
    }
    return Stream.empty();
  }

  private static String name(CaseResult result) {
    return Texts.shortened(result.id().describe(), 100);
  }
}
