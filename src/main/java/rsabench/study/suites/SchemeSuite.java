package rsabench.study.suites;

import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Benchmark.EXCHANGE_RECEIVE;
import static rsabench.catalog.Benchmark.EXCHANGE_SEND;
import static rsabench.catalog.Benchmark.RSA_KEYGEN;
import static rsabench.catalog.Benchmark.SCHEME_KEYGEN;
import static rsabench.catalog.Benchmark.SCHEME_SIGN;
import static rsabench.catalog.Benchmark.SCHEME_VERIFY;
import static rsabench.catalog.Operation.KEYGEN;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PADDING;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Operation;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.crypto.scheme.Schemes;
import rsabench.output.document.Block;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.CaseId;
import rsabench.results.run.KeyFacts;

/** RSA beside its alternatives for one purpose: signing, or exchanging a key. */
final class SchemeSuite extends Suite {
  static final SchemeSuite SIGNATURES =
      new SchemeSuite(
          "signatures",
          "RSA, ECDSA, Ed25519 and ML-DSA: keys, signing, verifying and sizes",
          "What each signature scheme costs",
          new Purpose(
              Schemes.SIGNATURES,
              List.of(SCHEME_SIGN, SCHEME_VERIFY),
              List.of(
                  "ECDSA-P256",
                  "ECDSA-P384",
                  "ECDSA-P521",
                  "Ed25519",
                  "ML-DSA-44",
                  "ML-DSA-65",
                  "ML-DSA-87"),
              "Signature",
              List.of("suites/signatures-timed", "suites/signatures-ml-dsa")));

  static final SchemeSuite KEY_EXCHANGE =
      new SchemeSuite(
          "key-exchange",
          "RSA key transport, ECDH, X25519 and ML-KEM: each side, and bytes on the wire",
          "What each key exchange costs",
          new Purpose(
              Schemes.EXCHANGES,
              List.of(EXCHANGE_SEND, EXCHANGE_RECEIVE),
              List.of("ECDH-P256", "ECDH-P521", "X25519", "ML-KEM-768", "ML-KEM-1024"),
              "On the wire",
              List.of("suites/key-exchange-timed", "suites/key-exchange-once")));

  private static final String USUAL = "RSA-2048";
  private static final Predicate<CaseResult> KEY_GENERATION = r -> Operation.of(r.id()) == KEYGEN;

  private final Purpose purpose;

  /**
   * @param sides the two operations
   * @param usual the default algorithms besides RSA
   * @param output what {@link Scheme#outputBytes} is the length of
   * @param timed the keys of the paragraphs on what is timed
   */
  private record Purpose(
      Schemes<?> schemes,
      List<Benchmark> sides,
      List<String> usual,
      String output,
      List<String> timed) {
    /** The scheme that a case measures, or one that uses the keys that it makes. */
    Optional<Scheme> scheme(CaseId id) {
      if (Benchmark.isAny(sides, id)) {
        return schemes.find(ALGORITHM.of(id), PADDING.of(id)).map(Scheme.class::cast);
      }
      String algorithm =
          RSA_KEYGEN.matches(id)
              ? "RSA-" + BITS.of(id)
              : SCHEME_KEYGEN.matches(id) ? ALGORITHM.of(id) : "";
      return schemes.of(algorithm).stream().map(Scheme.class::cast).findFirst();
    }
  }

  private SchemeSuite(String name, String summary, String question, Purpose purpose) {
    super(name, summary, question);
    this.purpose = purpose;
  }

