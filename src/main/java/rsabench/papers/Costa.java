package rsabench.papers;

import static rsabench.suites.RsaOperation.SIGN;
import static rsabench.suites.RsaOperation.VERIFY;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.analysis.Statistic;
import rsabench.analysis.Summary;
import rsabench.crypto.Scheme;
import rsabench.document.Block;
import rsabench.document.Note;
import rsabench.document.Table;
import rsabench.plan.Effort;
import rsabench.plan.Peer;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.results.CaseId;
import rsabench.results.CaseStatus;
import rsabench.stats.Interval;
import rsabench.suites.Suites;

/** Signatures in C, Python and Java. */
final class Costa implements Paper {
  private static final String SIGN = "sign";
  private static final String VERIFY = "verify";
  private static final List<String> OPERATIONS = List.of(SIGN, VERIFY);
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

    CaseId id(Language language, String operation) {
      return switch (language) {
        case C -> Peer.OPENSSL.id(operation, algorithm, padding);
        case PYTHON -> Peer.PYTHON.id(operation, algorithm, padding);
        case JAVA -> on("BC", operation);
      };
    }

    CaseId on(String provider, String operation) {
      return Suites.sampled(
          "Signatures." + operation,
          Map.of(
              "algorithm",
              algorithm,
              "padding",
              padding,
              "messageBytes",
              "32",
              "provider",
              provider));
    }

