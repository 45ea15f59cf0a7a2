package rsabench.analysis.cases;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import rsabench.output.document.Numbers;
import rsabench.output.document.Texts;
import rsabench.output.document.Warning;
import rsabench.output.document.Warning.Kind;
import rsabench.results.Mode;
import rsabench.results.Remark;
import rsabench.results.run.CaseStatus;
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
      return ofLoad(results);
    }
    boolean run = results.run() != null;
    boolean paired = results.pairing().isPresent();
    Kind cold = byOrigin(results, Kind.COLD_IN_COMPARISON, Kind.COLD_IN_RUN, Kind.COLD_IN_FILE);
    Kind oneFork =
        byOrigin(results, Kind.ONE_FORK_IN_COMPARISON, Kind.ONE_FORK_IN_RUN, Kind.ONE_FORK_IN_FILE);
    return Stream.of(
            ofReading(results),
            (paired ? Kind.FAILED_IN_COMPARISON : Kind.FAILED_IN_RUN)
                .naming(names(results, CaseStatus.State.FAILED)),
            Kind.UNFINISHED.naming(
                paired ? Stream.empty() : names(results, CaseStatus.State.PENDING)),
            results
                .shard()
                .filter(shard -> shard.count() > 1 && !paired)
                .map(shard -> Kind.ONE_SHARD.with(shard.label()))
                .stream()
                .toList(),
            Stream.of(Kind.SEVERAL_MACHINES.with())
                .filter(
                    unused ->
                        !paired && cases.stream().anyMatch(each -> each.isApartFrom(cases.get(0))))
                .toList(),
            Kind.CONTRADICTION.naming(
                cases.stream().filter(Warnings::contradictsItself).map(Warnings::contradiction)),
            Kind.DUPLICATE.naming(
                cases.stream().filter(each -> each.copy() == 2).map(Warnings::name)),
            Kind.UNEXPECTED_KEYS.naming(noted(results, CaseStatus.UNEXPECTED_KEYS)),
            Kind.TEST_KEY.naming(noted(results, CaseStatus.TEST_KEY)),
            Kind.RETRIED.naming(noted(results, CaseStatus.RETRIED)),
            busy(cases),
            run ? List.<Warning>of() : ofSetUp(cases),
            cold.naming(
                ColdForkDetector.unfinished(cases).stream().map(Warnings::name),
                Numbers.percent(ColdForkDetector.TOLERANCE)),
            oneFork.counting(
                cases.stream()
                    .filter(
                        r ->
                            Objects.equals(r.forkCount(), 1)
                                && r.forks().size() == 1
                                && !r.hasIndependentShots())
                    .count()),
            withoutRawData(cases))
        .flatMap(List::stream)
        .toList();
  }

  /** What could not be read, or had to be assumed. */
  public static List<Warning> ofReading(ResultSet results) {
    List<Warning> warnings =
        new ArrayList<>(Kind.LOST.naming(names(results, CaseStatus.State.LOST)));
    for (Remark.Kind kind : Remark.Kind.values()) {
      List<String> texts = results.remarks(kind);
      warnings.addAll(
          switch (kind) {
            case UNREAD -> Kind.UNREAD.listing(texts);
            case PASSED_OVER -> Kind.PASSED_OVER.listing(texts);
            case NOT_UTF8 -> Kind.NOT_UTF8.listing(texts);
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

  private static List<Warning> ofSetUp(List<CaseResult> cases) {
    return Stream.concat(
            Kind.NO_FORK
                .naming(
                    cases.stream()
                        .filter(each -> Objects.equals(each.forkCount(), 0))
                        .map(Warnings::name))
                .stream(),
            Kind.NO_WARM_UP
                .naming(
                    cases.stream()
                        .filter(
                            each ->
                                each.id().mode() != Mode.SINGLE_SHOT
                                    && each.measurement()
                                        .setting("warmupIterations")
                                        .equals(Optional.of("0")))
                        .map(Warnings::name))
                .stream())
        .toList();
  }

  private static List<Warning> withoutRawData(List<CaseResult> cases) {
    return Lists.grouped(
            cases.stream().filter(each -> each.forks().isEmpty()).toList(), Warnings::lack)
        .stream()
        .flatMap(same -> lack(same.get(0)).counting(same.size()).stream())
        .toList();
  }

  private static Kind lack(CaseResult result) {
    if (!result.measurement().isFromJmh()) {
      return Kind.ONE_RUN;
    }
    return result.measurement().primary().means().isEmpty() ? Kind.NO_RAW_DATA : Kind.MEANS_ONLY;
  }

  /** A load run has one fork of each case, and cannot be resumed. */
  private static List<Warning> ofLoad(ResultSet results) {
    return Stream.of(
            Kind.UNFINISHED_LOAD.naming(
                Stream.concat(
                    names(results, CaseStatus.State.FAILED),
                    names(results, CaseStatus.State.PENDING))),
            Kind.TEST_KEY.naming(noted(results, CaseStatus.TEST_KEY)))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Warning> busy(List<CaseResult> cases) {
    Map<String, Yardstick.Reading> groups = new HashMap<>();
    for (CaseResult result : cases) {
      result
          .forks()
          .forEach(
              fork ->
                  result
                      .yardstick(fork)
                      .ifPresent(reading -> groups.put(String.valueOf(fork.group()), reading)));
    }
    DoubleSummaryStatistics busy =
        groups.values().stream()
            .filter(Yardstick.Reading::isBusy)
            .mapToDouble(Yardstick.Reading::slowdown)
            .summaryStatistics();
    return busy.getCount() == 0
        ? List.of()
        : List.of(
            Kind.BUSY.with(
                busy.getCount(),
                groups.size(),
                Numbers.significant(busy.getAverage()),
                Numbers.significant(busy.getMax())));
  }

  private static Stream<String> names(ResultSet results, CaseStatus.State state) {
    return results.statuses().stream()
        .filter(status -> status.state() == state)
        .map(status -> status.id().describe());
  }

  private static Stream<String> noted(ResultSet results, String note) {
    return results.statuses().stream()
        .filter(status -> status.notes().containsKey(note))
        .map(status -> status.id().describe());
  }

  private static boolean contradictsItself(CaseResult result) {
    Double score = result.measurement().primary().score();
    return score != null
        && Math.abs(score - result.summary().mean())
            > SCORE_TOLERANCE * Math.abs(score) + result.measurement().primary().resolution();
  }

  private static String contradiction(CaseResult result) {
    return name(result)
        + " states "
        + Numbers.significant(requireNonNull(result.measurement().primary().score()))
        + " "
        + result.unit().label()
        + " and averages "
        + Numbers.significant(result.summary().mean());
  }

  private static String name(CaseResult result) {
    return Texts.shortened(result.id().describe(), 100);
  }
}