  @Override
  void addCases(Planner planner) {
    Schemes<?> schemes = purpose.schemes;
    List<String> paddings = planner.choices(PADDING, schemes.rsaPaddings(), schemes.rsaPaddings());
    KeyFacts key = planner.selection().key();
    List<String> usual = key == null ? purpose.usual : others(schemes).filter(key::fits).toList();
    List<Scheme> chosen =
        asked(planner, usual).stream()
            .filter(scheme -> !scheme.keys().isRsa() || paddings.contains(scheme.padding()))
            .toList();
    for (Benchmark side : purpose.sides) {
      // Signing puts a counter into its message.
      if (side.params().contains(MESSAGE_BYTES)) {
        planner.messageBytes(Integer.BYTES, "32");
      }
      chosen.forEach(scheme -> add(planner, side, scheme));
    }
    for (Scheme scheme : chosen) {
      if (scheme.keys().isRsa()) {
        planner.set(BITS, List.of(Integer.toString(scheme.keys().rsaBits().orElseThrow())));
        planner.add(RSA_KEYGEN, RsaCases::keyGeneration);
      } else {
        add(planner, SCHEME_KEYGEN, scheme);
      }
    }
  }

  @Override
  public boolean covers(CaseId id) {
    return PROVIDER.isIn(id) && purpose.scheme(id).isPresent();
  }

  @Override
  ReportPart report(CaseSet cases, List<RatioReference> references) {
    List<Block> answer = new ArrayList<>();
    purpose.sides.forEach(side -> answer.addAll(opening(cases, side)));
    answer.add(new Note(say("suites/scheme-by-round")));
    answer.addAll(times(cases));
    purpose.sides.forEach(side -> answer.addAll(chart(cases, side)));
    Section timed = whatIsTimed(purpose.timed.toArray(String[]::new));
    return ReportPart.of(new Section(ANSWER, answer), sizes(cases), timed);
  }

  /** Our names stand for each padding. Any other, such as RS256, takes its sizes from --bits. */
  private List<Scheme> asked(Planner planner, List<String> usual) {
    Schemes<?> schemes = purpose.schemes;
    List<Scheme> asked = new ArrayList<>();
    List<String> names = planner.selection().values(ALGORITHM, List.of());
    if (names.stream().noneMatch(name -> schemes.of(name).isEmpty())) {
      planner
          .algorithms(List.of("2048", "3072"), usual)
          .forEach(name -> asked.addAll(known(schemes, name)));
      return asked;
    }
    for (String name : names) {
      if (!schemes.of(name).isEmpty()) {
        asked.addAll(schemes.of(name));
        continue;
      }
      for (String bits : planner.sizes(List.of("2048"))) {
        asked.add(
            SchemeNames.find(schemes, name, Integer.parseInt(bits))
                .orElseThrow(
                    () ->
                        Planner.unknown(
                            ALGORITHM,
                            name,
                            Stream.of("RSA-<bits>", SchemeNames.choices(schemes)))));
      }
    }
    return asked;
  }

  /** An algorithm's schemes, refusing a name that has none. */
  static List<Scheme> known(Schemes<?> schemes, String algorithm) {
    if (schemes.of(algorithm).isEmpty()) {
      Stream<String> choices = Stream.concat(Stream.of("RSA-<bits>"), others(schemes));
      throw Planner.unknown(ALGORITHM, algorithm, choices);
    }
    return List.copyOf(schemes.of(algorithm));
  }

  private static Stream<String> others(Schemes<?> schemes) {
    return schemes.others().stream().map(scheme -> scheme.keys().name());
  }

  private static void add(Planner planner, Benchmark benchmark, Scheme scheme) {
    planner.set(ALGORITHM, List.of(scheme.keys().name())).set(PADDING, List.of(scheme.padding()));
    planner.digest(scheme.digest());
    boolean privateKey = benchmark == SCHEME_SIGN || benchmark == EXCHANGE_RECEIVE;
    planner.add(
        benchmark,
        id -> {
          KeyAndDigest.scheme(id).orElse(scheme).servedBy(Providers.of(id));
          return RsaCases.onAlgorithm(id, scheme.keys().name(), privateKey);
        });
  }