    /** Java and Python take turns within a padding or a family of curves. */
    String company() {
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
      for (String operation : OPERATIONS) {
        plans.add(
            Suites.plan(signer.id(Language.JAVA, operation))
                .map(each -> each.beside(signer.company())));
        plans.add(
            Plan.of(
                new PlannedCase(
                    signer.id(Language.PYTHON, operation),
                    Duration.ZERO,
                    Duration.ofMillis(400),
                    Duration.ZERO,
                    new Effort(0, null),
                    signer.company())));
        CaseId c = signer.id(Language.C, operation);
        plans.add(
            PSS.contains(signer)
                ? Plan.skipping("openssl speed cannot do PSS", List.of(c))
                : Plan.of(
                    new PlannedCase(
                        c,
                        Duration.ofMillis(1100),
                        Duration.ZERO,
                        Duration.ZERO,
                        new Effort(0, 1).withForks(usual -> BATCHES),
                        "costa openssl")));
      }
    }
    RSA.forEach(
        signer ->
            plans.add(
                Suites.plan(signer.on(Study.JDK, SIGN))
                    .map(each -> each.beside(signer.company()))));
    return Plan.joined(plans);
  }

  @Override
  public List<Block> exhibits(Measured measured) {
    List<List<String>> published = files().table("table1");
    Plot rsa = Plot.lines("Key size (bits)", BITS, BEST);
    for (Language language : Language.values()) {
      rsa.with(
          "Paper: " + language.title,
          i -> Plot.printed(published, i, published.get(0).indexOf(language.title + " (ms)")));
    }
    Sheet jdk =
        new Sheet(
            "Not in the paper: the JDK's own provider, signing with PKCS#1 v1.5",
            "Key size",
            "Median (ms)",
            "Bouncy Castle over the JDK");
    RSA.forEach(
        signer ->
            jdk.add(
                signer.algorithm(),
                measured.time(signer.on(Study.JDK, SIGN), Summary::median, Measured.MILLIS),
                Measured.cell(
                    measured.ratio(
                        signer.id(Language.JAVA, SIGN),
                        signer.on(Study.JDK, SIGN),
                        Statistic.MEDIAN))));
    return List.of(
        new Note(
            Arrays.stream(Language.values())
                .map(
                    language ->
                        language.title
                            + ": "
                            + measured
                                .note(RSA_4096.id(language, SIGN), CaseStatus.SERVED_BY)
                                .orElse("not measured")
                            + ".")
                .collect(Collectors.joining(" "))),
        Sheet.beside(
            "Table 1: RSA signing with PKCS#1 v1.5",
            published,
            1,
            row -> rows(measured, RSA.get(row), SIGN)),
        ours(measured, rsa, "Here: ", RSA, SIGN).figure(this, "Figure 3: RSA signing"),
        bars(measured, CURVES, SIGN).figure(this, "Figure 4: ECDSA signing"),
        bars(measured, List.of(RSA_4096, P521), VERIFY).figure(this, "Figure 5: verification"),
        described(measured, "RSA verification with PKCS#1 v1.5", RSA, VERIFY),
        described(measured, "RSA signing with PSS", PSS, SIGN),
        described(measured, "RSA verification with PSS", PSS, VERIFY),
        described(measured, "ECDSA signing", CURVES, SIGN),
        described(measured, "ECDSA verification", CURVES, VERIFY),
        jdk.table());
  }

  @Override
  public Map<String, Evidence> evidence(Measured measured) {
    Map<String, Interval> found = new HashMap<>();
    for (Language language : Language.values()) {
      char letter = language.letter;
      found.put(
          "1" + letter,
          ratio(measured, language, RSA_4096, SIGN, RSA.get(0), SIGN).log().times(1 / Math.log(4)));
      found.put("7" + letter, ratio(measured, language, P521, VERIFY, RSA_4096, VERIFY));
      found.put(
          "8" + letter,
          Interval.least(
              CURVES.stream().map(curve -> ratio(measured, language, curve, VERIFY, curve, SIGN))));
    }
    Map.of("2a", RSA.get(1), "2b", RSA_4096)
        .forEach((claim, signer) -> found.put(claim, overC(measured, Language.PYTHON, signer)));
    found.put(
        "3a", Interval.least(RSA.stream().map(signer -> overC(measured, Language.JAVA, signer))));
    found.put("3b", overC(measured, Language.JAVA, RSA_4096));
    Map.of("4", P521, "5a", RSA_4096)
        .forEach(
            (claim, signer) ->
                found.put(
                    claim,
                    Interval.greatest(
                        Arrays.stream(Language.values())
                            .map(
                                language ->
                                    measured
                                        .time(signer.id(language, SIGN), Statistic.MEDIAN)
                                        .times(Measured.MILLIS)))));
    found.put(
        "5b",
        Interval.least(
            Arrays.stream(Language.values())
                .map(language -> ratio(measured, language, RSA_4096, SIGN, P521, SIGN))));
    found.put("6", overC(measured, Language.JAVA, Signer.curve("B571")));
    return Evidence.of(found);
  }

  private static List<Signer> rsa(String padding) {
    return BITS.stream().map(bits -> new Signer("RSA-" + bits, padding)).toList();
  }

  private static Interval ratio(
      Measured measured,
      Language language,
      Signer over,
      String overOperation,
      Signer under,
      String underOperation) {
    return measured.ratio(
        over.id(language, overOperation), under.id(language, underOperation), Statistic.MEDIAN);
  }

  /** By means, which are all that C gives. */
  private static Interval overC(Measured measured, Language language, Signer signer) {
    return measured.ratio(signer.id(language, SIGN), signer.id(Language.C, SIGN), Statistic.MEAN);
  }

  private static double best(Measured measured, CaseId id) {
    return measured.value(id, result -> result.bestOf(BATCHES) * Measured.MILLIS);
  }

  private static List<Sheet.Ours> rows(Measured measured, Signer signer, String operation) {
    List<CaseId> ids =
        Arrays.stream(Language.values()).map(language -> signer.id(language, operation)).toList();
    return List.of(
        new Sheet.Ours(
            "Here, best of five",
            ids.stream().map(id -> measured.cell(id, best(measured, id))).toList()),
        new Sheet.Ours(
            "Here, median",
            ids.stream().map(id -> measured.time(id, Summary::median, Measured.MILLIS)).toList()));
  }

  private static Table described(
      Measured measured, String title, List<Signer> signers, String operation) {
    Sheet sheet =
        new Sheet(
            "Described but not printed: " + title,
            "Algorithm",
            "Source",
            "C (ms)",
            "Python (ms)",
            "Java (ms)");
    for (Signer signer : signers) {
      rows(measured, signer, operation)
          .forEach(
              row ->
                  sheet.add(
                      Stream.concat(
                              Stream.of(signer.algorithm(), row.source()), row.cells().stream())
                          .toArray()));
    }
    return sheet.table();
  }

  private static Plot bars(Measured measured, List<Signer> signers, String operation) {
    return ours(
        measured,
        Plot.bars(signers.stream().map(Signer::algorithm).toList(), BEST),
        "",
        signers,
        operation);
  }

  private static Plot ours(
      Measured measured, Plot plot, String prefix, List<Signer> signers, String operation) {
    for (Language language : Language.values()) {
      plot.with(
          prefix + language.title,
          i -> Interval.bare(best(measured, signers.get(i).id(language, operation))));
    }
    return plot;
  }
}
