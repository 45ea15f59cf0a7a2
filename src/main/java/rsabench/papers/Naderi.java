package rsabench.papers;

import static rsabench.analysis.Statistic.MEAN;
import static rsabench.analysis.Statistic.MEDIAN;
import static rsabench.suites.RsaOperation.DECRYPT;
import static rsabench.suites.RsaOperation.ENCRYPT;
import static rsabench.suites.RsaOperation.KEYGEN;
import static rsabench.suites.RsaOperation.SIGN;
import static rsabench.suites.RsaOperation.VERIFY;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import rsabench.analysis.Statistic;
import rsabench.analysis.Summary;
import rsabench.crypto.RsaPadding;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Table;
import rsabench.plan.Plan;
import rsabench.results.CaseId;
import rsabench.results.CaseStatus;
import rsabench.stats.Interval;
import rsabench.suites.RsaOperation;

/** What key length costs in Java: five operations at four sizes. */
final class Naderi implements Paper {
  private static final Protocol PROTOCOL = Protocol.NADERI;
  private static final List<Integer> BITS = List.of(1024, 2048, 3072, 4096);
  private static final List<Integer> MESSAGES = List.of(32, 128, 190);
  private static final String SIZE = "Key size (bits)";
  private static final int MEAN_COLUMN = 3;

  @Override
  public String name() {
    return "naderi-2026";
  }

  @Override
  public Plan plan() {
    List<Plan> plans = new ArrayList<>();
    for (RsaOperation operation : RsaOperation.values()) {
      for (int bits : BITS) {
        for (int bytes :
            operation == ENCRYPT || operation == DECRYPT ? MESSAGES : MESSAGES.subList(0, 1)) {
          Study study = study(operation, bits, bytes);
          plans.add(
              operation == KEYGEN ? study.plan(PROTOCOL, 0, 3) : study.plan(PROTOCOL, 20, 200));
        }
      }
    }
    return Plan.joined(plans);
  }

  @Override
  public List<Block> exhibits(Measured measured) {
    List<List<String>> sizes = files().table("table6");
    return List.of(
        times(measured, "Table 3: key generation", "table3", List.of(KEYGEN)),
        means(measured, "", KEYGEN, "table3", 0, lines()).figure(this, "Figure 1: key generation"),
        times(
            measured,
            "Table 4: decryption and signing, of 32 bytes",
            "table4",
            List.of(DECRYPT, SIGN)),
        means(measured, "", DECRYPT, "table4", 0, lines()).figure(this, "Figure 2: decryption"),
        means(measured, "", SIGN, "table4", BITS.size(), lines()).figure(this, "Figure 3: signing"),
        times(
            measured,
            "Table 5: encryption and verification, of 32 bytes",
            "table5",
            List.of(ENCRYPT, VERIFY)),
        means(
                measured,
                ": verify",
                VERIFY,
                "table5",
                BITS.size(),
                means(measured, ": encrypt", ENCRYPT, "table5", 0, lines()))
            .figure(this, "Figure 4: encryption and verification"),
        Sheet.beside(
            "Table 6: ciphertext and signature size",
            sizes,
            1,
            row -> {
              double bytes = outputBytes(measured, BITS.get(row)).value();
              return List.of(
                  Sheet.Ours.of(
                      "Here",
                      Double.isNaN(bytes) ? Measured.NOT_MEASURED : Cell.count(bytes),
                      Cell.measured(bytes / outputBytes(measured, 1024).value())));
            }),
        Plot.lines(SIZE, BITS, "Output (bytes)")
            .with("Paper", i -> Plot.printed(sizes, i, 1))
            .with("Here", i -> Interval.bare(outputBytes(measured, BITS.get(i)).value()))
            .figure(this, "Figure 5: output size"),
        messages(measured));
  }

  @Override
  public Map<String, Evidence> evidence(Measured measured) {
    Map<String, Interval> found = new HashMap<>();
    Map.of("1a", DECRYPT, "1b", SIGN, "2a", KEYGEN, "2b", KEYGEN, "3a", DECRYPT, "3b", SIGN)
        .forEach((claim, operation) -> found.put(claim, growth(measured, operation, MEAN)));
    Map.of("4a", DECRYPT, "4b", SIGN, "6a", ENCRYPT, "6b", VERIFY)
        .forEach((claim, operation) -> found.put(claim, growth(measured, operation, MEDIAN)));
    found.put(
        "5",
        Interval.least(
            Stream.of(DECRYPT, SIGN)
                .map(
                    operation ->
                        Interval.exact(
                            measured.seconds(id(operation, 1024, PROTOCOL), Summary::max)
                                * Measured.MILLIS))));
    Interval slowestPrivate =
        Interval.least(
            Stream.of(DECRYPT, SIGN).map(operation -> growth(measured, operation, MEDIAN)));
    found.put("7a", slowestPrivate);
    found.put(
        "7b",
        slowestPrivate.over(
            Interval.greatest(
                Stream.of(ENCRYPT, VERIFY).map(operation -> growth(measured, operation, MEDIAN)))));
    found.put(
        "8",
        Interval.span(BITS.stream().map(bits -> outputBytes(measured, bits).times(8.0 / bits))));
    found.put("9a", againstOthers((keys, other) -> measured.ratio(keys, other, MEAN)));
    found.put(
        "9b",
        againstOthers(
            (keys, other) ->
                Interval.exact(
                    measured.seconds(keys, Summary::sd) / measured.seconds(other, Summary::sd))));
    found.put(
        "10",
        Interval.least(
            Stream.of(DECRYPT, SIGN)
                .map(
                    operation ->
                        measured
                            .time(ours(operation, 4096), MEDIAN)
                            .minus(measured.time(ours(operation, 2048), MEDIAN))
                            .times(Measured.MILLIS))));
    return Evidence.of(found);
  }

