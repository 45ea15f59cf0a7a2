package rsabench.results.read.jmh;

import static rsabench.text.Sentences.say;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Remark;
import rsabench.results.read.Headings;
import rsabench.results.read.TextReader;

/**
 * Reads JMH's text: a table, a log, or both, where each row joins the case that the log told of.
 */
public final class JmhTextReader implements TextReader.Format {
  private final TextReader text;
  private final JmhTable table;
  private final JmhLog log;

  /** The cases of the log that the next table will sum up. */
  private final Set<CaseId> sinceTable = new HashSet<>();

  /** Result blocks that stand without their log. */
  private final Set<LoggedCase> blocks = new HashSet<>();

  private final List<Supplier<Optional<Measurement>>> cases = new ArrayList<>();

  /** The latest first, by what a row can tell of them. */
  private final Map<CaseId, Deque<LoggedCase>> logged = new HashMap<>();

  public JmhTextReader(TextReader text) {
    this.text = text;
    this.table = new JmhTable(text);
    this.log = new JmhLog(text, this::add);
  }

  @Override
  public boolean take(String line) {
    if (table.takeHeader(line)) {
      addRows();
      log.end();
      if (sinceTable.isEmpty()) {
        text.headings().nextTable();
      } else {
        text.headings().sameTable();
      }
      sinceTable.clear();
      return true;
    }
    return log.take(line) || table.takeRow(line);
  }

  @Override
  public List<Measurement> finish() {
    addRows();
    if (log.unnamed() != null && !cases.isEmpty()) {
      text.remark(Remark.Kind.UNREAD, say("reading/unnamed-iterations", log.unnamed()), null);
    }
    return cases.stream().flatMap(each -> each.get().stream()).toList();
  }

  @Override
  public void refuseIfOwn(String name) {
    if (table.hasHeader() || !cases.isEmpty()) {
      throw new BadInputException.NotResults(
          name, "is JMH's text, but holds no result", "Copy it to its end.");
    }
    if (log.unnamed() != null) {
      String what = "has JMH's iterations, but not the lines that name their benchmark";
      throw new BadInputException.NotResults(name, what, "Copy the whole log.");
    }
  }

  private void add(LoggedCase opened) {
    addRows();
    if (!opened.standsAlone()) {
      logged.computeIfAbsent(key(opened.id), unused -> new ArrayDeque<>()).addFirst(opened);
    }
    boolean alone = opened.standsAlone();
    if (sinceTable.isEmpty()
        || sinceTable.contains(opened.id)
        || (alone && text.headings().hasNewText())) {
      text.headings().nextTable();
      sinceTable.clear();
    }
    sinceTable.add(opened.id);
    CaseId placed = text.headings().placed(opened.id, "");
    if (alone) {
      blocks.add(opened);
    }
    cases.add(
        () ->
            alone && !blocks.contains(opened)
                ? Optional.empty()
                : opened.finish(text).map(found -> found.withId(placed.in(found.id().mode()))));
  }

  private void addRows() {
    for (Measurement row : table.take()) {
      // A row also has the parameters, which a block lacks.
      blocks.removeIf(block -> block.claim(row));
      if (logged.getOrDefault(key(row.id()), new ArrayDeque<>()).stream()
          .noneMatch(each -> each.claim(row))) {
        cases.add(() -> Optional.of(row));
      }
    }
  }

  private static CaseId key(CaseId id) {
    Map<String, String> params = new HashMap<>(id.params());
    params.replaceAll((name, value) -> value.strip().replaceAll("\\s+", " "));
    params.values().removeIf("N/A"::equals);
    params.remove(Headings.PARAM);
    return new CaseId(id.method(), id.mode(), 1, params);
  }
}
