package rsabench.analysis.gate;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Facts;
import rsabench.analysis.cases.Input;
import rsabench.output.document.Texts;
import rsabench.results.Measurement;
import rsabench.results.Sides;
import rsabench.results.run.Fact;
import rsabench.results.run.Processor;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;

/** How the set-up of the two sides differs. */
final class Differences {
  /** What a user changes on purpose, and so wants to see named first. */
  static final List<Fact> SUBJECTS =
      List.of(
          Fact.CPU,
          Fact.CPU_MODEL,
          Fact.JDK,
          Fact.JAVA,
          Fact.VM,
          Fact.PROVIDERS,
          Fact.JVM_FLAGS,
          Fact.TOOL);

  /** These differ between any two runs. */
  private static final Set<Fact> INCIDENTAL =
      Set.of(
          Fact.FILE, Fact.DATE, Fact.LABEL, Fact.REVISION, Fact.SEED, Fact.PROFILE, Fact.SUBJECT);

  private static final int LONGEST = 80;

  private Differences() {}

  /** Each as a phrase, such as "Java (17 against 25)". */
  static Map<Fact, String> of(ComparisonResult comparison) {
    Sides<ResultSet> sets = comparison.inputs().map(Input::results);
    Map<Fact, String> byFact = new LinkedHashMap<>();
    add(byFact, sets.map(Differences::facts), "");
    // A summary of many cases can read the same on both sides though a case differs.
    for (CaseState each : comparison.cases(state -> state.both().isPresent())) {
      Sides<Measurement> measured = each.both().orElseThrow().map(CaseResult::measurement);
      Sides<Map<Fact, String>> facts =
          Sides.of(side -> facts(sets.get(side), measured.get(side), comparison.paired()));
      add(byFact, facts, each.id().describe());
    }
    Sides<Processor> processors = sets.map(ResultSet::processor);
    if (byFact.containsKey(Fact.CPU)) {
      byFact.remove(Fact.CPU_MODEL);
    } else if (processors.baseline().seemsToDifferFrom(processors.candidate())) {
      byFact.put(Fact.CPU, say("gate/other-speed"));
    }
    if (byFact.containsKey(Fact.JDK)) {
      byFact.remove(Fact.JAVA);
    }
    return byFact;
  }

  /** A part of a run lists fewer providers than a whole one, which is no difference. */
  private static Map<Fact, String> facts(ResultSet set) {
    Map<Fact, String> facts = new LinkedHashMap<>(Facts.of(set));
    RunRecord run = set.run();
    if (run != null && !run.environment().providers().isEmpty()) {
      facts.putAll(run.environment().facts());
    }
    return facts;
  }

  private static Map<Fact, String> facts(ResultSet set, Measurement measurement, boolean paired) {
    Map<Fact, String> facts = new LinkedHashMap<>(Facts.of(set, measurement));
    // With those of its annotations, and as none where a file lists none.
    if (paired || set.run() == null) {
      measurement.setting("jvmArgs").ifPresent(flags -> facts.put(Fact.JVM_FLAGS, flags));
    }
    return facts;
  }

  private static void add(Map<Fact, String> byFact, Sides<Map<Fact, String>> facts, String inCase) {
    for (Map.Entry<Fact, String> before : facts.baseline().entrySet()) {
      Fact fact = before.getKey();
      String after = facts.candidate().getOrDefault(fact, before.getValue());
      if (!INCIDENTAL.contains(fact)
          && !byFact.containsKey(fact)
          && !after.equals(before.getValue())) {
        Sides<String> own = own(fact, new Sides<>(before.getValue(), after));
        String was = Texts.shortened(own.baseline(), LONGEST);
        String now = Texts.shortened(own.candidate(), LONGEST);
        byFact.put(fact, say("gate/difference", fact.label(), was, now, inCase));
      }
    }
  }

  /** Of a list, only the items that the other side lacks. */
  private static Sides<String> own(Fact fact, Sides<String> values) {
    if (fact != Fact.JVM_FLAGS && fact != Fact.PROVIDERS) {
      return values;
    }
    Sides<List<String>> items =
        values.map(value -> List.of(value.split(fact == Fact.PROVIDERS ? ", " : ";? (?=-)")));
    String separator = fact == Fact.PROVIDERS ? ", " : " ";
    Sides<List<String>> alone = items.map(ArrayList::new);
    alone.baseline().removeAll(items.candidate());
    alone.candidate().removeAll(items.baseline());
    Sides<String> own = alone.map(each -> String.join(separator, each));
    return own.areEqual() ? values : own.map(text -> text.isEmpty() ? "none" : text);
  }
}
