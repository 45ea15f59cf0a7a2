package rsabench.study.papers;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.analysis.stats.Interval.greatest;
import static rsabench.analysis.stats.Interval.least;
import static rsabench.catalog.Operation.DECRYPT;
import static rsabench.catalog.Operation.ENCRYPT;
import static rsabench.catalog.Operation.KEYGEN;
import static rsabench.catalog.Operation.SIGN;
import static rsabench.catalog.Operation.VERIFY;
import static rsabench.study.papers.PaperResults.MILLIS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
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
import rsabench.output.document.Cell;
import rsabench.output.document.Table;
import rsabench.results.CaseId;
import rsabench.results.run.CaseStatus;
import rsabench.study.papers.PublishedTable.Ours;
import rsabench.study.suites.Providers;

/** What key length costs in Java: five operations at four sizes. */
final class Naderi extends Paper {
  private static final Protocol PROTOCOL = Protocol.NADERI;
  private static final List<Integer> BITS = List.of(1024, 2048, 3072, 4096);
  private static final List<Integer> MESSAGES = List.of(32, 128, 190);
  private static final String SIZE = "Key size (bits)";
  private static final int MEAN_COLUMN = 3;
  private static final List<ToDoubleFunction<Summary>> FIELDS =
      List.of(Summary::mean, Summary::median, Summary::sd, Summary::min, Summary::max);

  Naderi() {
    super("naderi-2026");
  }

  @Override
  OptionalInt java() {
    return OptionalInt.of(25);
  }

  @Override
  Plan plan() {
    List<Plan> plans = new ArrayList<>();
    for (Operation operation : List.of(KEYGEN, ENCRYPT, DECRYPT, SIGN, VERIFY)) {
      boolean cipher = operation == ENCRYPT || operation == DECRYPT;
      for (int bits : BITS) {
        for (int bytes : cipher ? MESSAGES : MESSAGES.subList(0, 1)) {
          StudyCase study = study(operation, bits, bytes);
          plans.add(
              operation == KEYGEN ? study.plan(PROTOCOL, 0, 3) : study.plan(PROTOCOL, 20, 200));
        }
      }
    }
    return Plan.joined(plans);
  }

  @Override
  void addTablesAndFigures(PaperResults measured, PaperSection section) {
    PublishedTable sizes = table("table6");

    ChartBuilder output =
        ChartBuilder.lines(SIZE, BITS, "Output (bytes)")
            .series("Paper", i -> sizes.number(i, 1))
            .series("Here", i -> Interval.bare(outputBytes(measured, BITS.get(i)).value()));
    section.table("Table 3", times(measured, "key generation", KEYGEN));
    section.figure("Figure 1", "key generation", means(measured, KEYGEN));
    section.table("Table 4", times(measured, "decryption and signing, of 32 bytes", DECRYPT, SIGN));
    section.figure("Figure 2", "decryption", means(measured, DECRYPT));
    section.figure("Figure 3", "signing", means(measured, SIGN));
    section.table(
        "Table 5", times(measured, "encryption and verification, of 32 bytes", ENCRYPT, VERIFY));
    section.figure("Figure 4", "encryption and verification", means(measured, ENCRYPT, VERIFY));
    section.table(
        "Table 6", sizes.beside("ciphertext and signature size", 1, row -> size(measured, row)));
    section.figure("Figure 5", "output size", output);
    section.table(messages(measured));
  }

  @Override
  Map<String, ClaimEvidence> evidence(PaperResults measured) {
    Map<String, Interval> found = new HashMap<>();
    Map.of("1a", DECRYPT, "1b", SIGN, "2a", KEYGEN, "2b", KEYGEN, "3a", DECRYPT, "3b", SIGN)
        .forEach((claim, operation) -> found.put(claim, growth(measured, operation, MEAN)));
    Map.of("4a", DECRYPT, "4b", SIGN, "6a", ENCRYPT, "6b", VERIFY)
        .forEach((claim, operation) -> found.put(claim, growth(measured, operation, MEDIAN)));
    Function<Operation, Interval> longest =
        each -> Interval.bare(measured.seconds(id(each, 1024, PROTOCOL), Summary::max));
    found.put("5", greatest(Stream.of(DECRYPT, SIGN).map(longest)).times(MILLIS));
    Function<Operation, Interval> growth = each -> growth(measured, each, MEDIAN);
    Interval slowestPrivate = least(Stream.of(DECRYPT, SIGN).map(growth));
    found.put("7a", slowestPrivate);
    found.put("7b", slowestPrivate.over(greatest(Stream.of(ENCRYPT, VERIFY).map(growth))));
    found.put(
        "8",
        Interval.span(BITS.stream().map(bits -> outputBytes(measured, bits).times(8.0 / bits))));
    found.put("9a", againstOthers((keys, other) -> measured.ratio(keys, other, MEAN)));
    found.put("9b", againstOthers((keys, other) -> measured.sd(keys).over(measured.sd(other))));
    Function<CaseId, Interval> median = id -> measured.time(id, MEDIAN);
    Function<Operation, Interval> added =
        each -> median.apply(ours(each, 4096)).minus(median.apply(ours(each, 2048)));
    found.put("10", least(Stream.of(DECRYPT, SIGN).map(added)).times(MILLIS));
    return ClaimEvidence.of(found);
  }

