package rsabench.study.suites;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.ProviderMentions;
import rsabench.analysis.cases.TableBuilder;
import rsabench.measure.plan.Profile;
import rsabench.measure.plan.Selection;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.CaseId;
import rsabench.results.Mode;
import rsabench.results.run.CaseStatus;

/** What can be run here. */
public final class Listing {
  private Listing() {}

  private record Item(String kind, String name, String description) {}

  /** With further kinds of item, each a description by name. */
  public static Document document(List<Map.Entry<String, Map<String, String>>> others) {
    List<Item> items = new ArrayList<>();
    Suites.ALL.forEach(suite -> items.add(new Item("suite", suite.name(), suite.summary())));
    Suites.ALL.forEach(suite -> items.addAll(benchmarks(suite)));
    Providers.descriptions()
        .forEach((name, members) -> items.add(new Item("provider", name, members)));
    for (Profile profile : Profile.values()) {
      String forks = Numbers.counted(profile.forks(), "fork");
      String description = say("planning/profile", forks, profile.turns(Mode.SAMPLE_TIME));
      items.add(new Item("profile", profile.label(), description));
    }
    for (Map.Entry<String, Map<String, String>> kind : others) {
      kind.getValue().forEach((name, text) -> items.add(new Item(kind.getKey(), name, text)));
    }
    List<Table> tables = Lists.grouped(items, Item::kind).stream().map(Listing::table).toList();
    List<Section> sections = List.of(Section.of("What can be run here", tables));
    return ProviderMentions.spelledOut(
        new Document("RSA Bench", sections, List.of(), () -> new Export("items", items, Map.of())));
  }

  private static Table table(List<Item> ofOneKind) {
    String kind = ofOneKind.get(0).kind();
    return TableBuilder.of("Choose a " + kind, ofOneKind)
        .text(kind, Item::name)
        .text("description", Item::description)
        .build();
  }

  private static List<Item> benchmarks(Suite suite) {
    List<Item> items = new ArrayList<>();
    List<CaseStatus> cases = suite.plan(new Selection(Map.of(), null)).statuses();
    for (List<CaseStatus> same : Lists.grouped(cases, each -> each.id().benchmark())) {
      CaseId id = same.get(0).id();
      String params = String.join(", ", id.params().keySet());
      String description = say("planning/benchmark", suite.name(), id.mode().description(), params);
      items.add(new Item("benchmark", id.benchmark(), description));
    }
    return items;
  }
}
