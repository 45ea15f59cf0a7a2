package rsabench.study.papers;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.analysis.stats.Interval.greatest;
import static rsabench.analysis.stats.Interval.least;
import static rsabench.catalog.Operation.SIGN;
import static rsabench.catalog.Operation.VERIFY;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PADDING;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.study.papers.PaperResults.MILLIS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Operation;
import rsabench.catalog.Peer;
import rsabench.catalog.SkipReason;
import rsabench.crypto.scheme.Scheme;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.output.document.Cell;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Table;
import rsabench.results.CaseId;
import rsabench.results.Iteration;
import rsabench.results.run.CaseStatus;
import rsabench.study.papers.PublishedTable.Ours;
import rsabench.study.suites.Providers;
import rsabench.study.suites.Suites;

/** Signatures in C, Python and Java. */
final class Costa extends Paper {
  private static final List<Operation> OPERATIONS = List.of(SIGN, VERIFY);
  private static final int BATCHES = 5;
  private static final List<Integer> BITS = List.of(1024, 2048, 4096);
  private static final List<Signer> RSA = rsa("PKCS1");
  private static final List<Signer> PSS = rsa("PSS");
  private static final List<Signer> CURVES =
      Stream.of("P256", "P384", "P521", "K283", "K409", "K571", "B283", "B409", "B571")
          .map(Signer::curve)
          .toList();
  private static final Signer RSA_4096 = RSA.get(2);
  private static final Signer P521 = Signer.curve("P521");
  private static final String BEST = "Best of five (ms)";
  private static final Language C = new Language("C", 'a', Peer.OPENSSL);
  private static final Language PYTHON = new Language("Python", 'b', Peer.PYTHON);
  private static final Language JAVA = new Language("Java", 'c', null);
  private static final List<Language> LANGUAGES = List.of(C, PYTHON, JAVA);

  /** The letter follows the number of a claim on each language. */
  private record Language(String title, char letter, @Nullable Peer peer) {}

  private record Signer(String algorithm, String padding) {
    static Signer curve(String name) {
      return new Signer("ECDSA-" + name, Scheme.NO_PADDING);
    }

    CaseId id(Language language, Operation operation) {
      Peer peer = language.peer;
      return peer == null ? on("BC", operation) : peer.id(operation, algorithm, padding);
    }

    CaseId on(String provider, Operation operation) {
      Benchmark benchmark = operation == SIGN ? Benchmark.SCHEME_SIGN : Benchmark.SCHEME_VERIFY;
      return benchmark.id(
          Map.of(ALGORITHM, algorithm, PADDING, padding, MESSAGE_BYTES, 32, PROVIDER, provider));
    }

    /** Java and Python take turns within a padding or a family of curves. */
    String groupKey() {
      return "costa " + algorithm.replaceAll("\\d", "") + padding;
    }
  }

  Costa() {
    super("costa-2025");
  }

  @Override
  Plan plan() {
    List<Plan> plans = new ArrayList<>();
    for (Signer signer : Stream.of(RSA, PSS, CURVES).flatMap(List::stream).toList()) {
      for (Operation operation : OPERATIONS) {
        plans.add(inGroup(signer, signer.id(JAVA, operation)));
        CaseId id = signer.id(PYTHON, operation);
        PlannedCase python = new PlannedCase(id, Duration.ZERO, Duration.ofMillis(400));
        plans.add(Plan.of(python.inGroup(signer.groupKey())));
        plans.add(openssl(signer, operation));
      }
    }
    RSA.forEach(signer -> plans.add(inGroup(signer, signer.on(Providers.JDK, SIGN))));
    return Plan.joined(plans);
  }

  private static Plan inGroup(Signer signer, CaseId id) {
    return Suites.plan(id).map(each -> each.inGroup(signer.groupKey()));
  }

  private static Plan openssl(Signer signer, Operation operation) {
    CaseId id = signer.id(C, operation);
    PlannedCase planned = new PlannedCase(id, Duration.ofMillis(1100), Duration.ZERO);
    return PSS.contains(signer)
        ? Plan.skipping(SkipReason.OPENSSL_LACKS_PSS.text(), List.of(id))
        : Plan.of(planned.withTurns(1).withForks(usual -> BATCHES).inGroup("costa openssl"));
  }

  @Override
  void addTablesAndFigures(PaperResults measured, PaperSection section) {
    PublishedTable published = table("table1");
    ChartBuilder rsa = ChartBuilder.lines("Key size (bits)", BITS, BEST);
    for (Language each : LANGUAGES) {
      int column = published.headings().indexOf(each.title + " (ms)");
      rsa.series("Paper: " + each.title, i -> published.number(i, column));
    }
    for (Language each : LANGUAGES) {
      rsa.series(
          "Here: " + each.title, i -> Interval.bare(best(measured, RSA.get(i).id(each, SIGN))));
    }
    StringJoiner versions = new StringJoiner(" ");
    for (Language each : LANGUAGES) {
      Optional<String> version = measured.note(RSA_4096.id(each, SIGN), CaseStatus.SERVED_BY);
      versions.add(each.title + ": " + version.orElse("not measured") + ".");
    }
    section.add(new Note(versions.toString()));
    IntFunction<List<Ours>> ours = row -> rows(measured, RSA.get(row), SIGN);
    section.table("Table 1", published.beside("RSA signing with PKCS#1 v1.5", 1, ours));
    section.figure("Figure 3", "RSA signing", rsa);
    section.figure("Figure 4", "ECDSA signing", bars(measured, CURVES, SIGN));
    section.figure("Figure 5", "verification", bars(measured, List.of(RSA_4096, P521), VERIFY));
    section.table(described(measured, "RSA verification with PKCS#1 v1.5", RSA, VERIFY));
    section.table(described(measured, "RSA signing with PSS", PSS, SIGN));
    section.table(described(measured, "RSA verification with PSS", PSS, VERIFY));
    section.table(described(measured, "ECDSA signing", CURVES, SIGN));
    section.table(described(measured, "ECDSA verification", CURVES, VERIFY));
    section.table(jdk(measured));
  }

