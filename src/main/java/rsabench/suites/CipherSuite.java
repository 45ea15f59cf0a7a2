package rsabench.suites;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.analysis.Baseline;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Curves;
import rsabench.analysis.Findings;
import rsabench.analysis.Readings;
import rsabench.analysis.Statistic;
import rsabench.crypto.Aead;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Note;
import rsabench.document.Numbers;
import rsabench.document.Section;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Selection;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/** What the symmetric half of any real protocol costs. */
final class CipherSuite implements Suite {
  private static final String ENCRYPT = "Ciphers.encrypt";
  private static final String DECRYPT = "Ciphers.decrypt";
  private static final List<String> NAMES = Arrays.stream(Aead.values()).map(Aead::label).toList();
  private static final int LARGE_MESSAGE = 1 << 16;

  @Override
  public String name() {
    return "ciphers";
  }

  @Override
  public String summary() {
    return "AES-GCM, ChaCha20-Poly1305 and AES-CBC with HMAC, from 64 B to 1 MB";
  }

  @Override
  public String question() {
    return "What a symmetric cipher costs";
  }

  @Override
  public Plan plan(Selection selection) {
    Planner planner = new Planner(selection);
    List<String> algorithms = Params.choices(selection, Params.ALGORITHM, NAMES, NAMES);
    planner.add(
        Params.benchmark(ENCRYPT),
        Mode.SAMPLE_TIME,
        Map.of(
            Params.ALGORITHM,
            algorithms,
            Params.MESSAGE_BYTES,
            Params.messageBytes(selection, 1, "64", "256", "1024", "16384", "1048576")),
        CipherSuite::planned);
    // One size by default, to keep the suite short.
    planner.add(
        Params.benchmark(DECRYPT),
        Mode.SAMPLE_TIME,
        Map.of(
            Params.ALGORITHM,
            algorithms,
            Params.MESSAGE_BYTES,
            Params.messageBytes(selection, 1, "16384")),
        CipherSuite::planned);
    return planner.plan();
  }

  @Override
  public boolean covers(CaseId id) {
    return Stream.of(ENCRYPT, DECRYPT).map(Params::benchmark).anyMatch(id.benchmark()::equals)
        && Params.hasNumbers(id, Params.MESSAGE_BYTES);
  }

  @Override
  public Findings report(List<CaseResult> measured, List<Baseline> baselines) {
    Results results = new Results(measured);
    Results main = results.of(results.of(ENCRYPT).all().isEmpty() ? DECRYPT : ENCRYPT);
    List<Block> answer = new ArrayList<>(List.of(new Note(opening(main))));
    for (String benchmark : List.of(ENCRYPT, DECRYPT)) {
      answer.addAll(tables(results.of(benchmark)));
    }
    for (String provider : main.values(Params.PROVIDER)) {
      answer.addAll(
          new Curves(
                  "Cipher throughput on " + provider,
                  "Message bytes over the median time to "
                      + main.all().get(0).id().method()
                      + " one.",
                  "Message (bytes)",
                  result -> Params.text(result.id(), Params.ALGORITHM),
                  CipherSuite::bytes)
              .rates(
                  main.where(Params.PROVIDER, provider).all(),
                  "Throughput (MB/s)",
                  CipherSuite::megabytes));
    }
    return Findings.of(
        List.of(
            new Section(ANSWER, answer),
            Suite.whatIsTimed(
                List.of(
                    "One message: Cipher.init, then doFinal into a buffer that is at hand."
                        + " Encrypting includes making a fresh nonce: a counter, or for CBC 16"
                        + " bytes from the JDK's SecureRandom. CBC is followed by HMAC-SHA-256.",
                    "MB/s is millions of bytes, from the median. Reading the clock adds some tens"
                        + " of nanoseconds to a call, which shows only in the smallest"
                        + " messages."))));
  }

  private static String opening(Results cases) {
    List<String> sizes = cases.values(Params.MESSAGE_BYTES);
    return Stream.of(sizes.get(0), sizes.get(sizes.size() - 1))
        .distinct()
        .flatMap(size -> cases.where(Params.MESSAGE_BYTES, size).fastest().stream())
        .map(
            best ->
                "For "
                    + Numbers.exact(bytes(best))
                    + " bytes, "
                    + Params.text(best.id(), Params.ALGORITHM)
                    + " on "
                    + Results.provider(best)
                    + " is fastest to "
                    + best.id().method()
                    + ": "
                    + Results.median(best)
                    + ", or "
                    + Cell.measured(megabytes(best) / best.value(Statistic.MEDIAN)).text()
                    + " MB/s.")
        .collect(Collectors.joining(" "));
  }

  private static List<Block> tables(Results cases) {
    List<CaseResult> rows = cases.rows(Params.ALGORITHM, Params.PROVIDER);
    Readings<CaseResult> readings = new Readings<>(rows);
    List<Column> times = new ArrayList<>();
    List<Column> rates = new ArrayList<>();
    for (String size : cases.values(Params.MESSAGE_BYTES)) {
      Readings.Finder<CaseResult> finder =
          row -> cases.where(Params.MESSAGE_BYTES, size).like(row, Params.MESSAGE_BYTES).first();
      String heading = Numbers.exact(Double.parseDouble(size)) + " B";
      times.add(readings.time(heading, Statistic.MEDIAN, finder));
      rates.add(readings.rate(heading, "MB/s", Statistic.MEDIAN, finder, CipherSuite::megabytes));
    }
    String operation = cases.first().map(any -> any.id().method()).orElse("");
    List<String> labels = List.of(Params.ALGORITHM, Params.PROVIDER);
    return Stream.of(
            Results.table(
                "Median time to " + operation + " a message",
                rows,
                labels,
                times.toArray(Column[]::new)),
            Results.table("Throughput to " + operation, rows, labels, rates.toArray(Column[]::new)))
        .flatMap(Optional::stream)
        .toList();
  }

  private static PlannedCase planned(CaseId id) throws GeneralSecurityException {
    Aead.named(Params.text(id, Params.ALGORITHM)).orElseThrow().servedBy(Params.provider(id));
    int bytes = Params.number(id, Params.MESSAGE_BYTES);
    return new PlannedCase(
        id,
        Duration.ofNanos(5L * bytes),
        bytes >= LARGE_MESSAGE ? Duration.ofMillis(2500) : Duration.ofMillis(300),
        Duration.ZERO);
  }

  private static int bytes(CaseResult result) {
    return Params.number(result.id(), Params.MESSAGE_BYTES);
  }

  private static double megabytes(CaseResult result) {
    return bytes(result) / 1e6;
  }
}
