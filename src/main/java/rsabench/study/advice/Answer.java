package rsabench.study.advice;

import static rsabench.study.policy.PolicyRule.year;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rsabench.analysis.stats.Interval;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.output.document.Cell;
import rsabench.output.document.Numbers;
import rsabench.study.policy.Policy.SchemeRules;
import rsabench.study.policy.PolicyRule;
import rsabench.study.suites.Providers;

/** The sentences that advice opens with. */
final class Answer {
  private final Question question;
  private final List<String> sentences = new ArrayList<>();

  private Answer(Question question) {
    this.question = question;
  }

  static String of(Question question, List<Recommendation> advice) {
    Answer answer = new Answer(question);
    advice.forEach(each -> each.current().ifPresent(today -> answer.addToday(today, each)));
    advice.forEach(answer::addAdvice);
    if (advice.stream().filter(each -> each.needed(question).value() > 0).count() > 1) {
      Interval all = advice.get(0).needed(question).plus(advice.get(1).needed(question));
      answer.sentences.add(say("advice/together", Numbers.significant(all.value())));
    }
    return String.join(" ", answer.sentences);
  }

  /** What it takes to use an option's provider, if anything. */
  static Optional<String> adoption(Candidate option) {
    return Providers.adoption(option.provider())
        .map(step -> say("advice/adoption", option.provider(), step));
  }

  private void addToday(Candidate current, Recommendation advised) {
    sentences.add(say("advice/today", title(current), need(current)));
    addHighestRate(current);
    advised.limitMissedBy(current).ifPresent(miss -> sentences.add(miss.reason() + "."));
    SchemeRules rules = current.policyRules();
    if (rules.allows(question.until())) {
      addTerm(rules);
    } else {
      sentences.add(say("advice/forbids", question.policy().name(), year(rules.disallowedAfter())));
    }
  }

  private void addAdvice(Recommendation advised) {
    String use = advised.use().phrase;
    if (!advised.options().isEmpty()) {
      addChoice(advised, use);
    } else if (!advised.unmeasured().isEmpty()) {
      String policy = question.policy().name();
      String lacking = advised.unmeasuredNames();
      sentences.add(say("advice/data-lacks", use, advised.rulesOutRsa(), policy, lacking));
    } else {
      Optional<Rejection> miss = advised.nearestMiss();
      String title = miss.map(Rejection::title).orElse("");
      String why = miss.map(each -> each.why().text(false)).orElse("");
      sentences.add(say("advice/nothing", use, title, why));
    }
  }

  private void addChoice(Recommendation advised, String use) {
    Candidate best = advised.best();
    boolean tooDear = best.fit(question).equals(Optional.of(Candidate.Fit.NO));
    if (advised.isCurrent(best)) {
      sentences.add(say("advice/keep", use, tooDear));
      return;
    }
    sentences.add(say("advice/use", use, tooDear, advised.rulesOutRsa(), title(best), need(best)));
    addHighestRate(best);
    double cost = advised.current().map(best::costOver).orElse(Double.NaN);
    if (Double.isFinite(cost)) {
      sentences.add(say("advice/cost", Numbers.significant(cost)));
    }
    addTerm(best.policyRules());
    if (!best.deploymentRules().condition().isEmpty()) {
      sentences.add("It " + best.deploymentRules().condition() + ".");
    }
    adoption(best).ifPresent(sentences::add);
  }

  private void addHighestRate(Candidate option) {
    if (question.cores() != null && !option.isOnToken()) {
      Map.Entry<ServiceCall, Double> most = option.most().entrySet().iterator().next();
      String cores = Numbers.counted(question.cores(), "core");
      String rate = Numbers.significant(most.getValue());
      sentences.add(say("advice/highest-rate", cores, most.getKey().label(), rate));
    }
  }

  private void addTerm(SchemeRules rules) {
    Integer last = rules.disallowedAfter() == PolicyRule.NEVER ? null : rules.disallowedAfter();
    String policy = question.policy().name();
    sentences.add(
        say(
            "advice/allows",
            policy,
            last,
            year(rules.deprecatedAfter()),
            rules.condition(),
            rules.advice()));
  }

  private static String title(Candidate option) {
    return SchemeNames.title(option.scheme()) + " on " + option.servedBy();
  }

  private String need(Candidate option) {
    Cell amount = Cell.measured(option.cores().value());
    Cell range = Cell.range(option.cores().low(), option.cores().high());
    String bounds = amount.isKnown() && range.isKnown() ? range.text() : "";
    String rate = option.isOnToken() ? Numbers.significant(option.callsPerSecond(question)) : "";
    return say("advice/need", amount.text(), option.server(), bounds, rate);
  }
}
