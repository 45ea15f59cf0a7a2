package rsabench.study.advice;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.output.document.Block;
import rsabench.output.document.Cell;
import rsabench.output.document.Highlights;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Table;

/** The answer for one use: a few figures, a paragraph, and one table. */
record Shortlist(Question question, Recommendation advised) {
  private static final double MICROS = 1e6;

  List<Block> blocks() {
    List<Block> blocks = new ArrayList<>(Note.joining(Answer.details(question, advised)));
    if (!advised.options().isEmpty()) {
      blocks.add(0, highlights(advised.best()));
    }
    blocks.addAll(table());
    return blocks;
  }

  private Highlights highlights(Candidate best) {
    Integer instances = best.instances(question);
    String machines =
        instances == null ? "" : Numbers.counted(instances, "machine") + " like yours";
    List<Highlights.Item> items = new ArrayList<>();
    items.add(
        new Highlights.Item(
            "For " + advised.use().phrase,
            SchemeNames.title(best.scheme()),
            "on " + best.servedBy()));
    items.add(
        new Highlights.Item(
            "Needs",
            Numbers.significant(best.cores().value()) + " " + best.server() + "s",
            machines));
    Candidate today = advised.current().filter(unused -> !advised.isCurrent(best)).orElse(null);
    if (today != null) {
      items.add(
          new Highlights.Item("Cost", Cell.measured(best.costOver(today)).text(), "times today's"));
      items.add(
          new Highlights.Item(
              "Time to verify", Cell.measured(best.verifyOver(today)).text(), "times today's"));
    }
    items.add(
        new Highlights.Item(
            "Last year allowed", OptionTables.lastYear(best), "by " + question.policy().name()));
    items.removeIf(item -> item.value().equals(Cell.UNKNOWN.text()));
    return new Highlights(items);
  }

  private List<Table> table() {
    List<Candidate> rows = advised.shortlist();
    Optional<Candidate> today = advised.current();
    return new OptionTables(question, advised)
        .table(
            say("advice/shortlist", advised.use().phrase, rows.size(), advised.rows().size()), rows)
        .measured("Cores", "", each -> each.isOnToken() ? Double.NaN : each.cores().value())
        .measured("Sessions", "", each -> each.isOnToken() ? each.cores().value() : Double.NaN)
        .numbers("Machines", "", each -> Cell.count(each.instances(question)))
        .measured("Cost", "x today", each -> today.map(each::costOver).orElse(Double.NaN))
        .measured(
            "Verify",
            today.isPresent() ? "x today" : "µs",
            each -> today.map(each::verifyOver).orElse(MICROS * each.verifySeconds()))
        .count("Security", "bits", each -> each.scheme().keys().securityBits())
        .text("Until", OptionTables::lastYear)
        .buildKnown();
  }
}
