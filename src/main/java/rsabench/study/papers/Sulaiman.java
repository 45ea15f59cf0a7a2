package rsabench.study.papers;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.catalog.Operation.DECRYPT;
import static rsabench.catalog.Operation.ENCRYPT;
import static rsabench.catalog.Operation.KEYGEN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.catalog.Operation;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.measure.plan.Plan;
import rsabench.output.document.Block;
import rsabench.output.document.Cell;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Table;
import rsabench.results.CaseId;
import rsabench.study.papers.PublishedTable.Ours;
import rsabench.study.suites.Providers;

/** Two primes against eight. */
final class Sulaiman implements Paper {
  private static final Protocol PROTOCOL = Protocol.SULAIMAN;
  private static final List<Integer> BITS = List.of(1024, 2048);
  private static final List<Operation> OPERATIONS = List.of(KEYGEN, ENCRYPT, DECRYPT);
  private static final List<String> NAMES = List.of("key generation", "encryption", "decryption");
  private static final List<Variant> PUBLISHED_ROWS = List.of(Variant.LIBRARY, Variant.EIGHT);

  private enum Variant {
    LIBRARY("Two primes, the JDK", Providers.JDK, 2),
    TWO("Two primes, our engine", Providers.ENGINE, 2),
    EIGHT("Eight primes, our engine", Providers.ENGINE, 8);

    private final String title;
    private final String provider;
    private final int primes;

    Variant(String title, String provider, int primes) {
      this.title = title;
      this.provider = provider;
      this.primes = primes;
    }

    StudyCase study(Operation operation, int bits) {
      return new StudyCase(operation, bits, provider, primes, RsaPadding.PKCS1, 64);
    }
  }

  @Override
  public String name() {
    return "sulaiman-2026";
  }

  @Override
  public Plan plan() {
    List<Plan> plans = new ArrayList<>();
    for (Operation operation : OPERATIONS) {
      for (int bits : BITS) {
        for (Variant variant : Variant.values()) {
          plans.add(variant.study(operation, bits).plan(PROTOCOL, 0, 10));
        }
      }
    }
    return Plan.joined(plans);
  }

  @Override
  public List<Block> tablesAndFigures(PaperResults measured) {
    List<Block> blocks = new ArrayList<>();
    for (Operation operation : OPERATIONS) {
      int index = OPERATIONS.indexOf(operation);
      String title = "Table " + (index + 2);
      IntFunction<List<Ours>> ours = row -> means(measured, PUBLISHED_ROWS.get(row), operation);
      blocks.add(table(operation).beside(title + ": mean time of " + NAMES.get(index), 1, ours));
      blocks.add(
          spread(
              measured,
              title
                  + ": "
                  + NAMES.get(index)
                  + " in detail, with the spread and the overhead that the paper promises",
              operation));
    }
    blocks.add(figure("Figure 1: key generation", chart(measured, Map.of(KEYGEN, ""))));
    blocks.add(
        figure(
            "Figure 2: encryption and decryption",
            chart(measured, Map.of(ENCRYPT, ": encrypt", DECRYPT, ": decrypt"))));
    blocks.add(
        new Note(
            "Both eight-prime keys are insecure, because elliptic-curve factoring can find primes"
                + " of 128 or 256 bits. Any key of 1024 bits is also too short to use. Our engine"
                + " is the implementation of RSA in RSA Bench that takes any number of primes."));
    return blocks;
  }

  @Override
  public Map<String, ClaimEvidence> evidence(PaperResults measured) {
    Map<String, Interval> found = new HashMap<>();
    Map.of("1a", KEYGEN, "1b", ENCRYPT, "1c", DECRYPT)
        .forEach(
            (claim, operation) ->
                found.put(
                    claim,
                    Interval.least(BITS.stream().map(bits -> gap(measured, operation, bits)))));
    found.put("2", gap(measured, KEYGEN, 2048));
    found.put("3", doubling(measured, Variant.EIGHT, DECRYPT));
    found.put("4", gap(measured, DECRYPT, 2048));
    found.put(
        "5",
        Interval.least(
            OPERATIONS.stream()
                .map(
                    operation ->
                        gap(measured, operation, 2048).over(gap(measured, operation, 1024)))));
    found.put("6a", gap(measured, ENCRYPT, 2048).over(gap(measured, KEYGEN, 2048)));
    found.put(
        "6b",
        gap(measured, DECRYPT, 2048)
            .over(
                Interval.greatest(
                    Stream.of(KEYGEN, ENCRYPT).map(operation -> gap(measured, operation, 2048)))));
    found.put("7a", measured.time(Variant.LIBRARY.study(KEYGEN, 2048).ours(), MEAN));
    Map.of("7b", KEYGEN, "8a", ENCRYPT, "8b", DECRYPT)
        .forEach(
            (claim, operation) -> found.put(claim, doubling(measured, Variant.LIBRARY, operation)));
    return ClaimEvidence.of(found);
  }

