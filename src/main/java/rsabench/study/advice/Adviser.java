package rsabench.study.advice;

import static rsabench.catalog.Operation.KEYGEN;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.JAVA;
import static rsabench.catalog.Param.KEY;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Input;
import rsabench.analysis.stats.Interval;
import rsabench.catalog.Operation;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.scheme.Scheme;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Screening;
import rsabench.output.document.Document;
import rsabench.output.document.Numbers;
import rsabench.results.CaseId;
import rsabench.results.run.ResultSet;
import rsabench.study.policy.Use;
import rsabench.study.suites.Providers;
import rsabench.study.suites.Suites;

/** Answers a question from measured calls. */
public final class Adviser {
  /** What a run made for advice records in place of a suite. */
  public static final String NAME = "advise";

  /** The cases that a use's shortlist usually adds, for the forecast. */
  private static final int USUAL_SHORTLIST = 8;

  private static final int TURNS = 50;

  private final Question question;

  /** One for each JDK, today's first. */
  private final List<Costs> costs;

  private final CaseSet cases;

  private Adviser(Question question, List<Input> inputs) {
    this.question = question;
    List<String> jdks =
        inputs.stream().flatMap(each -> each.results().jdks().stream()).distinct().toList();
    this.costs =
        (jdks.isEmpty() ? List.of("") : jdks)
            .stream().map(jdk -> new Costs(question, inputs, jdk)).toList();
    this.cases = new CaseSet(costs.stream().flatMap(each -> each.cases.stream()).toList());
  }

  /** The cases that the answer needs: those of each scheme still in the running, and RSA-2048's. */
  public static Plan plan(Question question, List<String> jdks) {
    List<CaseId> ids = new ArrayList<>();
    List<String> providers =
        Providers.chosen(question.chosen().values(PROVIDER, Providers.usable()));
    for (Use use : question.uses()) {
      List<Scheme> schemes = new AllowedSchemes(question, use, List.of()).toMeasure();
      for (String provider : providers) {
        Consumer<Scheme> add =
            scheme ->
                question.calls(use).forEach(call -> ids.add(call.cases(scheme, provider).get(0)));
        Consumer<Scheme> addVerifying =
            scheme -> {
              if (use == Use.SIGNATURE) {
                ids.add(ServiceCall.VERIFY.cases(scheme, provider).get(0));
              }
            };
        question.current(use).ifPresent(add.andThen(addVerifying));
        for (Scheme scheme : schemes) {
          add.accept(use.rsa(AllowedSchemes.USUAL_BITS).get(0));
          add.andThen(addVerifying).accept(scheme);
          ids.add(ServiceCall.keyGeneration(scheme, provider));
        }
      }
    }
    return Suites.plan(ids.stream().distinct().toList(), question.chosen().key(), jdks);
  }

  /**
   * The calls of the load come first. Only the shortlist that they give is measured any further.
   */
  public static Screening screening(Question question) {
    return new Screening(
        id ->
            ServiceCall.timesAny(id)
                && question.rates().keySet().stream()
                    .anyMatch(call -> call.label().equals(id.method())),
        first -> {
          Set<CaseId> wanted = new HashSet<>();
          for (Recommendation each : new Adviser(question, List.of(Input.of(first))).advice()) {
            for (Candidate option : each.shortlist()) {
              boolean keys = each.isCurrent(option) || option.isSameAs(each.best());
              wanted.addAll(casesOf(option, each.use(), keys));
            }
          }
          return id -> wanted.contains(id.without(KEY.label()));
        },
        USUAL_SHORTLIST * question.uses().size());
  }

  private static List<CaseId> casesOf(Candidate option, Use use, boolean keys) {
    List<CaseId> ids = new ArrayList<>();
    if (keys) {
      ids.add(ServiceCall.keyGeneration(option.scheme(), option.provider()));
    }
    for (ServiceCall call : ServiceCall.values()) {
      if (call.use == use) {
        ids.add(call.cases(option.scheme(), option.provider()).get(0));
      }
    }
    ids.replaceAll(id -> option.jdk().isEmpty() ? id : id.with(JAVA.label(), option.jdk()));
    return ids;
  }

  /** Without an input, the answer is from the policy and the sizes alone. */
  public static Document answer(Question question, List<ResultSet> inputs, boolean measuredNow) {
    for (ResultSet input : inputs) {
      if (!measuredNow
          && input.measurements().stream().noneMatch(each -> ServiceCall.timesAny(each.id()))) {
        throw refusal("advice/no-single-calls", input.name());
      }
    }
    List<Input.Given> relevant =
        inputs.stream()
            .map(all -> new Input.Given(null, all.only(id -> isRelevant(question, id))))
            .toList();
    List<Input> sources = Input.labelled(relevant);
    return new AdviceReport(question, new Adviser(question, sources).advice(), sources, measuredNow)
        .document();
  }

  private List<Recommendation> advice() {
    return onSharedCores(question.uses().stream().map(this::recommend).toList());
  }

  private static boolean isRelevant(Question question, CaseId id) {
    return (Operation.of(id) == KEYGEN
            || Operation.of(id) == Operation.VERIFY
            || question.rates().keySet().stream()
                .anyMatch(call -> call.label().equals(id.method())))
        && (!question.chosen().names(PROVIDER)
            || Providers.chosen(question.chosen()).contains(PROVIDER.of(id)));
  }

