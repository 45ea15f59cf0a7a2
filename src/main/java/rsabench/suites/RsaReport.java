package rsabench.suites;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import rsabench.analysis.Baseline;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Findings;
import rsabench.analysis.Lists;
import rsabench.analysis.Panel;
import rsabench.analysis.Positions;
import rsabench.analysis.Scale;
import rsabench.analysis.Scaling;
import rsabench.analysis.Statistic;
import rsabench.crypto.RsaPadding;
import rsabench.crypto.RsaSizes;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Figure;
import rsabench.document.Note;
import rsabench.document.Section;
import rsabench.document.Table;

/** The answer of the {@code rsa} suite. */
final class RsaReport {
  private static final Scaling.Axes AXES =
      new Scaling.Axes(Params.BITS, "Key size (bits)", Params.PROVIDER);
  private static final String USUAL_BITS = "2048";

  /** With the usual spread of key generation, 20 keys give the mean to about 25%. */
  private static final int ENOUGH_KEYS = 20;

  private static final Section WHAT_IS_TIMED =
      Suite.whatIsTimed(
          List.of(
              "One call on an object that is already initialised with its key: Cipher.doFinal,"
                  + " Signature.update with sign or verify, or generateKeyPair. getInstance, init"
                  + " and key import are never timed.",
              "Every provider does the same work: SHA-256 with MGF1-SHA-256, a 32-byte salt, e ="
                  + " 65537, and the same messages and CRT keys in rotation. SunRsaSign stands for"
                  + " the JDK's own providers: its cipher, and so OAEP, is SunJCE's.",
              "Key generation searches for primes at random, so its ratios and intervals rest on"
                  + " the mean, with the key as the unit. Calls per second are one thread's, from"
                  + " the mean."));

  private RsaReport() {}

  static Findings of(List<CaseResult> results, List<Baseline> baselines) {
    Scaling scaling = new Scaling(AXES, operations(results), baselines);
    List<Block> answer = new ArrayList<>();
    answer.add(new Note(opening(scaling)));
    answer.add(scaling.medians("Median time per call"));
    scaling
        .steps("What each step up in bits costs: times as long, with a 95% interval")
        .ifPresent(answer::add);
    scaling
        .againstFirstContender(
            "Providers against "
                + scaling.contenders().get(0)
                + ": times as long, with a 95% interval")
        .ifPresent(answer::add);

    List<Section> sections = new ArrayList<>(List.of(new Section(Suite.ANSWER, answer)));
    scaling.panels().forEach(panel -> sections.add(scaling.section(panel)));
    scaling
        .exponents("Fitted exponent k, where time grows as bits^k, with a 95% interval")
        .ifPresent(table -> sections.add(Section.of("Growth with key size", table)));
    sections.add(sizes(scaling.sizes()));
    sections.add(WHAT_IS_TIMED);
    return new Findings(sections, scaling.panels(), fewKeys(results).stream().toList());
  }

  /** Each operation's cases by title. Another message size, say, makes another operation. */
  private static Map<String, List<CaseResult>> operations(List<CaseResult> results) {
    Map<String, List<CaseResult>> operations = new LinkedHashMap<>();
    for (RsaOperation operation : RsaOperation.values()) {
      List<List<CaseResult>> variants =
          Lists.grouped(
              results.stream()
                  .filter(r -> r.id().benchmark().equals(operation.benchmark()))
                  .toList(),
              RsaReport::variant);
      for (List<CaseResult> variant : variants) {
        String detail = variant(variant.get(0));
        boolean usual = variants.size() == 1 && detail.equals(", " + Params.MESSAGE_BYTES + "=32");
        operations.put(operation.title() + (usual ? "" : detail), variant);
      }
    }
    return operations;
  }

  private static String variant(CaseResult result) {
    return result.id().params().entrySet().stream()
            .filter(param -> !Set.of(AXES.size(), AXES.contender()).contains(param.getKey()))
            .map(param -> ", " + param)
            .collect(Collectors.joining())
        + (result.copy() == 1 ? "" : ", copy " + result.copy());
  }

