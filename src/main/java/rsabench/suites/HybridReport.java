package rsabench.suites;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Curves;
import rsabench.analysis.Findings;
import rsabench.analysis.Readings;
import rsabench.analysis.Scale;
import rsabench.analysis.Statistic;
import rsabench.document.Block;
import rsabench.document.Column;
import rsabench.document.Note;
import rsabench.document.Numbers;
import rsabench.document.Section;

/** The answer of the {@code hybrid} suite. */
record HybridReport(Results results) {
  Findings findings() {
    Results channel = results.of(HybridSuite.CHANNEL);
    List<Block> answer = new ArrayList<>();
    String opening =
        Stream.of(spread(channel), handshake())
            .flatMap(Optional::stream)
            .collect(Collectors.joining(" "));
    if (!opening.isEmpty()) {
      answer.add(new Note(opening));
    }
    cost(channel).ifPresent(answer::add);
    for (CaseResult model : channel.rows(Params.PROVIDER, Params.MESSAGE_BYTES)) {
      answer.addAll(
          new Curves(
                  "Cost of a message on " + Results.provider(model),
                  "The mean over both ends, for "
                      + Params.text(model.id(), Params.MESSAGE_BYTES)
                      + " bytes.",
                  "Messages for each key",
                  HybridReport::algorithm,
                  HybridReport::period)
              .times(
                  channel.like(model, Params.ALGORITHM, HybridSuite.REKEY_EVERY).all(),
                  Statistic.MEAN));
    }
    if (channel.all().isEmpty()) {
      answer.addAll(tls());
    }
    List<Section> sections = new ArrayList<>(List.of(new Section(Suite.ANSWER, answer)));
    tail(channel)
        .ifPresent(
            table ->
                sections.add(
                    Section.of(
                        "The tail that rekeying causes",
                        new Note(
                            "One message in N waits for a key exchange, so the percentiles from 100"
                                + " - 100/N up show it while the median does not."),
                        table)));
    if (!channel.all().isEmpty() && !tls().isEmpty()) {
      sections.add(new Section("TLS 1.3", tls()));
    }
    sections.add(
        Suite.whatIsTimed(
            List.of(
                "The channel: one message sealed and opened with AES-256-GCM, and with every Nth"
                    + " both sides of a key exchange and HKDF. RSA uses OAEP. HKDF is Bouncy"
                    + " Castle's for every provider. Messages come at least 80 µs apart, so that"
                    + " JMH times every one. The channel is a subject to measure, not a protocol to"
                    + " use.",
                "TLS: both ends in one thread, through SSLEngine in memory, with the provider's own"
                    + " choice of group and cipher suite. A handshake is a full one, and the client"
                    + " trusts the server's certificate directly, so no chain is verified.")));
    return Findings.of(sections);
  }

  private static Optional<String> spread(Results channel) {
    return channel
        .first()
        .map(any -> channel.like(any, HybridSuite.REKEY_EVERY).all())
        .map(
            line ->
                "With "
                    + algorithm(line.get(0))
                    + " on "
                    + Results.provider(line.get(0))
                    + ", a message costs "
                    + Stream.of(line.get(0), line.get(line.size() - 1))
                        .distinct()
                        .map(
                            each ->
                                Scale.phrase(each, Statistic.MEAN)
                                    + " when a key serves "
                                    + Numbers.exact(period(each)))
                        .collect(Collectors.joining(", and "))
                    + ".");
  }

  private Optional<String> handshake() {
    Results handshakes = results.of(HybridSuite.HANDSHAKE);
    return handshakes
        .first()
        .map(
            any ->
                "A TLS 1.3 handshake on "
                    + Results.provider(any)
                    + " takes "
                    + handshakes.like(any, Params.ALGORITHM).all().stream()
                        .map(each -> Results.median(each) + " with " + algorithm(each))
                        .collect(Collectors.joining(", "))
                    + ".");
  }

  private static Optional<Block> cost(Results channel) {
    List<CaseResult> rows = channel.rows(Params.ALGORITHM, Params.PROVIDER, Params.MESSAGE_BYTES);
    return Results.table(
        "Mean time of a message, by how many share a key",
        rows,
        List.of(Params.ALGORITHM, Params.PROVIDER, Params.MESSAGE_BYTES),
        channel.values(HybridSuite.REKEY_EVERY).stream()
            .map(
                every ->
                    new Readings<>(rows)
                        .time(
                            "N = " + every,
                            Statistic.MEAN,
                            row ->
                                channel
                                    .where(HybridSuite.REKEY_EVERY, every)
                                    .like(row, HybridSuite.REKEY_EVERY)
                                    .first()))
            .toArray(Column[]::new));
  }

  private static Optional<Block> tail(Results channel) {
    Readings<CaseResult> readings = new Readings<>(channel.all());
    return Results.table(
        "Time of single messages",
        channel.all(),
        List.of(Params.ALGORITHM, Params.PROVIDER, Params.MESSAGE_BYTES),
        readings.count("N", "", HybridReport::period),
        readings.time("Median", Statistic.MEDIAN, Optional::of),
        readings.percentile(95, Optional::of),
        readings.percentile(99, Optional::of),
        readings.percentile(99.9, Optional::of));
  }

  private List<Block> tls() {
    List<CaseResult> handshakes =
        results.of(HybridSuite.HANDSHAKE).rows(Params.PROVIDER, Params.ALGORITHM);
    Readings<CaseResult> readings = new Readings<>(handshakes);
    List<CaseResult> records = results.of(HybridSuite.RECORD).all();
    return Stream.of(
            Results.table(
                "A full handshake, by the server's certificate",
                handshakes,
                List.of(Params.PROVIDER, Params.ALGORITHM),
                readings.time("Median", Statistic.MEDIAN, Optional::of),
                readings.rate("Handshakes", "per s", Statistic.MEAN, Optional::of, unused -> 1),
                readings.ratio(
                    "Times RSA-2048",
                    Statistic.MEDIAN,
                    Optional::of,
                    row ->
                        results
                            .of(HybridSuite.HANDSHAKE)
                            .like(row, Params.ALGORITHM)
                            .where(Params.ALGORITHM, "RSA-2048")
                            .first())),
            Results.table(
                "One record",
                records,
                List.of(Params.PROVIDER),
                new Readings<>(records)
                    .text("bytes", row -> Params.text(row.id(), Params.MESSAGE_BYTES)),
                new Readings<>(records).time("Median", Statistic.MEDIAN, Optional::of)))
        .flatMap(Optional::stream)
        .toList();
  }

  private static String algorithm(CaseResult result) {
    return Params.text(result.id(), Params.ALGORITHM);
  }

  private static int period(CaseResult result) {
    return Params.number(result.id(), HybridSuite.REKEY_EVERY);
  }
}
