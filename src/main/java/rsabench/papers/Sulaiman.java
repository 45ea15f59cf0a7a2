package rsabench.papers;

import static rsabench.analysis.Statistic.MEAN;
import static rsabench.suites.RsaOperation.DECRYPT;
import static rsabench.suites.RsaOperation.ENCRYPT;
import static rsabench.suites.RsaOperation.KEYGEN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rsabench.analysis.Statistic;
import rsabench.analysis.Summary;
import rsabench.crypto.RsaPadding;
import rsabench.document.Block;
import rsabench.document.Note;
import rsabench.document.Table;
import rsabench.plan.Plan;
import rsabench.results.CaseId;
import rsabench.stats.Interval;
import rsabench.suites.RsaOperation;

/** Two primes against eight. */
final class Sulaiman implements Paper {
  private static final Protocol PROTOCOL = Protocol.SULAIMAN;
  private static final List<Integer> BITS = List.of(1024, 2048);
  private static final List<RsaOperation> OPERATIONS = List.of(KEYGEN, ENCRYPT, DECRYPT);
  private static final List<String> NAMES = List.of("key generation", "encryption", "decryption");
  private static final List<Variant> PUBLISHED_ROWS = List.of(Variant.LIBRARY, Variant.EIGHT);

  private enum Variant {
    LIBRARY("Two primes, the JDK", Study.JDK, 2),
    TWO("Two primes, our engine", Study.ENGINE, 2),
    EIGHT("Eight primes, our engine", Study.ENGINE, 8);

    private final String title;
    private final String provider;
    private final int primes;

    Variant(String title, String provider, int primes) {
      this.title = title;
      this.provider = provider;
      this.primes = primes;
    }

    Study study(RsaOperation operation, int bits) {
      return new Study(operation, bits, provider, primes, RsaPadding.PKCS1, 64);
    }
  }

  @Override
  public String name() {
    return "sulaiman-2026";
  }

  @Override
  public Plan plan() {
    return Plan.joined(
        OPERATIONS.stream()
            .flatMap(
                operation ->
                    BITS.stream()
                        .flatMap(
                            bits ->
                                Arrays.stream(Variant.values())
                                    .map(
                                        variant ->
                                            variant.study(operation, bits).plan(PROTOCOL, 0, 10))))
            .toList());
  }

  @Override
  public List<Block> exhibits(Measured measured) {
    List<Block> blocks = new ArrayList<>();
    for (RsaOperation operation : OPERATIONS) {
      int index = OPERATIONS.indexOf(operation);
      String title = "Table " + (index + 2);
      blocks.add(
          Sheet.beside(
              title + ": mean time of " + NAMES.get(index),
              table(operation),
              1,
              row ->
                  PROTOCOL.andOurs().stream()
                      .map(
                          protocol ->
                              new Sheet.Ours(
                                  protocol.source(),
                                  BITS.stream()
                                      .map(
                                          bits ->
                                              measured.time(
                                                  PUBLISHED_ROWS
                                                      .get(row)
                                                      .study(operation, bits)
                                                      .id(protocol),
                                                  Summary::mean,
                                                  1))
                                      .toList()))
                      .toList()));
      blocks.add(
          spread(
              measured,
              title + ", with the spread and the overhead that the paper promises",
              operation));
    }
    blocks.add(plot(measured, Map.of(KEYGEN, "")).figure(this, "Figure 1: key generation"));
    blocks.add(
        plot(measured, Map.of(ENCRYPT, ": encrypt", DECRYPT, ": decrypt"))
            .figure(this, "Figure 2: encryption and decryption"));
    blocks.add(
        new Note(
            "Both eight-prime keys are insecure: primes of 128 or 256 bits are within reach of"
                + " elliptic-curve factoring. So is any key of 1024 bits too short to use."));
    return blocks;
  }

  @Override
  public Map<String, Evidence> evidence(Measured measured) {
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
    return Evidence.of(found);
  }

  private List<List<String>> table(RsaOperation operation) {
    return files().table("table" + (OPERATIONS.indexOf(operation) + 2));
  }

  private static Table spread(Measured measured, String title, RsaOperation operation) {
    Sheet sheet =
        new Sheet(
            title,
            "Bits",
            "Protocol",
            "Variant",
            "N",
            "Mean (ms)",
            "SD (ms)",
            "Min (ms)",
            "Max (ms)",
            "CV (%)",
            "Overhead over the JDK (%)");
    for (int bits : BITS) {
      for (Protocol protocol : PROTOCOL.andOurs()) {
        for (Variant variant : Variant.values()) {
          CaseId id = variant.study(operation, bits).id(protocol);
          double mean = measured.seconds(id, Summary::mean);
          sheet.add(
              bits,
              protocol == PROTOCOL ? "published" : "ours",
              variant.title,
              measured.count(id),
              measured.cell(id, mean * Measured.MILLIS),
              measured.time(id, Summary::sd, Measured.MILLIS),
              measured.time(id, Summary::min, Measured.MILLIS),
              measured.time(id, Summary::max, Measured.MILLIS),
              measured.cell(id, 100 * measured.seconds(id, Summary::sd) / mean),
              measured.cell(
                  id,
                  100
                      * (mean
                              / measured.seconds(
                                  Variant.LIBRARY.study(operation, bits).id(protocol),
                                  Summary::mean)
                          - 1)));
        }
      }
    }
    return sheet.table();
  }

  private Plot plot(Measured measured, Map<RsaOperation, String> suffixes) {
    Plot plot =
        Plot.bars(
            List.of(
                "Dual prime, 1024", "Dual prime, 2048", "Eight prime, 1024", "Eight prime, 2048"),
            "Mean time (ms)");
    for (RsaOperation operation : OPERATIONS.stream().filter(suffixes::containsKey).toList()) {
      plot.with(
          "Paper" + suffixes.get(operation),
          i -> Plot.printed(table(operation), i / 2, 1 + i % 2).times(Measured.MILLIS));
      for (Protocol protocol : PROTOCOL.andOurs()) {
        plot.with(
            protocol.source() + suffixes.get(operation),
            i -> {
              Interval time =
                  measured
                      .time(
                          PUBLISHED_ROWS.get(i / 2).study(operation, BITS.get(i % 2)).id(protocol),
                          MEAN)
                      .times(Measured.MILLIS);
              return protocol == Protocol.OURS ? time : Interval.bare(time.value());
            });
      }
    }
    return plot;
  }

  /** Eight primes over two, in one engine. */
  private static Interval gap(Measured measured, RsaOperation operation, int bits) {
    return measured.ratio(
        Variant.EIGHT.study(operation, bits).ours(),
        Variant.TWO.study(operation, bits).ours(),
        statistic(operation));
  }

  private static Interval doubling(Measured measured, Variant variant, RsaOperation operation) {
    return measured.ratio(
        variant.study(operation, 2048).ours(),
        variant.study(operation, 1024).ours(),
        statistic(operation));
  }

  private static Statistic statistic(RsaOperation operation) {
    return operation == KEYGEN ? MEAN : Statistic.MEDIAN;
  }
}