  private List<Note> opening(CaseSet cases, Benchmark side) {
    CaseSet own = cases.of(side);
    if (own.isEmpty()) {
      return List.of();
    }
    CaseResult best = own.fastest().orElseThrow();
    String time = best.phrase(MEDIAN);
    String ties = own.tiesWith(best, each -> title(each) + " on " + each.provider());
    String text =
        say("suites/scheme-fastest", side.title(), title(best), best.provider(), time, ties);
    CaseResult usual = own.where(ALGORITHM, USUAL).fastest().orElse(best);
    if (!usual.equals(best)) {
      String ratio = usual.phraseOver(best, MEDIAN);
      text += " " + say("suites/scheme-usual", title(usual), ratio, usual.provider());
    }
    return List.of(new Note(text));
  }

  private List<Table> times(CaseSet cases) {
    return TableBuilder.of("Median time per call", rows(cases))
        .text("Scheme", this::title)
        .count("Security", "bits", row -> keys(row).securityBits())
        .text(PROVIDER.label(), row -> row.provider())
        .text(MESSAGE_BYTES.label(), row -> row.get(MESSAGE_BYTES))
        .onlyIf(cases.of(purpose.sides.get(0)).values(MESSAGE_BYTES).size() > 1)
        .each(
            purpose.sides,
            (table, side) -> table.time(side.title(), MEDIAN, sameScheme(cases.of(side))))
        .time(
            "Key generation", MEDIAN, row -> onKeysOf(cases, row).matching(KEY_GENERATION).first())
        .buildKnown();
  }

  private TableBuilder.Finder<CaseResult> sameScheme(CaseSet cases) {
    return row -> cases.where(this::title, title(row)).like(row).first();
  }

  /** Key generation has a row of its own only where nothing else was measured on its keys. */
  private List<CaseResult> rows(CaseSet cases) {
    CaseSet sides = cases.matching(KEY_GENERATION.negate());
    List<CaseResult> rows =
        new ArrayList<>(sides.distinct(ALGORITHM, PADDING, DIGEST, PROVIDER, MESSAGE_BYTES));
    rows.addAll(
        cases.matching(result -> onKeysOf(cases, result).stream().allMatch(KEY_GENERATION)).all());
    return Lists.adjacent(rows, this::title);
  }

  private List<Figure> chart(CaseSet cases, Benchmark side) {
    List<CaseResult> best =
        cases.of(side).groupBy(result -> keys(result).name()).stream()
            .flatMap(same -> same.fastest().stream())
            .toList();
    String axis = "Security against a classical computer (bits)";
    return ChartBuilder.times(
            best, MEDIAN, r -> keys(r).family(), axis, r -> keys(r).securityBits())
        .inHues(SchemeHues::of)
        .build(side.title() + ": cost against security", say("suites/scheme-chart"));
  }

  private Section sizes(CaseSet cases) {
    List<CaseSet> byKeys = new CaseSet(rows(cases)).groupBy(row -> keys(row).name());
    List<Scheme> schemes = byKeys.stream().map(same -> scheme(same.any())).toList();
    return Section.of(
        "Size and security",
        TableBuilder.of("Sizes, without X.509 or DER wrapping", schemes)
            .text("Algorithm", scheme -> scheme.keys().name())
            .count("Security", "bits", scheme -> scheme.keys().securityBits())
            .count("Public key", "bytes", scheme -> scheme.keys().publicKeyBytes())
            .count(purpose.output, "bytes", Scheme::outputBytes)
            .build(),
        new Note(say("suites/scheme-security", String.join(", ", Schemes.postQuantumFamilies()))));
  }

  private CaseSet onKeysOf(CaseSet cases, CaseResult model) {
    return cases
        .where(PROVIDER, model.get(PROVIDER))
        .where(result -> keys(result).name(), keys(model).name());
  }

  private String title(CaseResult result) {
    return scheme(result).title() + (DIGEST.isIn(result.id()) ? " with " + result.get(DIGEST) : "");
  }

  private KeyKind keys(CaseResult result) {
    return scheme(result).keys();
  }

  private Scheme scheme(CaseResult result) {
    return purpose.scheme(result.id()).orElseThrow();
  }
}
