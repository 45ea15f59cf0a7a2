package rsabench.advice;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import rsabench.analysis.Cells;
import rsabench.analysis.Lists;
import rsabench.analysis.Positions;
import rsabench.analysis.Readings;
import rsabench.analysis.Statistic;
import rsabench.analysis.Summary;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Figure;

/** The options for one use, as tables and a chart. */
record OptionTables(Question question, Recommendation advised) {
  List<Block> blocks() {
    List<Block> blocks = new ArrayList<>();
    Readings<Candidate> rows = new Readings<>(advised.options());
    table(
            "Capacity",
            Stream.of(
                rows.count("Security", "bits", each -> each.scheme().keys().securityBits()),
                rows.text(
                    "In " + question.until(), each -> each.standing().status(question.until())),
                rows.text(
                    "Last year",
                    each ->
                        each.standing().disallowedAfter() == PolicyRule.NEVER
                            ? "none set"
                            : Integer.toString(each.standing().disallowedAfter())),
                numbers("Cores", "", each -> Cells.of(each.cores())),
                numbers("Cost against RSA-2048", "", each -> Cell.measured(each.againstUsual()))))
        .ifPresent(blocks::add);
    blocks.add(chart());
    table(
            "Latency: a typical call alone, and p99 under load",
            Stream.concat(
                Stream.of(rows.count("On cores", "", Candidate::wholeCores)),
                question.calls(advised.use()).stream()
                    .flatMap(
                        call ->
                            Stream.of(
                                numbers(
                                    "Median " + call.label(),
                                    "ms",
                                    each ->
                                        Cell.measured(
                                            1e3
                                                * requireNonNull(each.calls().get(call))
                                                    .value(Statistic.MEDIAN))),
                                numbers(
                                    "p99 " + call.label(),
                                    "ms",
                                    each ->
                                        Cell.measured(
                                            1e3 * requireNonNull(each.p99().get(call))))))))
        .ifPresent(blocks::add);
    boolean signs = advised.use() == Use.SIGNATURE;
    table(
            "Sizes, and the time to make a key",
            Stream.of(
                rows.count("Public key", "bytes", each -> each.scheme().keys().publicKeyBytes()),
                rows.count(
                    signs ? "Signature" : "On the wire",
                    "bytes",
                    each -> each.scheme().outputBytes()),
                numbers(
                    "In a JWT",
                    "characters",
                    each -> signs ? Cell.count(each.jwtCharacters()) : Cell.UNKNOWN),
                numbers("Typical key", "ms", each -> keys(each, Summary::median)),
                numbers("Longest seen", "ms", each -> keys(each, Summary::max)),
                numbers(
                    "Keys",
                    "",
                    each ->
                        Cell.count(each.keys().map(result -> result.summary().n()).orElse(null)))))
        .ifPresent(blocks::add);
    return blocks;
  }

  private static Cell keys(Candidate option, ToDoubleFunction<Summary> field) {
    return option
        .keys()
        .map(result -> Cell.measured(1e3 * result.seconds(field)))
        .orElse(Cell.UNKNOWN);
  }

  private Column numbers(String heading, String unit, Function<Candidate, Cell> cell) {
    return Column.numbers(heading, unit, advised.options(), cell);
  }

  private Optional<Block> table(String title, Stream<Column> columns) {
    return Readings.table(
        title,
        Stream.concat(
                Stream.of(
                    Column.text("Scheme", advised.options(), each -> each.scheme().title()),
                    Column.text("Provider", advised.options(), Candidate::provider)),
                columns)
            .toArray(Column[]::new));
  }

  private Figure chart() {
    ToIntFunction<Candidate> security = each -> each.scheme().keys().securityBits();
    List<Candidate> cheapest =
        Lists.grouped(advised.options(), each -> each.scheme().keys().name()).stream()
            .map(
                same ->
                    Collections.min(same, Comparator.comparingDouble(each -> each.cores().value())))
            .sorted(Comparator.comparingInt(security))
            .toList();
    Positions positions =
        Positions.of(
            cheapest.stream().mapToInt(security).distinct().mapToObj(Integer::toString).toList());
    String title = "Security against cost: " + advised.use().phrase;
    return new Figure(
        title,
        title,
        "Each option at its cheapest provider and padding. Whiskers hold a 95% interval.",
        Figure.Kind.LINES,
        positions.label("Security against a classical computer (bits)"),
        positions.ticks(),
        "Capacity needed (cores)",
        Lists.grouped(cheapest, each -> each.scheme().keys().family()).stream()
            .map(
                family ->
                    new Figure.Series(
                        family.get(0).scheme().keys().family(),
                        family.stream()
                            .map(
                                each ->
                                    new Figure.Point(
                                        positions.of(Integer.toString(security.applyAsInt(each))),
                                        each.cores().value(),
                                        each.cores().low(),
                                        each.cores().high(),
                                        List.of()))
                            .toList()))
            .toList());
  }
}
