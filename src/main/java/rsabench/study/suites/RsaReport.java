package rsabench.study.suites;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.catalog.Benchmark.PSS_SIGN;
import static rsabench.catalog.Benchmark.RSA_KEYGEN;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.JAVA;
import static rsabench.catalog.Param.KEY;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PROVIDER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.Panel;
import rsabench.analysis.report.ReportPart;
import rsabench.analysis.stats.Interval;
import rsabench.catalog.Benchmark;
import rsabench.crypto.key.RsaSizes;
import rsabench.crypto.scheme.Digest;
import rsabench.crypto.scheme.RsaCipher;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.output.document.Cell;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Warning;

/** The answer of the {@code rsa} suite. */
final class RsaReport {
  private static final String USUAL_BITS = "2048";

  /** With the usual spread of key generation, 20 keys give the mean to about 25%. */
  private static final int ENOUGH_KEYS = 20;

  private static final Section WHAT_IS_TIMED =
      Suite.whatIsTimed(
          "One call on an object that is already initialised with its key: Cipher.doFinal,"
              + " Signature.update with sign or verify, or generateKeyPair. getInstance, init and"
              + " key import are never timed.",
          "Every provider does the same work. Unless the run names another digest or key, that is"
              + " SHA-256 with MGF1-SHA-256, a salt as long as the hash, e = 65537, and the same"
              + " messages and CRT keys in rotation. A token makes a key of its own. The JDK's"
              + " signatures are SunRsaSign's, and its cipher, and so OAEP, is SunJCE's.",
          "Key generation searches for primes at random, so its ratios and intervals rest on the"
              + " mean. Calls per second are one thread's, from the mean.");

  private RsaReport() {}

  static ReportPart of(CaseSet cases, List<RatioReference> references) {
    Scaling scaling = new Scaling(operations(cases), references);
    List<Section> sections = new ArrayList<>();
    sections.add(
        Section.of(
            Suite.ANSWER,
            List.of(new Note(opening(scaling)), scaling.medians()),
            scaling.steps(),
            scaling.againstFirstProvider()));
    scaling.panels().forEach(panel -> sections.add(Scaling.section(panel)));
    sections.add(Section.of("Growth with key size", scaling.exponents()));
    Digest digest =
        cases.values(DIGEST).stream()
            .flatMap(name -> Digest.named(name).stream())
            .findFirst()
            .orElse(Digest.SHA_256);
    sections.add(
        sizes(
            scaling.sizes().stream().map(Integer::valueOf).toList(),
            new RsaCipher(RsaPadding.OAEP, digest)));
    sections.add(WHAT_IS_TIMED);
    return new ReportPart(sections, scaling.panels(), fewKeys(cases).stream().toList());
  }

  /** Each operation's cases by title. Another message size, say, makes another operation. */
  private static Map<String, List<CaseResult>> operations(CaseSet cases) {
    Map<String, List<CaseResult>> operations = new LinkedHashMap<>();
    for (Benchmark benchmark : RsaSuite.BENCHMARKS) {
      List<CaseSet> variants = cases.of(benchmark).groupBy(RsaReport::variant);
      for (CaseSet variant : variants) {
        String detail = variant(variant.any());
        // What all of them share, and the report states elsewhere.
        String usual =
            String.format(
                Locale.ROOT,
                ", (%s=32|(%s|%s)=[^,]*)(?=,|$)",
                MESSAGE_BYTES.label(),
                KEY.label(),
                JAVA.label());
        operations.put(
            benchmark.title() + (variants.size() == 1 ? detail.replaceAll(usual, "") : detail),
            variant.all());
      }
    }
    return operations;
  }

  private static String variant(CaseResult result) {
    return result.id().params().entrySet().stream()
            .filter(param -> !Set.of(BITS.label(), PROVIDER.label()).contains(param.getKey()))
            .map(param -> ", " + param)
            .collect(Collectors.joining())
        + (result.copy() == 1 ? "" : ", copy " + result.copy());
  }

  /** Signing is what a server pays for, and 2048 bits is where most start. */
  private static String opening(Scaling scaling) {
    List<Panel> panels = scaling.panels();
    Panel panel =
        panels.stream()
            .filter(each -> PSS_SIGN.matches(each.cases().any().id()))
            .findFirst()
            .orElse(panels.get(panels.size() - 1));
    Scaling.Curve curve =
        scaling.curves().stream()
            .filter(each -> each.panel().equals(panel))
            .findFirst()
            .orElseThrow();
    List<String> sizes = curve.cases().values(BITS);
    int usual = sizes.indexOf(USUAL_BITS);
    String from = sizes.get(usual < 0 || usual == sizes.size() - 1 ? 0 : usual);
    String steps =
        sizes.stream()
            .skip(sizes.indexOf(from) + 1L)
            .limit(2)
            .map(
                size ->
                    Cell.measured(curve.step(from, size).value()).text()
                        + " times as long at "
                        + size)
            .collect(Collectors.joining(" and "));
    return panel.title()
        + " on "
        + curve.cases().providers()
        + " takes "
        + curve.at(from).orElseThrow().phrase(panel.statistic())
        + (panel.statistic() == MEAN ? " on average at " : " at ")
        + from
        + (steps.isEmpty() ? " bits." : " bits, " + steps + ".");
  }

  private static Section sizes(List<Integer> bits, RsaCipher oaep) {
    List<Figure> chart =
        ChartBuilder.lines(Scaling.SIZE_LABEL, bits, "Ciphertext or signature (bytes)")
            .series("", i -> Interval.bare(RsaSizes.outputBytes(bits.get(i))))
            .build(
                "Output size",
                "An OAEP ciphertext and a PSS signature are each as long as the modulus.");
    Table table =
        TableBuilder.of("What each key size produces and protects", bits)
            .numbers(BITS.label(), "", Cell::printed)
            .count("Ciphertext", "bytes", RsaSizes::outputBytes)
            .count("Signature", "bytes", RsaSizes::outputBytes)
            .numbers(
                "Longest OAEP message",
                "bytes",
                size -> oaep.capacity(size) < 0 ? Cell.UNKNOWN : Cell.count(oaep.capacity(size)))
            .count("Security", "bits", RsaSizes::securityBits)
            .build();
    return Section.of("Size and security", chart, List.of(table))
        .explainedBy(
            "Security strengths follow NIST SP 800-56B. A key under 2048 bits is measured for"
                + " comparison only: it is too weak to use.");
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