  private PublishedTable table(Operation operation) {
    return files().table("table" + (OPERATIONS.indexOf(operation) + 2));
  }

  private static List<Ours> means(PaperResults measured, Variant variant, Operation operation) {
    List<Ours> rows = new ArrayList<>();
    for (Protocol protocol : PROTOCOL.andOurs()) {
      Stream<CaseId> ids = BITS.stream().map(bits -> variant.study(operation, bits).id(protocol));
      Stream<Cell> cells = ids.map(id -> measured.cell(id, measured.seconds(id, Summary::mean)));
      rows.add(new Ours(protocol.source(), cells.toList()));
    }
    return rows;
  }

  private static Table spread(PaperResults measured, String title, Operation operation) {
    record Row(int bits, Protocol protocol, Variant variant) {}
    List<Row> rows = new ArrayList<>();
    for (int bits : BITS) {
      for (Protocol protocol : PROTOCOL.andOurs()) {
        Arrays.stream(Variant.values())
            .forEach(variant -> rows.add(new Row(bits, protocol, variant)));
      }
    }
    Function<Row, CaseId> id = row -> row.variant.study(operation, row.bits).id(row.protocol);
    ToDoubleFunction<Row> mean = row -> measured.seconds(id.apply(row), Summary::mean);
    ToDoubleFunction<Row> overhead =
        row ->
            mean.applyAsDouble(row)
                    / mean.applyAsDouble(new Row(row.bits, row.protocol, Variant.LIBRARY))
                - 1;
    Function<ToDoubleFunction<Summary>, Function<Row, Cell>> time =
        field -> row -> measured.millis(id.apply(row), field);
    return TableBuilder.of(title, rows)
        .numbers("Bits", "", row -> Cell.printed(row.bits))
        .text("Method", row -> row.protocol == PROTOCOL ? "the paper's" : "ours")
        .text("Variant", row -> row.variant.title)
        .cells("N", "", id.andThen(measured::count))
        .cells("Mean", "ms", time.apply(Summary::mean))
        .cells("Median", "ms", time.apply(Summary::median))
        .cells("SD", "ms", time.apply(Summary::sd))
        .cells("Min", "ms", time.apply(Summary::min))
        .cells("Max", "ms", time.apply(Summary::max))
        .cells(
            "SD over mean",
            "%",
            row ->
                measured.cell(
                    id.apply(row),
                    100 * measured.seconds(id.apply(row), Summary::sd) / mean.applyAsDouble(row)))
        .cells(
            "More than the JDK",
            "%",
            row -> measured.cell(id.apply(row), 100 * overhead.applyAsDouble(row)))
        .build();
  }

  private ChartBuilder chart(PaperResults measured, Map<Operation, String> suffixes) {
    ChartBuilder chart =
        ChartBuilder.named(
            Figure.Kind.BARS,
            "",
            List.of(
                "Dual prime, 1024", "Dual prime, 2048", "Eight prime, 1024", "Eight prime, 2048"),
            "Mean time (ms)");
    for (Operation operation : OPERATIONS.stream().filter(suffixes::containsKey).toList()) {
      chart.series(
          "Paper" + suffixes.get(operation),
          i -> table(operation).number(i / 2, 1 + i % 2).times(PaperResults.MILLIS));
      IntFunction<StudyCase> study =
          i -> PUBLISHED_ROWS.get(i / 2).study(operation, BITS.get(i % 2));
      for (Protocol protocol : PROTOCOL.andOurs()) {
        chart.series(
            protocol.source() + suffixes.get(operation),
            i -> measured.chartedMean(study.apply(i).id(protocol)));
      }
    }
    return chart;
  }

  /** Eight primes over two, in one engine. */
  private static Interval gap(PaperResults measured, Operation operation, int bits) {
    return measured.ratio(
        Variant.EIGHT.study(operation, bits).ours(),
        Variant.TWO.study(operation, bits).ours(),
        statistic(operation));
  }

  private static Interval doubling(PaperResults measured, Variant variant, Operation operation) {
    return measured.ratio(
        variant.study(operation, 2048).ours(),
        variant.study(operation, 1024).ours(),
        statistic(operation));
  }

  private static Statistic statistic(Operation operation) {
    return operation == KEYGEN ? MEAN : Statistic.MEDIAN;
  }
}
