package rsabench.study.suites;

import static java.util.stream.Collectors.joining;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Benchmark.CIPHER_DECRYPT;
import static rsabench.catalog.Benchmark.CIPHER_ENCRYPT;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.text.Sentences.say;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.ReportPart;
import rsabench.analysis.stats.Interval;
import rsabench.catalog.Benchmark;
import rsabench.crypto.channel.Aead;
import rsabench.measure.plan.PlannedCase;
import rsabench.output.document.Block;
import rsabench.output.document.Cell;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.CaseId;

/** What the symmetric half of any real protocol costs. */
final class CipherSuite extends Suite {
  private static final List<String> NAMES = Arrays.stream(Aead.values()).map(Aead::label).toList();
  private static final int LARGE_MESSAGE = 1 << 16;

  CipherSuite() {
    super(
        "ciphers",
        "AES-GCM, ChaCha20-Poly1305 and AES-CBC with HMAC, from 64 B to 1 MB",
        "What a symmetric cipher costs");
  }

  @Override
  void addCases(Planner planner) {
    planner.set(ALGORITHM, planner.choices(ALGORITHM, NAMES, NAMES));
    planner
        .messageBytes(1, "64", "256", "1024", "16384", "1048576")
        .add(CIPHER_ENCRYPT, CipherSuite::planned);
    // One size by default, to keep the suite short.
    planner.messageBytes(1, "16384").add(CIPHER_DECRYPT, CipherSuite::planned);
  }

  @Override
  public boolean covers(CaseId id) {
    return Benchmark.isAny(List.of(CIPHER_ENCRYPT, CIPHER_DECRYPT), id)
        && MESSAGE_BYTES.isNumber(id);
  }

  @Override
  ReportPart report(CaseSet cases, List<RatioReference> references) {
    CaseSet main = cases.of(cases.of(CIPHER_ENCRYPT).isEmpty() ? CIPHER_DECRYPT : CIPHER_ENCRYPT);
    List<Block> answer = new ArrayList<>(List.of(new Note(opening(main))));
    answer.addAll(tables(cases, CIPHER_ENCRYPT));
    answer.addAll(tables(cases, CIPHER_DECRYPT));
    main.groupBy(each -> each.get(PROVIDER)).forEach(same -> answer.addAll(chart(same)));
    Section timed = whatIsTimed("suites/ciphers-timed", "suites/ciphers-megabytes");
    return ReportPart.of(new Section(ANSWER, answer), timed);
  }

  private static String opening(CaseSet cases) {
    List<String> sizes = cases.values(MESSAGE_BYTES);
    return Stream.of(sizes.get(0), sizes.get(sizes.size() - 1))
        .distinct()
        .map(size -> fastest(cases.where(MESSAGE_BYTES, size)))
        .collect(joining(" "));
  }

  private static String fastest(CaseSet ofOneSize) {
    CaseResult best = ofOneSize.fastest().orElseThrow();
    return say(
        "suites/ciphers-fastest",
        Numbers.exact(best.number(MESSAGE_BYTES)),
        best.get(ALGORITHM),
        best.provider(),
        best.id().method(),
        best.phrase(MEDIAN),
        Cell.measured(throughput(best).value()).text(),
        ofOneSize.tiesWith(best, each -> each.get(ALGORITHM) + " on " + each.provider()));
  }

  private static List<Table> tables(CaseSet all, Benchmark benchmark) {
    CaseSet cases = all.of(benchmark);
    List<CaseResult> rows = cases.distinct(ALGORITHM, PROVIDER);
    String operation = benchmark.operation().label();
    TableBuilder<CaseResult> times =
        TableBuilder.labelled(
            "Median time to " + operation + " a message", rows, ALGORITHM, PROVIDER);
    TableBuilder<CaseResult> rates =
        TableBuilder.labelled("Throughput to " + operation, rows, ALGORITHM, PROVIDER);
    for (String size : cases.values(MESSAGE_BYTES)) {
      TableBuilder.Finder<CaseResult> finder = cases.counterpart(MESSAGE_BYTES, size);
      String heading = Numbers.exact(Double.parseDouble(size)) + " B";
      times.time(heading, MEDIAN, finder);
      rates.measured(heading, "MB/s", finder, result -> throughput(result).value());
    }
    return Lists.concat(times.buildKnown(), rates.buildKnown());
  }

  private static List<Figure> chart(CaseSet cases) {
    return ChartBuilder.curves(
            cases.all(),
            result -> result.get(ALGORITHM),
            "Message (bytes)",
            result -> result.number(MESSAGE_BYTES),
            "Throughput (MB/s)",
            CipherSuite::throughput)
        .build(
            "Cipher throughput on " + cases.any().provider(),
            say("suites/ciphers-chart", cases.any().id().method()));
  }

  /** In millions of bytes a second. */
  private static Interval throughput(CaseResult result) {
    return Interval.exact(result.number(MESSAGE_BYTES) / 1e6).over(result.interval(MEDIAN));
  }

  private static PlannedCase planned(CaseId id) throws GeneralSecurityException {
    Aead.named(ALGORITHM.of(id)).orElseThrow().servedBy(Providers.of(id));
    int bytes = MESSAGE_BYTES.number(id);
    return new PlannedCase(
        id, Duration.ofNanos(5L * bytes), Duration.ofMillis(bytes >= LARGE_MESSAGE ? 2500 : 300));
  }
}
