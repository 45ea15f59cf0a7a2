package rsabench.study.papers;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.stats.Interval.greatest;
import static rsabench.analysis.stats.Interval.least;
import static rsabench.catalog.Operation.DECRYPT;
import static rsabench.catalog.Operation.ENCRYPT;
import static rsabench.catalog.Operation.KEYGEN;
import static rsabench.study.papers.PaperResults.MILLIS;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.catalog.Operation;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.measure.plan.Plan;
import rsabench.output.document.Cell;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Table;
import rsabench.results.CaseId;
import rsabench.study.papers.PublishedTable.Ours;
import rsabench.study.suites.Providers;

/** Two primes against eight. */
final class Sulaiman extends Paper {
  private static final Protocol PROTOCOL = Protocol.SULAIMAN;
  private static final List<Integer> BITS = List.of(1024, 2048);
  private static final List<Operation> OPERATIONS = List.of(KEYGEN, ENCRYPT, DECRYPT);
  private static final List<String> NAMES = List.of("key generation", "encryption", "decryption");
  private static final Variant LIBRARY = new Variant("Two primes, the JDK", Providers.JDK, 2);
  private static final Variant TWO = new Variant("Two primes, our engine", Providers.ENGINE, 2);
  private static final Variant EIGHT = new Variant("Eight primes, our engine", Providers.ENGINE, 8);
  private static final List<Variant> VARIANTS = List.of(LIBRARY, TWO, EIGHT);
  private static final List<Variant> PUBLISHED_ROWS = List.of(LIBRARY, EIGHT);

  private record Variant(String title, String provider, int primes) {
    StudyCase study(Operation operation, int bits) {
      return new StudyCase(operation, bits, provider, primes, RsaPadding.PKCS1, 64);
    }
  }

  Sulaiman() {
    super("sulaiman-2026");
  }

  @Override
  Plan plan() {
    List<Plan> plans = new ArrayList<>();
    for (Operation operation : OPERATIONS) {
      for (int bits : BITS) {
        for (Variant variant : VARIANTS) {
          plans.add(variant.study(operation, bits).plan(PROTOCOL, 0, 10));
        }
      }
    }
    return Plan.joined(plans);
  }

  @Override
  void addTablesAndFigures(PaperResults measured, PaperSection section) {
    for (Operation operation : OPERATIONS) {
      String number = "Table " + (OPERATIONS.indexOf(operation) + 2);
      String name = NAMES.get(OPERATIONS.indexOf(operation));
      IntFunction<List<Ours>> ours = row -> means(measured, PUBLISHED_ROWS.get(row), operation);
      section.table(number, table(operation).beside("mean time of " + name, 1, ours));
      section.table(number, spread(measured, say("papers/spread", name), operation));
    }
    section.figure("Figure 1", "key generation", chart(measured, KEYGEN));
    section.figure("Figure 2", "encryption and decryption", chart(measured, ENCRYPT, DECRYPT));
    section.add(new Note(say("papers/eight-primes")));
  }

  @Override
  Map<String, ClaimEvidence> evidence(PaperResults measured) {
    Map<String, Interval> found = new HashMap<>();
    Function<Operation, Interval> large = operation -> gap(measured, operation, 2048);
    found.put("1a", least(BITS.stream().map(bits -> gap(measured, KEYGEN, bits))));
    found.put("1b", least(BITS.stream().map(bits -> gap(measured, ENCRYPT, bits))));
    found.put("1c", least(BITS.stream().map(bits -> gap(measured, DECRYPT, bits))));
    found.put("2", large.apply(KEYGEN));
    found.put("3", doubling(measured, EIGHT, DECRYPT));
    found.put("4", large.apply(DECRYPT));
    found.put(
        "5", least(OPERATIONS.stream().map(o -> large.apply(o).over(gap(measured, o, 1024)))));
    found.put("6a", large.apply(ENCRYPT).over(large.apply(KEYGEN)));
    found.put("6b", large.apply(DECRYPT).over(greatest(Stream.of(KEYGEN, ENCRYPT).map(large))));
    found.put("7a", measured.time(LIBRARY.study(KEYGEN, 2048).ours(), MEAN));
    found.put("7b", doubling(measured, LIBRARY, KEYGEN));
    found.put("8a", doubling(measured, LIBRARY, ENCRYPT));
    found.put("8b", doubling(measured, LIBRARY, DECRYPT));
    return ClaimEvidence.of(found);
  }

  private PublishedTable table(Operation operation) {
    return table("table" + (OPERATIONS.indexOf(operation) + 2));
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
        VARIANTS.forEach(variant -> rows.add(new Row(bits, protocol, variant)));
      }
    }
    Function<Row, CaseId> id = row -> row.variant.study(operation, row.bits).id(row.protocol);
    Function<Row, Double> mean = row -> measured.seconds(id.apply(row), Summary::mean);
    Function<Row, Double> sd = row -> measured.seconds(id.apply(row), Summary::sd);
    Function<Row, Double> jdk = mean.compose(r -> new Row(r.bits, r.protocol, LIBRARY));
    Function<Row, Double> spread = row -> 100 * sd.apply(row) / mean.apply(row);
    Function<Row, Double> extra = row -> 100 * (mean.apply(row) / jdk.apply(row) - 1);
    return TableBuilder.of(title, rows)
        .numbers("Bits", "", row -> Cell.printed(row.bits))
        .text("Method", row -> row.protocol == PROTOCOL ? "the paper's" : "ours")
        .text("Variant", row -> row.variant.title)
        .cells("N", "", id.andThen(measured::count))
        .cells("Mean", "ms", row -> measured.millis(id.apply(row), Summary::mean))
        .cells("Median", "ms", row -> measured.millis(id.apply(row), Summary::median))
        .cells("SD", "ms", row -> measured.millis(id.apply(row), Summary::sd))
        .cells("Min", "ms", row -> measured.millis(id.apply(row), Summary::min))
        .cells("Max", "ms", row -> measured.millis(id.apply(row), Summary::max))
        .cells("SD over mean", "%", row -> measured.cell(id.apply(row), spread.apply(row)))
        .cells("More than the JDK", "%", row -> measured.cell(id.apply(row), extra.apply(row)))
        .build();
  }

  private ChartBuilder chart(PaperResults measured, Operation... operations) {
    List<String> bars =
        List.of("Dual prime, 1024", "Dual prime, 2048", "Eight prime, 1024", "Eight prime, 2048");
    ChartBuilder chart = ChartBuilder.named(Figure.Kind.BARS, "", bars, "Mean time (ms)");
    for (Operation operation : operations) {
      String suffix = operations.length == 1 ? "" : ": " + operation.label();
      chart.series("Paper" + suffix, i -> table(operation).number(i / 2, 1 + i % 2).times(MILLIS));
      IntFunction<StudyCase> study =
          i -> PUBLISHED_ROWS.get(i / 2).study(operation, BITS.get(i % 2));
      measured.addMeans(chart, suffix, PROTOCOL, study);
    }
    return chart;
  }

  /** Eight primes over two, in one engine. */
  private static Interval gap(PaperResults measured, Operation operation, int bits) {
    return ratio(measured, EIGHT.study(operation, bits), TWO.study(operation, bits));
  }

  private static Interval doubling(PaperResults measured, Variant variant, Operation operation) {
    return ratio(measured, variant.study(operation, 2048), variant.study(operation, 1024));
  }

  private static Interval ratio(PaperResults measured, StudyCase over, StudyCase under) {
    Statistic statistic = over.operation() == KEYGEN ? MEAN : Statistic.MEDIAN;
    return measured.ratio(over.ours(), under.ours(), statistic);
  }
}