  @Override
  Map<String, ClaimEvidence> evidence(PaperResults measured) {
    Map<String, Interval> found = new HashMap<>();
    List<Interval> rsaOverCurve = new ArrayList<>();
    for (Language language : LANGUAGES) {
      Function<Signer, CaseId> sign = signer -> signer.id(language, SIGN);
      Function<Signer, CaseId> verify = signer -> signer.id(language, VERIFY);
      Interval growth = measured.ratio(sign.apply(RSA_4096), sign.apply(RSA.get(0)));
      found.put("1" + language.letter, growth.log().times(1 / Math.log(4)));
      found.put("7" + language.letter, measured.ratio(verify.apply(P521), verify.apply(RSA_4096)));
      found.put(
          "8" + language.letter,
          least(CURVES.stream().map(each -> measured.ratio(verify.apply(each), sign.apply(each)))));
      rsaOverCurve.add(measured.ratio(sign.apply(RSA_4096), sign.apply(P521)));
    }
    found.put("2a", overC(measured, PYTHON, RSA.get(1)));
    found.put("2b", overC(measured, PYTHON, RSA_4096));
    found.put("3a", least(RSA.stream().map(signer -> overC(measured, JAVA, signer))));
    found.put("3b", overC(measured, JAVA, RSA_4096));
    found.put("4", slowestSigning(measured, P521));
    found.put("5a", slowestSigning(measured, RSA_4096));
    found.put("5b", least(rsaOverCurve.stream()));
    found.put("6", overC(measured, JAVA, Signer.curve("B571")));
    return ClaimEvidence.of(found);
  }

  @Override
  PaperResults asTabled(PaperResults measured) {
    return measured.byDividing(unused -> MEDIAN);
  }

  private static Table jdk(PaperResults measured) {
    Function<Signer, CaseId> jdk = signer -> signer.on(Providers.JDK, SIGN);
    Function<Signer, Interval> ratio =
        signer -> measured.ratio(signer.id(JAVA, SIGN), jdk.apply(signer));
    return TableBuilder.of(
            "Not in the paper: the JDK's own provider, signing with PKCS#1 v1.5", RSA)
        .text("Key size", Signer::algorithm)
        .cells("Median", "ms", signer -> measured.millis(jdk.apply(signer), Summary::median))
        .cells("Times as long on Bouncy Castle", "", ratio.andThen(PaperResults::cell))
        .build();
  }

  private static Interval slowestSigning(PaperResults measured, Signer signer) {
    Stream<CaseId> ids = LANGUAGES.stream().map(each -> signer.id(each, SIGN));
    return greatest(ids.map(id -> measured.time(id, MEDIAN))).times(MILLIS);
  }

  private static List<Signer> rsa(String padding) {
    return BITS.stream().map(bits -> new Signer("RSA-" + bits, padding)).toList();
  }

  /** By means, which are all that C gives. */
  private static Interval overC(PaperResults measured, Language language, Signer signer) {
    return measured.ratio(signer.id(language, SIGN), signer.id(C, SIGN), MEAN);
  }

  private static double best(PaperResults measured, CaseId id) {
    return measured.value(id, result -> bestOf(result) * MILLIS);
  }

  private static List<Ours> rows(PaperResults measured, Signer signer, Operation operation) {
    List<CaseId> ids = LANGUAGES.stream().map(each -> signer.id(each, operation)).toList();
    List<Cell> best = ids.stream().map(id -> measured.cell(id, best(measured, id))).toList();
    List<Cell> medians = ids.stream().map(id -> measured.millis(id, Summary::median)).toList();
    return List.of(new Ours("Here, best of five", best), new Ours("Here, median", medians));
  }

  private static Table described(
      PaperResults measured, String title, List<Signer> signers, Operation operation) {
    record Row(Signer signer, Ours ours) {}
    List<Row> rows = new ArrayList<>();
    for (Signer signer : signers) {
      rows(measured, signer, operation).forEach(ours -> rows.add(new Row(signer, ours)));
    }
    TableBuilder<Row> table =
        TableBuilder.of(title + ", which the paper describes but does not print", rows)
            .text("Algorithm", row -> row.signer.algorithm)
            .text("Source", row -> row.ours.source());
    for (Language language : LANGUAGES) {
      table.cells(language.title, "ms", row -> row.ours.cells().get(LANGUAGES.indexOf(language)));
    }
    return table.build();
  }

  private static ChartBuilder bars(
      PaperResults measured, List<Signer> signers, Operation operation) {
    List<String> names = signers.stream().map(Signer::algorithm).toList();
    ChartBuilder chart = ChartBuilder.named(Figure.Kind.BARS, "", names, BEST);
    for (Language each : LANGUAGES) {
      chart.series(
          each.title, i -> Interval.bare(best(measured, signers.get(i).id(each, operation))));
    }
    return chart;
  }

  /** The least mean of consecutive batches, in seconds, or NaN with too few iterations. */
  private static double bestOf(CaseResult result) {
    List<Iteration> all = result.measurement().primary().iterations();
    if (all.size() < BATCHES) {
      return Double.NaN;
    }
    return Lists.stretches(all, BATCHES).stream()
        .mapToDouble(batch -> Summary.pooled(batch).mean() * result.unit().factor())
        .min()
        .orElseThrow();
  }
}
