package rsabench.study.advice;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import rsabench.analysis.cases.TableBuilder;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.output.document.Numbers;
import rsabench.study.suites.Providers;

/** The sentences that advice opens with. */
record Answer(Question question, List<Recommendation> advice) {
  String text() {
    String advised =
        advice.stream().map(this::clause).map(Answer::capitalised).collect(Collectors.joining(" "));
    return advice.stream()
            .flatMap(each -> each.current().stream())
            .map(each -> today(each) + " ")
            .collect(Collectors.joining())
        + advised;
  }

  private String today(Candidate current) {
    int last = current.standing().disallowedAfter();
    return "Today's "
        + needs(current, "")
        + ". The policy "
        + (current.standing().allows(question.until())
            ? term(current.standing())
            : question.policy().name()
                + (last == PolicyRule.ALWAYS
                    ? " does not allow it"
                    : " does not allow it after " + last))
        + ".";
  }

  private String clause(Recommendation advised) {
    String use = advised.use().phrase;
    String noRsa = advised.rulesOutRsa() ? "no RSA size qualifies for " + use : "";
    if (!advised.options().isEmpty()) {
      return choice(advised, noRsa);
    }
    if (!advised.unmeasured().isEmpty()) {
      return (noRsa.isEmpty() ? "nothing measured qualifies for " + use : noRsa)
          + ", and the data lacks what "
          + question.policy().name()
          + " allows: "
          + advised.unmeasuredNames();
    }
    return "nothing qualifies for "
        + use
        + advised
            .nearestMiss()
            .map(
                miss ->
                    ", and the nearest miss is "
                        + miss.title()
                        + " ("
                        + miss.reason().substring(0, 1).toLowerCase(Locale.ROOT)
                        + miss.reason().substring(1)
                        + ")")
            .orElse("");
  }

  private String choice(Recommendation advised, String noRsa) {
    Candidate best = advised.options().get(0);
    String use = advised.use().phrase;
    if (advised.isCurrent(best)) {
      return "for "
          + use
          + " no measured option is clearly better"
          + (isTooDear(best) ? ", so add cores" : ", so keep it");
    }
    String lead = noRsa.isEmpty() ? "for " + use + " use " : noRsa + ", so use ";
    return (isTooDear(best)
            ? "no option for " + use + " fits your cores, so add some and use "
            : lead)
        + needs(best, ", which")
        + advised
            .current()
            .map(best::costOver)
            .filter(Double::isFinite)
            .map(
                cost ->
                    ". It costs " + Numbers.significant(cost) + " times as much as today's choice")
            .orElse("")
        + ". The policy "
        + term(best.standing())
        + (best.deployment().condition().isEmpty() ? "" : ". It " + best.deployment().condition())
        + Providers.adoption(best.provider())
            .map(step -> ". " + best.provider() + " needs " + step)
            .orElse("");
  }

  private boolean isTooDear(Candidate option) {
    return option.fit(question).equals(Optional.of(Candidate.Fit.NO));
  }

  private String needs(Candidate option, String link) {
    String start =
        SchemeNames.title(option.scheme())
            + " on "
            + option.servedBy()
            + link
            + " needs "
            + TableBuilder.cell(option.cores())
                .text()
                .replaceFirst("^\\S+", "$0 " + option.server() + "s");
    if (option.isOnToken()) {
      return start
          + " of "
          + Numbers.significant(option.callsPerSecond(question))
          + " calls a second each";
    }
    Map.Entry<ServiceCall, Double> most = option.most().entrySet().iterator().next();
    return option.fit(question).isEmpty()
        ? start
        : start
            + ". Your "
            + Numbers.counted(requireNonNull(question.cores()), "core")
            + " can "
            + most.getKey().label()
            + " at most "
            + Numbers.significant(most.getValue())
            + " times a second";
  }

  private String term(Policy.Standing standing) {
    int last = standing.disallowedAfter();
    return question.policy().name()
        + (last == PolicyRule.NEVER
            ? " allows it with no end date"
            : " allows it until the end of " + last)
        + (standing.deprecatedAfter() == PolicyRule.NEVER
            ? ""
            : ", and deprecates it after " + standing.deprecatedAfter())
        + (standing.condition().isEmpty() ? "" : ", " + standing.condition());
  }

  private static String capitalised(String sentence) {
    return sentence.substring(0, 1).toUpperCase(Locale.ROOT) + sentence.substring(1) + ".";
  }
}
