package rsabench.study.suites;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.catalog.Benchmark.PSS_SIGN;
import static rsabench.catalog.Param.BITS;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.Panel;
import rsabench.catalog.Operation;
import rsabench.crypto.key.RsaSizes;
import rsabench.output.document.Block;
import rsabench.output.document.Cell;
import rsabench.output.document.Note;
import rsabench.output.document.Table;
import rsabench.study.policy.Policy;
import rsabench.study.policy.Use;

/** The opening of a report on RSA: what each size costs in one operation, and what it buys. */
record TradeOff(Panel panel, Scaling.Curve curve) {
  private static final int USUAL_BITS = 2048;
  private static final double NOTICEABLE = 0.05;
  private static final List<String> AUTHORITIES = List.of("NIST", "BSI", "ANSSI");

  /** Signing is what a server pays for. */
  static TradeOff of(Scaling scaling) {
    List<Panel> panels = scaling.panels();
    Stream<Panel> signing = panels.stream().filter(each -> !each.cases().of(PSS_SIGN).isEmpty());
    Panel panel = signing.findFirst().orElse(panels.get(panels.size() - 1));
    return new TradeOff(panel, scaling.curves(panel).get(0));
  }

  List<Block> blocks() {
    List<String> weak = new ArrayList<>(sizes());
    weak.removeIf(size -> Integer.parseInt(size) >= USUAL_BITS);
    StringJoiner advice = new StringJoiner(" ");
    for (String authority : AUTHORITIES) {
      String text = rules(authority, sizes().get(sizes().size() - 1)).advice();
      if (!text.isEmpty()) {
        advice.add(say("suites/rsa-advice", authority, text));
      }
    }
    String terms =
        say(
            "suites/rsa-terms",
            sizes().stream().anyMatch(this::differsFromQuotient),
            String.join(" or ", weak),
            use().phrase,
            advice.toString());
    return List.of(new Note(sentence()), table(), new Note(terms));
  }

  /** By enough for a reader to notice. Only a ratio that is taken round by round can. */
  private boolean differsFromQuotient(String size) {
    double quotient = time(size) / time(from());
    return Math.abs(Math.log(quotient / curve.step(from(), size).value())) > NOTICEABLE;
  }

  private double time(String size) {
    CaseResult result = curve.at(size).orElseThrow();
    double value = result.value(panel.statistic());
    return result.isRate() ? 1 / value : value;
  }

  private String sentence() {
    List<String> sizes = sizes();
    int start = sizes.indexOf(from());
    StringJoiner steps = new StringJoiner(" and ");
    for (String size : sizes.subList(start + 1, Math.min(start + 3, sizes.size()))) {
      steps.add(
          Cell.measured(curve.step(from(), size).value()).text() + " times as long at " + size);
    }
    String provider = curve.cases().providers();
    String time = curve.at(from()).orElseThrow().phrase(panel.statistic());
    boolean mean = panel.statistic() == MEAN;
    return say("suites/rsa-answer", panel.title(), provider, time, mean, from(), steps.toString());
  }

  private Table table() {
    TableBuilder<String> table =
        TableBuilder.of(say("suites/rsa-trade-off"), sizes())
            .numbers(BITS.label(), "", Cell::printed)
            .time(panel.title(), panel.statistic(), curve::at)
            .measured("Against " + from(), "", size -> curve.step(from(), size).value())
            .onlyIf(sizes().size() > 1)
            .count("Security", "bits", size -> RsaSizes.securityBits(Integer.parseInt(size)));
    for (String authority : AUTHORITIES) {
      table.text(authority, size -> rules(authority, size).term());
    }
    return table.build();
  }

  private Policy.SchemeRules rules(String authority, String size) {
    return Policy.named(authority).rulesFor(use(), use().rsa(Integer.parseInt(size)).get(0));
  }

  private List<String> sizes() {
    return curve.cases().values(BITS);
  }

  /** The size that the others are set against. Most start at 2048 bits. */
  private String from() {
    int usual = sizes().indexOf(Integer.toString(USUAL_BITS));
    return sizes().get(usual < 0 || usual == sizes().size() - 1 ? 0 : usual);
  }

  private Use use() {
    Operation operation = Operation.of(curve.cases().any().id());
    return operation == Operation.ENCRYPT || operation == Operation.DECRYPT
        ? Use.KEY_ESTABLISHMENT
        : Use.SIGNATURE;
  }
}