  private PublishedTable published(Operation operation) {
    int number = operation == KEYGEN ? 3 : operation == DECRYPT || operation == SIGN ? 4 : 5;
    return table("table" + number);
  }

  private PublishedTable.Beside times(
      PaperResults measured, String title, Operation... operations) {
    IntFunction<List<Ours>> ours =
        row -> rows(measured, operations[row / BITS.size()], BITS.get(row % BITS.size()));
    return published(operations[0]).beside(title, 2, ours);
  }

  private static List<Ours> rows(PaperResults measured, Operation operation, int bits) {
    List<Ours> rows = new ArrayList<>();
    for (Protocol protocol : PROTOCOL.andOurs()) {
      CaseId id = id(operation, bits, protocol);
      double smallest = measured.seconds(id(operation, 1024, protocol), Summary::mean);
      List<Cell> cells = new ArrayList<>(List.of(measured.count(id)));
      FIELDS.forEach(field -> cells.add(measured.millis(id, field)));
      cells.add(measured.cell(id, measured.seconds(id, Summary::mean) / smallest));
      rows.add(new Ours(protocol.source(), cells));
    }
    return rows;
  }

  private static List<Ours> size(PaperResults measured, int row) {
    double bytes = outputBytes(measured, BITS.get(row)).value();
    Cell size = Double.isNaN(bytes) ? Cell.NOT_MEASURED : Cell.count(bytes);
    return List.of(
        new Ours("Here", size, Cell.measured(bytes / outputBytes(measured, 1024).value())));
  }

  private ChartBuilder means(PaperResults measured, Operation... operations) {
    ChartBuilder chart = ChartBuilder.lines(SIZE, BITS, "Mean time (ms)");
    for (Operation operation : operations) {
      String suffix = operations.length == 1 ? "" : ": " + operation.label();
      int firstRow = operation == SIGN || operation == VERIFY ? BITS.size() : 0;
      chart.series("Paper" + suffix, i -> published(operation).number(firstRow + i, MEAN_COLUMN));
      measured.addMeans(
          chart, suffix, PROTOCOL, i -> study(operation, BITS.get(i), MESSAGES.get(0)));
    }
    return chart;
  }

  private static Table messages(PaperResults measured) {
    record Row(Operation operation, int bits, Protocol protocol) {}
    List<Row> rows = new ArrayList<>();
    for (Operation operation : List.of(ENCRYPT, DECRYPT)) {
      for (int bits : BITS) {
        PROTOCOL.andOurs().forEach(protocol -> rows.add(new Row(operation, bits, protocol)));
      }
    }
    TableBuilder<Row> table =
        TableBuilder.of("Not in the paper: the median for each size of message", rows)
            .text("Operation", row -> "OAEP " + row.operation.label())
            .numbers("Key size", "bits", row -> Cell.printed(row.bits))
            .text("Source", row -> row.protocol.source());
    Cell tooLong = Cell.text("does not fit");
    for (int bytes : MESSAGES) {
      Function<Row, CaseId> id = row -> study(row.operation, row.bits, bytes).id(row.protocol);
      Function<Row, Cell> median = row -> measured.millis(id.apply(row), Summary::median);
      Predicate<Row> fits = row -> bytes <= RsaPadding.OAEP.cipher().capacity(row.bits);
      table.cells(bytes + " bytes", "ms", row -> fits.test(row) ? median.apply(row) : tooLong);
    }
    return table.build();
  }

  /** The lengths of what the forks really made. */
  private static Interval outputBytes(PaperResults measured, int bits) {
    return Interval.span(
        Stream.of(ENCRYPT, SIGN)
            .map(each -> measured.note(ours(each, bits), CaseStatus.OUTPUT_BYTES).orElse(""))
            .filter(bytes -> bytes.matches("\\d{1,9}"))
            .map(bytes -> Interval.exact(Integer.parseInt(bytes))));
  }

  /** The least that key generation comes to, over every other operation at the same size. */
  private static Interval againstOthers(BiFunction<CaseId, CaseId, Interval> ratio) {
    List<Interval> ratios = new ArrayList<>();
    for (Operation other : List.of(ENCRYPT, DECRYPT, SIGN, VERIFY)) {
      BITS.forEach(bits -> ratios.add(ratio.apply(ours(KEYGEN, bits), ours(other, bits))));
    }
    return least(ratios.stream());
  }

  private static Interval growth(PaperResults measured, Operation operation, Statistic statistic) {
    return measured.ratio(ours(operation, 4096), ours(operation, 1024), statistic);
  }

  private static CaseId ours(Operation operation, int bits) {
    return id(operation, bits, Protocol.OURS);
  }

  private static CaseId id(Operation operation, int bits, Protocol protocol) {
    return study(operation, bits, MESSAGES.get(0)).id(protocol);
  }

  private static StudyCase study(Operation operation, int bits, int messageBytes) {
    return new StudyCase(operation, bits, Providers.JDK, 2, RsaPadding.OAEP, messageBytes);
  }
}
