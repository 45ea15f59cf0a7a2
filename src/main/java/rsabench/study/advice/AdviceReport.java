package rsabench.study.advice;

import static java.util.stream.Collectors.joining;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.MachineAdjustment;
import rsabench.analysis.cases.ProviderMentions;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.cases.Warnings;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.output.document.Block;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Warning;
import rsabench.results.run.RunRecord;
import rsabench.study.policy.PolicyRule;
import rsabench.study.policy.Use;
import rsabench.study.suites.Suite;

/** The advice as a document, whose title is the answer. */
record AdviceReport(
    Question question, List<Recommendation> advice, List<Input> sources, boolean measuredNow) {
  Document document() {
    List<Section> sections = new ArrayList<>();
    sections.add(Section.of("The question", new Note(asked()), new Note(provenance())));
    for (Recommendation each : advice) {
      sections.add(new OptionTables(question, each).section());
      sections.add(rejected(each));
    }
    List<String> steps = rows().flatMap(each -> Answer.adoption(each).stream()).distinct().toList();
    sections.add(Section.ofNotes("What adopting a provider takes", steps));
    sections.add(rules());
    List<String> model = List.of(say("advice/cores"), say("advice/queue"), say("advice/order"));
    sections.add(Section.ofNotes("How it is worked out", model));
    sections.replaceAll(Section::asDetail);
    List<Block> answer =
        advice.stream().flatMap(each -> new Shortlist(question, each).blocks().stream()).toList();
    sections.add(0, new Section(Suite.ANSWER, answer));
    Document body =
        ProviderMentions.spelledOut(new Document("", sections, warnings(), this::export));
    // The headline has no room for a provider's full name.
    return new Document(
        Answer.headline(question, advice),
        Document.Opening.SENTENCE,
        body.sections(),
        body.warnings(),
        this::export);
  }

  private Export export() {
    List<String> answer = new ArrayList<>(List.of(Answer.headline(question, advice)));
    advice.forEach(each -> answer.addAll(Answer.details(question, each)));
    return new AdviceExport(question, advice)
        .export(String.join(" ", answer), provenance(), usedRules());
  }

  private Stream<Candidate> rows() {
    return advice.stream().flatMap(each -> each.rows().stream());
  }

  private List<Warning> warnings() {
    List<Warning> warnings = new ArrayList<>();
    Warning.Kind lacking =
        measuredNow ? Warning.Kind.OPTIONS_NOT_SERVED : Warning.Kind.OPTIONS_NOT_STORED;
    for (Recommendation each : advice) {
      if (!each.unmeasured().isEmpty()) {
        warnings.add(lacking.with(each.use().phrase, each.unmeasuredNames()));
      }
      Optional<Scheme> current = question.current(each.use());
      if (current.isPresent() && each.current().isEmpty()) {
        warnings.add(Warning.Kind.CURRENT_NOT_MEASURED.with(SchemeNames.title(current.get())));
      }
      if (question.p99() != null && each.hasModelledP99()) {
        warnings.add(Warning.Kind.P99_IS_A_FLOOR.with(each.best().loadCommand()));
      }
    }
    if (rows()
        .filter(Candidate::isOnToken)
        .anyMatch(each -> each.wholeCores() > 1 && !each.worstP99().measured())) {
      warnings.add(Warning.Kind.SESSIONS_ASSUMED.with());
    }
    CaseSet used = new CaseSet(rows().flatMap(each -> each.calls().values().stream()).toList());
    for (Input input : sources) {
      for (Warning warning :
          Warnings.of(input, used.where(CaseResult::source, input.label()).all())) {
        warnings.add(sources.size() == 1 ? warning : warning.about(input.label()));
      }
    }
    return warnings;
  }

  private String asked() {
    List<String> rates = new ArrayList<>();
    question.rates().forEach((call, rate) -> rates.add(call.label() + " " + Numbers.exact(rate)));
    return say(
        "advice/question",
        question.policy().name(),
        question.until(),
        question.deployment() == null ? "" : question.deployment().name(),
        String.join(", ", rates),
        Candidate.servers(advice.stream().flatMap(each -> each.options().stream())),
        Numbers.percent(question.utilisation()));
  }

  private String provenance() {
    String each = sources.stream().map(this::provenance).collect(joining(" "));
    return say(
        "advice/sources",
        each,
        measuredNow,
        sources.size() > 1,
        rows().flatMap(row -> row.calls().values().stream()).anyMatch(MachineAdjustment::wasBusy));
  }

  private String provenance(Input source) {
    RunRecord run = source.results().run();
    String day = run == null ? "" : run.date().toString().substring(0, 10);
    String cpu = run == null ? "" : run.environment().cpu();
    String jdk = run == null ? "" : run.environment().jdk();
    return say("advice/source", measuredNow, source.label(), day, cpu, jdk);
  }

  private static Section rejected(Recommendation advised) {
    Function<Rejection, String> keys = each -> each.scheme().keys().name();
    List<List<Rejection>> rows =
        Lists.grouped(
            advised.rejected(),
            each ->
                Arrays.asList(
                    keys.apply(each),
                    each.provider(),
                    each.measured() == null ? "" : each.measured().jdk(),
                    each.reason()));
    return Section.of(
        "Rejected for " + advised.use().phrase,
        TableBuilder.of("Rejected options, and why", rows)
            .text("Scheme", same -> same.size() > 1 ? keys.apply(same.get(0)) : same.get(0).title())
            .text("Reason", same -> same.get(0).reason())
            .buildIfAny());
  }

  private List<PolicyRule> usedRules() {
    Set<PolicyRule> rules = new LinkedHashSet<>();
    for (Recommendation each : advice) {
      List<Scheme> schemes = new ArrayList<>(each.rows().stream().map(Candidate::scheme).toList());
      each.rejected().forEach(rejection -> schemes.add(rejection.scheme()));
      schemes.addAll(each.unmeasured());
      Use use = each.use();
      schemes.forEach(scheme -> rules.addAll(question.policy().rulesFor(use, scheme).rules()));
      schemes.forEach(scheme -> rules.addAll(question.deploymentRules(use, scheme).rules()));
    }
    return List.copyOf(rules);
  }

  private Section rules() {
    List<String> notes = new ArrayList<>();
    for (List<PolicyRule> same :
        Lists.grouped(usedRules(), rule -> rule.source() + rule.evidence())) {
      List<String> sentences = new ArrayList<>();
      sentences.add(same.get(0).source() + " (" + same.get(0).evidence() + ").");
      for (List<PolicyRule> alike : Lists.grouped(same, PolicyRule::effect)) {
        String names = alike.stream().map(PolicyRule::algorithm).distinct().collect(joining(", "));
        sentences.add(names + ": " + alike.get(0).effect() + ".");
      }
      notes.add(String.join(" ", sentences));
    }
    notes.add(say("advice/deprecated"));
    return Section.ofNotes("The rules applied", notes);
  }
}