  private Table times(
      Measured measured, String title, String table, List<RsaOperation> operations) {
    return Sheet.beside(
        title,
        files().table(table),
        2,
        row ->
            PROTOCOL.andOurs().stream()
                .map(
                    protocol -> {
                      RsaOperation operation = operations.get(row / BITS.size());
                      CaseId id = id(operation, BITS.get(row % BITS.size()), protocol);
                      List<Cell> cells = new ArrayList<>(List.of(measured.count(id)));
                      Stream.<ToDoubleFunction<Summary>>of(
                              Summary::mean,
                              Summary::median,
                              Summary::sd,
                              Summary::min,
                              Summary::max)
                          .forEach(field -> cells.add(measured.time(id, field, Measured.MILLIS)));
                      cells.add(
                          measured.cell(
                              id,
                              measured.seconds(id, Summary::mean)
                                  / measured.seconds(
                                      id(operation, 1024, protocol), Summary::mean)));
                      return new Sheet.Ours(protocol.source(), cells);
                    })
                .toList());
  }

  private static Plot lines() {
    return Plot.lines(SIZE, BITS, "Mean time (ms)");
  }

  private Plot means(
      Measured measured,
      String suffix,
      RsaOperation operation,
      String table,
      int firstRow,
      Plot plot) {
    List<List<String>> published = files().table(table);
    return plot.with("Paper" + suffix, i -> Plot.printed(published, firstRow + i, MEAN_COLUMN))
        .with(
            PROTOCOL.source() + suffix,
            i ->
                Interval.bare(
                    measured.time(id(operation, BITS.get(i), PROTOCOL), MEAN).value()
                        * Measured.MILLIS))
        .with(
            Protocol.OURS.source() + suffix,
            i -> measured.time(ours(operation, BITS.get(i)), MEAN).times(Measured.MILLIS));
  }

  private static Table messages(Measured measured) {
    Sheet sheet =
        new Sheet(
            "Not in the paper: the median for each size of message",
            "Operation",
            SIZE,
            "Source",
            "32 bytes (ms)",
            "128 bytes (ms)",
            "190 bytes (ms)");
    for (RsaOperation operation : List.of(ENCRYPT, DECRYPT)) {
      for (int bits : BITS) {
        for (Protocol protocol : PROTOCOL.andOurs()) {
          sheet.add(
              Stream.concat(
                      Stream.of(operation.title(), bits, protocol.source()),
                      MESSAGES.stream()
                          .map(
                              bytes ->
                                  bytes > RsaPadding.OAEP.capacity(bits)
                                      ? Cell.text("does not fit")
                                      : measured.time(
                                          study(operation, bits, bytes).id(protocol),
                                          Summary::median,
                                          Measured.MILLIS)))
                  .toArray());
        }
      }
    }
    return sheet.table();
  }

  /** The lengths of what the forks really made. */
  private static Interval outputBytes(Measured measured, int bits) {
    return Interval.span(
        Stream.of(ENCRYPT, SIGN)
            .flatMap(
                operation ->
                    measured
                        .note(ours(operation, bits), CaseStatus.OUTPUT_BYTES)
                        .filter(bytes -> bytes.matches("\\d{1,9}"))
                        .stream())
            .map(bytes -> Interval.exact(Integer.parseInt(bytes))));
  }

  /** The least that key generation comes to, over every other operation at the same size. */
  private static Interval againstOthers(BiFunction<CaseId, CaseId, Interval> ratio) {
    return Interval.least(
        BITS.stream()
            .flatMap(
                bits ->
                    Stream.of(ENCRYPT, DECRYPT, SIGN, VERIFY)
                        .map(other -> ratio.apply(ours(KEYGEN, bits), ours(other, bits)))));
  }

  private static Interval growth(Measured measured, RsaOperation operation, Statistic statistic) {
    return measured.ratio(ours(operation, 4096), ours(operation, 1024), statistic);
  }

  private static CaseId ours(RsaOperation operation, int bits) {
    return id(operation, bits, Protocol.OURS);
  }

  private static CaseId id(RsaOperation operation, int bits, Protocol protocol) {
    return study(operation, bits, MESSAGES.get(0)).id(protocol);
  }

  private static Study study(RsaOperation operation, int bits, int messageBytes) {
    return new Study(operation, bits, Study.JDK, 2, RsaPadding.OAEP, messageBytes);
  }
}
