package rsabench.study.advice;

import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.text.Sentences.say;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.output.document.Cell;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.study.policy.PolicyRule;
import rsabench.study.policy.Use;
import rsabench.study.suites.SchemeHues;

/** The options for one use, as tables and a chart. */
record OptionTables(Question question, Recommendation advised) {
  Section section() {
    boolean known =
        advised.rows().stream()
            .anyMatch(each -> each.keys().filter(CaseResult::hasKnownKeys).isPresent());
    return Section.of(
        say("advice/options", advised.use().phrase, advised.current().isPresent()),
        advised.current().map(this::againstCurrent).orElse(List.of()),
        capacity(),
        fit(),
        conditions(),
        chart(),
        latency(),
        confirmation(),
        sizes(),
        known ? List.of(new Note("For RSA: " + say("report/known-keys", ""))) : List.of());
  }

  private List<Table> capacity() {
    return table("Capacity")
        .count("Security", "bits", each -> each.scheme().keys().securityBits())
        .text("Status in " + question.until(), each -> each.policyRules().status(question.until()))
        .text("Last year allowed", OptionTables::lastYear)
        .interval("Cores needed", each -> each.isOnToken() ? Interval.UNKNOWN : each.cores())
        .interval("Sessions needed", each -> each.isOnToken() ? each.cores() : Interval.UNKNOWN)
        .measured(
            "Calls for each session",
            "per s",
            each -> each.isOnToken() ? each.callsPerSecond(question) : Double.NaN)
        .measured("Times the cost of RSA-2048 on that provider", "", Candidate::againstUsual)
        .buildKnown();
  }

  private List<Table> againstCurrent(Candidate current) {
    String size = advised.use() == Use.SIGNATURE ? "signature's size" : "bytes on the wire";
    return table("Against today's choice")
        .measured("Times the " + servers(), "", each -> each.costOver(current))
        .measured("Times the time to verify", "", each -> each.verifyOver(current))
        .measured("Times the " + size, "", each -> each.sizeOver(current))
        .text("Last year allowed", each -> lastYear(each) + moreYears(each, current))
        .buildKnown();
  }

  static String lastYear(Candidate option) {
    int year = option.policyRules().disallowedAfter();
    return year == PolicyRule.NEVER
        ? "none set"
        : year == PolicyRule.ALWAYS ? "not allowed" : Integer.toString(year);
  }

  private static String moreYears(Candidate option, Candidate current) {
    Integer own = PolicyRule.year(option.policyRules().disallowedAfter());
    Integer today = PolicyRule.year(current.policyRules().disallowedAfter());
    return own == null || today == null || own.equals(today)
        ? ""
        : String.format(Locale.ROOT, " (%+d)", own - today);
  }

  private List<Table> fit() {
    TableBuilder<Candidate> table = table(say("advice/fit", question.cores()));
    table.text(
        "Fits", each -> each.fit(question).map(Candidate.Fit::label).orElse(Cell.UNKNOWN.text()));
    table.numbers("Machines needed", "", each -> Cell.count(each.instances(question)));
    for (ServiceCall call : question.calls(advised.use())) {
      table.measured("Highest rate to " + call.label(), "per s", each -> each.most(call));
    }
    return table.buildKnown();
  }

  private List<Table> conditions() {
    List<Candidate> rows =
        Lists.grouped(advised.rows(), each -> each.scheme().title()).stream()
            .map(same -> same.get(0))
            .filter(each -> !condition(each).isEmpty())
            .toList();
    return TableBuilder.of(say("advice/conditions"), rows)
        .text("Scheme", each -> SchemeNames.title(each.scheme()))
        .text("Condition", OptionTables::condition)
        .buildIfAny();
  }

  private static String condition(Candidate option) {
    String policy = option.policyRules().condition();
    String deployment = option.deploymentRules().condition();
    return policy + (policy.isEmpty() || deployment.isEmpty() ? "" : "; ") + deployment;
  }

  private List<Table> latency() {
    TableBuilder<Candidate> table = table(say("advice/latency"));
    for (ServiceCall call : question.calls(advised.use())) {
      table
          .measured("Median " + call.label(), "ms", each -> 1e3 * each.times(call).value(MEDIAN))
          .measured("p99 " + call.label(), "ms", each -> 1e3 * each.p99(call).seconds())
          .text("Where that p99 comes from", each -> basis(each.p99(call), each.server()));
    }
    return table.buildKnown();
  }

  private static String basis(Candidate.Latency p99, String server) {
    String rate = p99.measured() ? Numbers.significant(p99.rate()) : "";
    String servers = Numbers.counted(p99.servers(), p99.measured() ? "thread" : server);
    return say("advice/p99-basis", rate, servers);
  }

  private List<Note> confirmation() {
    return advised.hasModelledP99()
        ? List.of(new Note(say("advice/confirm", advised.best().loadCommand())))
        : List.of();
  }

  private List<Table> sizes() {
    boolean signs = advised.use() == Use.SIGNATURE;
    return table("Sizes, and the time to make a key")
        .count("Public key", "bytes", each -> each.scheme().keys().publicKeyBytes())
        .count(signs ? "Signature" : "On the wire", "bytes", each -> each.scheme().outputBytes())
        .count("In a JWT", "characters", Candidate::jwtCharacters)
        .onlyIf(signs)
        .measured("Median time to make a key", "ms", each -> keyMillis(each, Summary::median))
        .measured("Longest time to make a key", "ms", each -> keyMillis(each, Summary::max))
        .numbers(
            "Keys timed",
            "",
            each -> Cell.count(each.keys().map(result -> result.summary().n()).orElse(null)))
        .buildKnown();
  }

  private static double keyMillis(Candidate option, ToDoubleFunction<Summary> statistic) {
    return option.keys().map(keys -> 1e3 * keys.seconds(statistic)).orElse(Double.NaN);
  }

  private TableBuilder<Candidate> table(String title) {
    return table(title, advised.rows());
  }

  TableBuilder<Candidate> table(String title, List<Candidate> rows) {
    return TableBuilder.of(title, rows)
        .text(
            "Scheme",
            each -> SchemeNames.title(each.scheme()) + (advised.isCurrent(each) ? ", today" : ""))
        .text("Provider", Candidate::servedBy);
  }

  private String servers() {
    return Candidate.servers(advised.rows().stream());
  }

  private List<Figure> chart() {
    ToIntFunction<Candidate> security = each -> each.scheme().keys().securityBits();
    Comparator<Candidate> byCost = Comparator.comparingDouble(each -> each.cores().value());
    List<Candidate> cheapest =
        Lists.grouped(advised.rows(), each -> each.scheme().keys().name()).stream()
            .map(same -> Collections.min(same, byCost))
            .sorted(Comparator.comparingInt(security))
            .toList();
    return ChartBuilder.curves(
            cheapest,
            each -> each.scheme().keys().family(),
            "Security against a classical computer (bits)",
            security,
            "Capacity needed (" + servers() + ")",
            Candidate::cores)
        .inHues(SchemeHues::of)
        .build(
            "Security against cost: " + advised.use().phrase,
            "Each option is shown with its cheapest provider and padding.");
  }
}