  /** Signing is what a server pays for, and 2048 bits is where most start. */
  private static String opening(Scaling scaling) {
    List<Panel> panels = scaling.panels();
    Panel panel =
        panels.stream()
            .filter(each -> each.title().startsWith(RsaOperation.SIGN.title()))
            .findFirst()
            .orElse(panels.get(panels.size() - 1));
    String provider =
        scaling.contenders().stream()
            .filter(name -> !measuredSizes(scaling, panel, name).isEmpty())
            .findFirst()
            .orElseThrow();
    List<String> sizes = measuredSizes(scaling, panel, provider);
    int usual = sizes.indexOf(USUAL_BITS);
    int from = usual < 0 || usual == sizes.size() - 1 ? 0 : usual;
    String steps =
        sizes.stream()
            .skip(from + 1L)
            .limit(2)
            .map(
                size ->
                    Cell.measured(
                                scaling
                                    .step(panel, provider, sizes.get(from), size)
                                    .orElseThrow()
                                    .value())
                            .text()
                        + " times as long at "
                        + size)
            .collect(Collectors.joining(" and "));
    return panel.title()
        + " on "
        + provider
        + " takes "
        + Scale.phrase(
            scaling.find(panel, provider, sizes.get(from)).orElseThrow(), panel.statistic())
        + (panel.statistic() == Statistic.MEAN ? " on average at " : " at ")
        + sizes.get(from)
        + (steps.isEmpty() ? " bits." : " bits, " + steps + ".");
  }

  private static List<String> measuredSizes(Scaling scaling, Panel panel, String provider) {
    return scaling.sizes().stream()
        .filter(size -> scaling.find(panel, provider, size).isPresent())
        .toList();
  }

  private static Section sizes(List<String> sizes) {
    List<Integer> bits = sizes.stream().map(Integer::valueOf).toList();
    Positions positions = Positions.of(sizes);
    Figure figure =
        new Figure(
            "Output size",
            "Output size",
            "An OAEP ciphertext and a PSS signature are each as long as the modulus.",
            Figure.Kind.LINES,
            positions.label(AXES.sizeLabel()),
            positions.ticks(),
            "Ciphertext or signature (bytes)",
            List.of(
                new Figure.Series(
                    "",
                    bits.stream()
                        .map(
                            size ->
                                Figure.Point.at(
                                    positions.of(size.toString()), RsaSizes.outputBytes(size)))
                        .toList())));
    return Section.of(
        "Size and security",
        figure,
        Table.of(
            "What each key size produces and protects",
            Column.numbers(AXES.size(), "", bits, size -> new Cell(size.toString(), size)),
            Column.numbers(
                "Ciphertext", "bytes", bits, size -> Cell.count(RsaSizes.outputBytes(size))),
            Column.numbers(
                "Signature", "bytes", bits, size -> Cell.count(RsaSizes.outputBytes(size))),
            Column.numbers(
                "Longest OAEP message",
                "bytes",
                bits,
                size ->
                    RsaPadding.OAEP.capacity(size) < 0
                        ? Cell.UNKNOWN
                        : Cell.count(RsaPadding.OAEP.capacity(size))),
            Column.numbers(
                "Security", "bits", bits, size -> Cell.count(RsaSizes.securityBits(size)))),
        new Note(
            "Security strengths follow NIST SP 800-56B. A key under 2048 bits is measured for"
                + " comparison only: it is too weak to use."));
  }

  private static Optional<String> fewKeys(List<CaseResult> results) {
    return results.stream()
        .filter(result -> result.id().benchmark().equals(RsaOperation.KEYGEN.benchmark()))
        .map(result -> result.summary().n())
        .filter(keys -> keys != null && keys < ENOUGH_KEYS)
        .min(Comparator.naturalOrder())
        .map(
            keys ->
                "Too few keys: key generation rests on as few as "
                    + keys
                    + " a case, and its time varies widely from key to key. A finished run of"
                    + " --profile standard has over 20, and one of --profile thorough 100.");
  }
}
