package rsabench.study.papers;

import static java.util.stream.Collectors.joining;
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
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import rsabench.analysis.cases.ChartBuilder;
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
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Table;
import rsabench.results.CaseId;
import rsabench.results.run.CaseStatus;
import rsabench.study.papers.PublishedTable.Ours;
import rsabench.study.suites.Providers;
import rsabench.study.suites.Suites;

/** Signatures in C, Python and Java. */
final class Costa implements Paper {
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

  private enum Language {
    C("C", 'a'),
    PYTHON("Python", 'b'),
    JAVA("Java", 'c');

    private final String title;

    /** Follows the number of a claim on each language. */
    private final char letter;

    Language(String title, char letter) {
      this.title = title;
      this.letter = letter;
    }
  }

  private record Signer(String algorithm, String padding) {
    static Signer curve(String name) {
      return new Signer("ECDSA-" + name, Scheme.NO_PADDING);
    }

    CaseId id(Language language, Operation operation) {
      return switch (language) {
        case C -> Peer.OPENSSL.id(operation, algorithm, padding);
        case PYTHON -> Peer.PYTHON.id(operation, algorithm, padding);
        case JAVA -> on("BC", operation);
      };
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

  @Override
  public String name() {
    return "costa-2025";
  }

  @Override
  public Plan plan() {
    List<Plan> plans = new ArrayList<>();
    for (Signer signer : Stream.of(RSA, PSS, CURVES).flatMap(List::stream).toList()) {
      for (Operation operation : OPERATIONS) {
        plans.add(inGroup(signer, signer.id(Language.JAVA, operation)));
        CaseId id = signer.id(Language.PYTHON, operation);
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
    CaseId id = signer.id(Language.C, operation);
    PlannedCase planned = new PlannedCase(id, Duration.ofMillis(1100), Duration.ZERO);
    return PSS.contains(signer)
        ? Plan.skipping(SkipReason.OPENSSL_LACKS_PSS.text(), List.of(id))
        : Plan.of(planned.withTurns(1).withForks(usual -> BATCHES).inGroup("costa openssl"));
  }

  @Override
  public void addTablesAndFigures(PaperResults measured, PaperSection section) {

    PublishedTable published = files().table("table1");
    ChartBuilder rsa = ChartBuilder.lines("Key size (bits)", BITS, BEST);
    for (Language language : Language.values()) {
      rsa.series(
          "Paper: " + language.title,
          i -> published.number(i, published.headings().indexOf(language.title + " (ms)")));
    }
    Stream<String> versions = Stream.of(Language.values()).map(each -> version(measured, each));
    section.add(new Note(versions.collect(joining(" "))));
    IntFunction<List<Ours>> ours = row -> rows(measured, RSA.get(row), SIGN);
    section.table("Table 1", published.beside("RSA signing with PKCS#1 v1.5", 1, ours));
    section.figure("Figure 3", "RSA signing", ours(measured, rsa, "Here: ", RSA, SIGN));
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
  public Map<String, ClaimEvidence> evidence(PaperResults measured) {
    Map<String, Interval> found = new HashMap<>();
    List<Interval> rsaOverCurve = new ArrayList<>();
    for (Language language : Language.values()) {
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
    found.put("2a", overC(measured, Language.PYTHON, RSA.get(1)));
    found.put("2b", overC(measured, Language.PYTHON, RSA_4096));
    found.put("3a", least(RSA.stream().map(signer -> overC(measured, Language.JAVA, signer))));
    found.put("3b", overC(measured, Language.JAVA, RSA_4096));
    found.put("4", slowestSigning(measured, P521));
    found.put("5a", slowestSigning(measured, RSA_4096));
    found.put("5b", least(rsaOverCurve.stream()));
    found.put("6", overC(measured, Language.JAVA, Signer.curve("B571")));
    return ClaimEvidence.of(found);
  }

  @Override
  public PaperResults asTabled(PaperResults measured) {
    return measured.byDividing(unused -> MEDIAN);
  }

  private static String version(PaperResults measured, Language language) {
    Optional<String> version = measured.note(RSA_4096.id(language, SIGN), CaseStatus.SERVED_BY);
    return language.title + ": " + version.orElse("not measured") + ".";
  }

  private static Table jdk(PaperResults measured) {
    Function<Signer, CaseId> jdk = signer -> signer.on(Providers.JDK, SIGN);
    Function<Signer, Interval> ratio =
        signer -> measured.ratio(signer.id(Language.JAVA, SIGN), jdk.apply(signer));
    return TableBuilder.of(
            "Not in the paper: the JDK's own provider, signing with PKCS#1 v1.5", RSA)
        .text("Key size", Signer::algorithm)
        .cells("Median", "ms", signer -> measured.millis(jdk.apply(signer), Summary::median))
        .cells("Times as long on Bouncy Castle", "", ratio.andThen(PaperResults::cell))
        .build();
  }

  private static Interval slowestSigning(PaperResults measured, Signer signer) {
    Stream<CaseId> ids = Stream.of(Language.values()).map(each -> signer.id(each, SIGN));
    return greatest(ids.map(id -> measured.time(id, MEDIAN))).times(MILLIS);
  }

  private static List<Signer> rsa(String padding) {
    return BITS.stream().map(bits -> new Signer("RSA-" + bits, padding)).toList();
  }

  /** By means, which are all that C gives. */
  private static Interval overC(PaperResults measured, Language language, Signer signer) {
    return measured.ratio(signer.id(language, SIGN), signer.id(Language.C, SIGN), MEAN);
  }

  private static double best(PaperResults measured, CaseId id) {
    return measured.value(id, result -> result.bestOf(BATCHES) * MILLIS);
  }

  private static List<Ours> rows(PaperResults measured, Signer signer, Operation operation) {
    List<CaseId> ids =
        Stream.of(Language.values()).map(language -> signer.id(language, operation)).toList();
    return List.of(
        new Ours(
            "Here, best of five",
            ids.stream().map(id -> measured.cell(id, best(measured, id))).toList()),
        new Ours(
            "Here, median", ids.stream().map(id -> measured.millis(id, Summary::median)).toList()));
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
    for (Language language : Language.values()) {
      int column = List.of(Language.values()).indexOf(language);
      table.cells(language.title, "ms", row -> row.ours.cells().get(column));
    }
    return table.build();
  }

  private static ChartBuilder bars(
      PaperResults measured, List<Signer> signers, Operation operation) {
    List<String> names = signers.stream().map(Signer::algorithm).toList();
    ChartBuilder chart = ChartBuilder.named(Figure.Kind.BARS, "", names, BEST);
    return ours(measured, chart, "", signers, operation);
  }

  private static ChartBuilder ours(
      PaperResults measured,
      ChartBuilder chart,
      String prefix,
      List<Signer> signers,
      Operation operation) {
    for (Language language : Language.values()) {
      chart.series(
          prefix + language.title,
          i -> Interval.bare(best(measured, signers.get(i).id(language, operation))));
    }
    return chart;
  }
}
