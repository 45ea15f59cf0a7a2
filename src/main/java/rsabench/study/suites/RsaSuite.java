package rsabench.study.suites;

import static java.util.stream.Collectors.joining;
import static rsabench.catalog.Benchmark.OAEP_DECRYPT;
import static rsabench.catalog.Benchmark.OAEP_ENCRYPT;
import static rsabench.catalog.Benchmark.PSS_SIGN;
import static rsabench.catalog.Benchmark.PSS_VERIFY;
import static rsabench.catalog.Benchmark.RSA_KEYGEN;
import static rsabench.catalog.Operation.SIGN;
import static rsabench.catalog.Operation.VERIFY;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.JAVA;
import static rsabench.catalog.Param.KEY;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.text.Sentences.say;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.ReportPart;
import rsabench.analysis.stats.Interval;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Operation;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.key.RsaSizes;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.Digest;
import rsabench.crypto.scheme.RsaCipher;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.crypto.scheme.Scheme;
import rsabench.measure.plan.PlannedCase;
import rsabench.output.document.Cell;
import rsabench.output.document.Figure;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Warning;
import rsabench.results.CaseId;

/** What an RSA key size costs. */
final class RsaSuite extends Suite {
  /** With the usual spread of key generation, 20 keys give the mean to about 25%. */
  private static final int ENOUGH_KEYS = 20;

  /** In the order of its report. */
  private static final List<Benchmark> BENCHMARKS =
      List.of(RSA_KEYGEN, OAEP_ENCRYPT, OAEP_DECRYPT, PSS_SIGN, PSS_VERIFY);

  RsaSuite() {
    super("rsa", "Key generation, OAEP and PSS at 1024 to 4096 bits", "What an RSA key size costs");
  }

  @Override
  void addCases(Planner planner) {
    planner.bits("1024", "2048", "3072", "4096").messageBytes(0, "32");
    for (Benchmark each : BENCHMARKS) {
      planner.add(each, each == RSA_KEYGEN ? RsaCases::keyGeneration : RsaSuite::planned);
    }
  }

  @Override
  public boolean covers(CaseId id) {
    return BENCHMARKS.stream().anyMatch(each -> each.matches(id) && each.mode() == id.mode())
        && PROVIDER.isIn(id)
        && BITS.of(id).matches("[1-9]\\d{2,6}");
  }

  @Override
  ReportPart report(CaseSet cases, List<RatioReference> references) {
    Scaling scaling = new Scaling(operations(cases), references);
    List<Section> sections = new ArrayList<>();
    sections.add(
        Section.of(
            ANSWER, TradeOff.of(scaling).blocks(), List.of(scaling.medians()), scaling.steps()));
    sections.add(Section.of("Providers", scaling.againstFirstProvider()).asDetail());
    sections.add(MessageLengths.section(BENCHMARKS, cases));
    sections.add(
        Section.of("Times at full speed", scaling.atFullSpeed())
            .explainedBy(say("suites/rsa-full-speed-method"))
            .asDetail());
    scaling.panels().forEach(panel -> sections.add(Scaling.section(panel)));
    sections.add(Section.of("Growth with key size", scaling.exponents()).asDetail());
    Stream<Digest> named =
        cases.values(DIGEST).stream().flatMap(name -> Digest.named(name).stream());
    List<Integer> bits = scaling.sizes().stream().map(Integer::valueOf).toList();
    sections.add(
        sizes(bits, new RsaCipher(RsaPadding.OAEP, named.findFirst().orElse(Digest.SHA_256))));
    sections.add(whatIsTimed("suites/rsa-timed-call", "suites/rsa-same-work", "suites/rsa-means"));
    return new ReportPart(sections, scaling.panels(), fewKeys(cases).stream().toList());
  }

  @Override
  List<Section> across(Map<String, CaseSet> each) {
    Map<String, Scaling> inputs = new LinkedHashMap<>();
    each.forEach((label, cases) -> inputs.put(label, new Scaling(operations(cases), List.of())));
    return List.of(SizeRatios.section(inputs));
  }

  private static PlannedCase planned(CaseId id) throws GeneralSecurityException {
    int bits = BITS.number(id);
    Operation operation = Operation.of(id);
    KeyKind.rsa(bits).generator(CryptoProvider.JDK, new SecureRandom());
    Scheme scheme = KeyAndDigest.scheme(id).orElseThrow();
    if (operation == SIGN || operation == VERIFY) {
      scheme.servedBy(Providers.of(id));
    } else {
      RsaCipher cipher = new RsaCipher(RsaPadding.OAEP, scheme.digest().orElseThrow());
      cipher.requireRoom(bits, MESSAGE_BYTES.number(id));
      cipher.servedBy(Providers.of(id));
    }
    return RsaCases.onTestKeys(id, bits, operation.roughRsaTime(bits));
  }

  /** Each operation's cases by title. Another message size, say, makes another operation. */
  private static Map<String, List<CaseResult>> operations(CaseSet cases) {
    Map<String, List<CaseResult>> operations = new LinkedHashMap<>();
    for (Benchmark benchmark : BENCHMARKS) {
      List<CaseSet> variants = cases.of(benchmark).groupBy(result -> variant(result, false));
      for (CaseSet variant : variants) {
        String title = benchmark.title() + variant(variant.any(), variants.size() == 1);
        operations.put(title, variant.all());
      }
    }
    return operations;
  }

  private static String variant(CaseResult result, boolean alone) {
    Map<String, String> params = new LinkedHashMap<>(result.id().params());
    params.keySet().removeAll(Set.of(BITS.label(), PROVIDER.label()));
    if (alone) {
      // What all of them share, and the report states elsewhere.
      params.remove(MESSAGE_BYTES.label(), "32");
      params.keySet().removeAll(Set.of(KEY.label(), JAVA.label()));
    }
    String copy = result.copy() == 1 ? "" : ", copy " + result.copy();
    return params.entrySet().stream().map(param -> ", " + param).collect(joining()) + copy;
  }

  private static Section sizes(List<Integer> bits, RsaCipher oaep) {
    List<Figure> chart =
        ChartBuilder.lines(Scaling.SIZE_LABEL, bits, "Ciphertext or signature (bytes)")
            .series("", i -> Interval.bare(RsaSizes.outputBytes(bits.get(i))))
            .build("Output size", say("suites/rsa-output-chart"));
    Function<Integer, Cell> longest =
        size -> oaep.capacity(size) < 0 ? Cell.UNKNOWN : Cell.count(oaep.capacity(size));
    Table table =
        TableBuilder.of("What each key size produces and protects", bits)
            .numbers(BITS.label(), "", Cell::printed)
            .count("Ciphertext", "bytes", RsaSizes::outputBytes)
            .count("Signature", "bytes", RsaSizes::outputBytes)
            .numbers("Longest OAEP message", "bytes", longest)
            .count("Security", "bits", RsaSizes::securityBits)
            .build();
    return Section.of("Size and security", chart, List.of(table))
        .explainedBy(say("suites/rsa-security"))
        .asDetail();
  }

  private static Optional<Warning> fewKeys(CaseSet cases) {
    return cases.of(RSA_KEYGEN).stream()
        .filter(result -> !result.hasKnownKeys())
        .map(result -> result.summary().n())
        .filter(keys -> keys != null && keys < ENOUGH_KEYS)
        .min(Comparator.naturalOrder())
        .map(Warning.Kind.TOO_FEW_KEYS::with);
  }
}