  private Recommendation recommend(Use use) {
    AllowedSchemes allowed = new AllowedSchemes(question, use, measuredSizes());
    List<String> providers = cases.values(PROVIDER);
    List<Candidate> measured =
        allowed.kept.stream()
            .flatMap(scheme -> providers.stream().map(provider -> Map.entry(scheme, provider)))
            .toList()
            .parallelStream()
            .flatMap(
                each ->
                    costs.stream()
                        .flatMap(jdk -> jdk.of(use, each.getKey(), each.getValue(), true).stream()))
            .toList();
    // Today's choice is on the user's provider, or else on any that was measured.
    List<String> own = Providers.chosen(question.chosen().values(PROVIDER, List.of(Providers.JDK)));
    Optional<Candidate> current = Optional.empty();
    for (String provider : Stream.concat(own.stream(), providers.stream()).toList()) {
      if (current.isEmpty()) {
        current =
            question.current(use).flatMap(scheme -> costs.get(0).of(use, scheme, provider, false));
      }
    }
    List<Candidate> options = new ArrayList<>();
    List<Rejection> rejected = new ArrayList<>(allowed.rejected);
    measured.forEach(each -> tooSlow(each).ifPresentOrElse(rejected::add, () -> options.add(each)));
    rank(options, current);
    List<String> names = measured.stream().map(each -> each.scheme().keys().name()).toList();
    List<Scheme> lacking =
        allowed.toMeasure().stream().filter(each -> !names.contains(each.keys().name())).toList();
    return new Recommendation(use, current, options, rejected, lacking);
  }

  /** Signing and decrypting need keys of their own, but not cores of their own. */
  private List<Recommendation> onSharedCores(List<Recommendation> alone) {
    if (alone.size() < 2) {
      return alone;
    }
    Stream<Interval> others = alone.get(1).options().stream().map(each -> each.needed(question));
    Interval least =
        others.min(Comparator.comparingDouble(Interval::value)).orElse(Interval.exact(0));
    Recommendation second = beside(alone.get(1), beside(alone.get(0), least).needed(question));
    return List.of(beside(alone.get(0), second.needed(question)), second);
  }

  private Recommendation beside(Recommendation alone, Interval other) {
    List<Candidate> options = new ArrayList<>(alone.options());
    options.replaceAll(each -> each.beside(other));
    Optional<Candidate> current = alone.current().map(each -> each.beside(other));
    rank(options, current);
    return new Recommendation(alone.use(), current, options, alone.rejected(), alone.unmeasured());
  }

  private void rank(List<Candidate> options, Optional<Candidate> current) {
    Comparator<Candidate> byMerit =
        Comparator.comparing((Candidate each) -> each.fit(question).orElse(Candidate.Fit.YES))
            .thenComparing(each -> !each.deploymentRules().condition().isEmpty())
            .thenComparing(each -> !each.policyRules().isPlain(question.until()))
            .thenComparing(each -> !each.isOnToken());
    options.sort(byMerit.thenComparingDouble(each -> each.cores().value()));
    // Nobody should change for a gain that is not shown.
    for (int i = 0; current.isPresent() && i < options.size(); i++) {
      Candidate option = options.get(i);
      if (option.isSameAs(current.get())
          && byMerit.compare(option, options.get(0)) == 0
          && option.cores().low() <= options.get(0).cores().high()) {
        options.add(0, options.remove(i));
        return;
      }
    }
  }

  private List<Integer> measuredSizes() {
    return cases.stream()
        .map(CaseResult::id)
        .filter(ServiceCall::timesAny)
        .map(id -> ALGORITHM.isIn(id) ? ALGORITHM.of(id) : "RSA-" + BITS.of(id))
        .flatMap(name -> KeyKind.rsaBits(name).stream().boxed())
        .toList();
  }

  private Optional<Rejection> tooSlow(Candidate candidate) {
    double limit =
        question.p99() == null ? Double.POSITIVE_INFINITY : (double) question.p99().toNanos() / 1e9;
    Candidate.Latency p99 = candidate.worstP99();
    if (p99.seconds() <= limit) {
      return Optional.empty();
    }
    double idle =
        candidate.calls().values().stream()
            .mapToDouble(result -> result.seconds(summary -> summary.percentile(99)))
            .max()
            .orElseThrow();
    String millis = Numbers.significant(1e3 * p99.seconds());
    String servers = Numbers.counted(p99.servers(), candidate.server());
    String rate = p99.measured() ? Numbers.significant(p99.rate()) : "";
    String most = Numbers.significant(1e3 * limit);
    Rejection.Why why =
        alone -> say("advice/too-slow", alone, millis, servers, rate, most, idle < limit);
    double excess = p99.seconds() / limit;
    return Optional.of(
        new Rejection(candidate.scheme(), candidate, why, Rejection.Kind.LIMIT, excess));
  }

  /** With half the usual turns. An option's interval comes mostly from how much forks differ. */
  public static Plan briefly(Plan plan) {
    return plan.map(each -> ServiceCall.timesAny(each.id()) ? each.withTurns(TURNS) : each);
  }
}
