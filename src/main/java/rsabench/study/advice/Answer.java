package rsabench.study.advice;

import static rsabench.study.policy.PolicyRule.year;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rsabench.crypto.scheme.SchemeNames;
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

  /** At most 25 words: what to use, and what it needs. */
  static String headline(Question question, List<Recommendation> advice) {
    for (Recommendation each : advice) {
      if (each.options().isEmpty()) {
        return say("advice/no-advice", each.use().phrase, !each.unmeasured().isEmpty());
      }
    }
    if (advice.size() == 1) {
      return new Answer(question).choice(advice.get(0));
    }
    double cores = advice.get(0).needed(question).plus(advice.get(1).needed(question)).value();
    boolean token = advice.stream().anyMatch(each -> each.best().isOnToken());
    return say(
        "advice/use-both",
        SchemeNames.title(advice.get(0).best().scheme()),
        SchemeNames.title(advice.get(1).best().scheme()),
        token ? "" : Numbers.significant(cores),
        new Answer(question).machines(advice.get(0).best()));
  }

  /** What follows the headline, for one use. */
  static List<String> details(Question question, Recommendation advised) {
    Answer answer = new Answer(question);
    answer.addAdvice(advised);
    advised
        .current()
        .filter(today -> advised.options().isEmpty() || !advised.isCurrent(advised.best()))
        .ifPresent(today -> answer.addToday(today, advised));
    return answer.sentences;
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
      advised
          .nearestMiss()
          .ifPresent(
              miss -> sentences.add(say("advice/nearest", miss.title(), miss.why().text(false))));
    }
  }

  private String choice(Recommendation advised) {
    Candidate best = advised.best();
    Integer machines = question.uses().size() > 1 ? null : machines(best);
    return advised.isCurrent(best)
        ? say("advice/keep", title(best), need(best), machines)
        : say(
            "advice/use",
            advised.use().phrase,
            advised.rulesOutRsa(),
            title(best),
            need(best),
            machines);
  }

  /** Worth a word only where one is not enough. */
  private @Nullable Integer machines(Candidate option) {
    Integer instances = option.instances(question);
    return instances != null && instances > 1 ? instances : null;
  }

  private void addChoice(Recommendation advised, String use) {
    Candidate best = advised.best();
    if (question.uses().size() > 1) {
      sentences.add(choice(advised));
    }
    Optional<Candidate> today = advised.current().filter(unused -> !advised.isCurrent(best));
    today
        .map(best::costOver)
        .filter(Double::isFinite)
        .ifPresent(cost -> sentences.add(say("advice/cost", Numbers.significant(cost))));
    today
        .map(best::verifyOver)
        .filter(Double::isFinite)
        .ifPresent(cost -> sentences.add(say("advice/verifying", Numbers.significant(cost))));
    addTerm(best.policyRules());
    if (!best.deploymentRules().condition().isEmpty()) {
      sentences.add("It " + best.deploymentRules().condition() + ".");
    }
    if (advised.isCurrent(best)) {
      sentences.add(say("advice/none-better", use));
    } else {
      adoption(best).ifPresent(sentences::add);
    }
    addHighestRate(best);
    best.fit(question)
        .filter(fit -> fit != Candidate.Fit.YES)
        .ifPresent(fit -> sentences.add(say("advice/too-dear", fit == Candidate.Fit.NO)));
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
    String rate = option.isOnToken() ? Numbers.significant(option.callsPerSecond(question)) : "";
    return say("advice/need", Numbers.significant(option.cores().value()), option.server(), rate);
  }
}
