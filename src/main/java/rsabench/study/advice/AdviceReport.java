package rsabench.study.advice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.ProviderMentions;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.cases.Warnings;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.output.document.Block;
import rsabench.output.document.Document;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Warning;
import rsabench.results.run.RunRecord;
import rsabench.study.suites.Providers;

/** The advice as a document, whose title is the answer. */
record AdviceReport(
    Question question, List<Recommendation> advice, List<Input> sources, boolean measuredNow) {
  private static final List<String> MODEL =
      List.of(
          "To count the cores, each rate is multiplied by the mean time of its call. The products"
              + " are added up, and divided by how busy a core may be (--utilisation). The brackets"
              + " add up the calls' 95% intervals. Each core is taken to be as fast as the one"
              + " measured. A token is counted in sessions in place of cores. Each option is"
              + " compared with RSA-2048 on the same provider. No size is extrapolated, and every"
              + " RSA key has two primes.",
          "Unless a load run measured it, p99 is a lower bound from a simulated queue (M/G/c):"
              + " random arrivals are served in order, each for a time drawn from the measured"
              + " single calls. That leaves out the rest of your program, bursts beyond random"
              + " ones, and a machine's slow spells, so the real p99 can be several times as long.",
          "Options that fit your cores come first. Among those, an option comes first if neither"
              + " your use nor the policy sets a condition on it. After that a token comes before"
              + " software, and a cheaper option before a costlier one.");

  Document document() {
    List<Section> sections = new ArrayList<>();
    sections.add(Section.of("The question", new Note(asked()), new Note(provenance())));
    for (Recommendation each : advice) {
      sections.add(new OptionTables(question, each).section());
      sections.add(rejected(each));
    }
    sections.add(adoption());
    sections.add(rules());
    sections.add(Section.ofNotes("How it is worked out", MODEL));
    String answer = new Answer(question, advice).text();
    return ProviderMentions.spelledOut(
        new Document(
            answer,
            Document.Opening.SENTENCE,
            sections,
            warnings(),
            () -> new AdviceExport(question, advice).export(answer, provenance(), usedRules())));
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
      question
          .current(each.use())
          .filter(unused -> each.current().isEmpty())
          .ifPresent(
              scheme ->
                  warnings.add(Warning.Kind.CURRENT_NOT_MEASURED.with(SchemeNames.title(scheme))));
      each.options().stream()
          .limit(1)
          .filter(best -> question.p99() != null && !best.slowest().getValue().measured())
          .forEach(best -> warnings.add(Warning.Kind.P99_IS_A_FLOOR.with(best.loadCommand())));
    }
    if (rows()
        .anyMatch(
            each ->
                each.isOnToken()
                    && each.wholeCores() > 1
                    && !each.slowest().getValue().measured())) {
      warnings.add(Warning.Kind.SESSIONS_ASSUMED.with());
    }
    CaseSet used = new CaseSet(rows().flatMap(each -> each.calls().values().stream()).toList());
    for (Input input : sources) {
      Warnings.of(input, used.where(CaseResult::source, input.label()).all())
          .forEach(
              warning ->
                  warnings.add(sources.size() == 1 ? warning : warning.about(input.label())));
    }
    return warnings;
  }

  private Section adoption() {
    return Section.ofNotes(
        "What adopting a provider takes",
        rows()
            .map(Candidate::provider)
            .distinct()
            .flatMap(
                name ->
                    Providers.adoption(name).map(step -> name + " needs " + step + ".").stream())
            .toList());
  }

  private String asked() {
    return "Policy "
        + question.policy().name()
        + ", for a key in use until the end of "
        + question.until()
        + (question.deployment() == null ? "" : ", for " + question.deployment().name())
        + ". Calls a second: "
        + question.rates().entrySet().stream()
            .map(rate -> rate.getKey().label() + " " + Numbers.exact(rate.getValue()))
            .collect(Collectors.joining(", "))
        + ", on "
        + servers()
        + " that are "
        + Numbers.percent(question.utilisation())
        + " busy.";
  }

  private String servers() {
    return advice.stream()
        .flatMap(each -> each.options().stream())
        .map(each -> each.server() + "s")
        .distinct()
        .reduce((a, b) -> a + " or " + b)
        .orElse("cores");
  }

  private String provenance() {
    return sources.isEmpty()
        ? "Nothing was measured, since nothing qualifies that could be."
        : sources.stream().map(this::provenance).collect(Collectors.joining(" "))
            + (measuredNow
                ? ""
                : " They describe that machine, and yours only if it is the same one.")
            + (sources.size() > 1 ? " Between inputs, the machine's speed may have drifted." : "");
  }

  private String provenance(Input source) {
    RunRecord run = source.results().run();
    String where =
        run == null
            ? "on a machine that it does not name"
            : "on "
                + run.date().toString().substring(0, 10)
                + ", on "
                + run.environment().cpu()
                + " with "
                + run.environment().jdk();
    return measuredNow
        ? "Measured on this machine just now, " + where + "."
        : "The times are from the stored results '" + source.label() + "', measured " + where + ".";
  }

  private static Section rejected(Recommendation advised) {
    List<List<Rejection>> rows =
        Lists.grouped(
            advised.rejected(),
            each -> Arrays.asList(each.scheme().keys().name(), each.provider(), each.reason()));
    return Section.of(
        "Rejected for " + advised.use().phrase,
        TableBuilder.of("Rejected options, and why", rows)
            .text(
                "Scheme",
                same -> same.size() > 1 ? same.get(0).scheme().keys().name() : same.get(0).title())
            .text("Reason", same -> same.get(0).reason())
            .buildIfAny());
  }

  private List<PolicyRule> usedRules() {
    Set<PolicyRule> rules = new LinkedHashSet<>();
    for (Recommendation each : advice) {
      List<Scheme> schemes = new ArrayList<>(each.rows().stream().map(Candidate::scheme).toList());
      each.rejected().forEach(rejection -> schemes.add(rejection.scheme()));
      schemes.addAll(each.unmeasured());
      schemes.forEach(
          scheme -> rules.addAll(question.policy().standing(each.use(), scheme).rules()));
      schemes.forEach(
          scheme -> rules.addAll(question.deploymentStanding(each.use(), scheme).rules()));
    }
    return List.copyOf(rules);
  }

  private Section rules() {
    List<Block> blocks = new ArrayList<>();
    for (List<PolicyRule> same :
        Lists.grouped(usedRules(), rule -> rule.source() + rule.evidence())) {
      String effects =
          Lists.grouped(same, PolicyRule::effect).stream()
              .map(AdviceReport::effect)
              .collect(Collectors.joining(" "));
      blocks.add(new Note(same.get(0).source() + " (" + same.get(0).evidence() + "). " + effects));
    }
    blocks.add(
        new Note(
            "Deprecated means usable if the data's owner accepts the risk. This is guidance, not a"
                + " compliance certificate."));
    return new Section("The rules applied", blocks);
  }

  private static String effect(List<PolicyRule> alike) {
    return String.join(", ", alike.stream().map(PolicyRule::algorithm).distinct().toList())
        + ": "
        + alike.get(0).effect()
        + ".";
  }
}
