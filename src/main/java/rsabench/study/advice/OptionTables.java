package rsabench.study.advice;

import static java.util.Objects.requireNonNull;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.text.Sentences.say;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

/** The options for one use, as tables and a chart. */
record OptionTables(Question question, Recommendation advised) {
  Section section() {
    boolean known =
        advised.rows().stream()
            .anyMatch(each -> each.keys().filter(CaseResult::hasKnownKeys).isPresent());
    return Section.of(
        "Options for "
            + advised.use().phrase
            + (advised.current().isPresent() ? ": today's, then the best first" : ", best first"),
        againstCurrent(),
        capacity(),
        fit(),
        remarks(),
        chart(),
        latency(),
        confirmation(),
        sizes(),
        Note.of(Optional.of("For RSA: " + say("report/known-keys", "")).filter(unused -> known)));
  }

  private List<Table> capacity() {
    return table("Capacity")
        .count("Security", "bits", each -> each.scheme().keys().securityBits())
        .text("Status in " + question.until(), each -> each.standing().status(question.until()))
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

  private List<Table> againstCurrent() {
    return advised.current().stream()
        .flatMap(
            current ->
                table("Against today's choice")
                    .measured("Times the " + servers(), "", each -> each.costOver(current))
                    .measured(
                        advised.use() == Use.SIGNATURE
                            ? "Times the signature's size"
                            : "Times the bytes on the wire",
                        "",
                        each -> each.sizeOver(current))
                    .text("Last year allowed", each -> lastYear(each) + moreYears(each, current))
                    .buildKnown()
                    .stream())
        .toList();
  }

  private static String lastYear(Candidate option) {
    int year = option.standing().disallowedAfter();
    return year == PolicyRule.NEVER
        ? "none set"
        : year == PolicyRule.ALWAYS ? "not allowed" : Integer.toString(year);
  }

  private static String moreYears(Candidate option, Candidate current) {
    int[] years = {option.standing().disallowedAfter(), current.standing().disallowedAfter()};
    return years[0] == years[1]
            || Arrays.stream(years)
                .anyMatch(year -> year == PolicyRule.NEVER || year == PolicyRule.ALWAYS)
        ? ""
        : String.format(Locale.ROOT, " (%+d)", years[0] - years[1]);
  }

  private List<Table> fit() {
    return table(
            "On your "
                + question.cores()
                + " cores: whether the load fits, and the highest rate if the cores did only one"
                + " kind of call")
        .text(
            "Fits",
            each -> each.fit(question).map(Candidate.Fit::label).orElse(Cell.UNKNOWN.text()))
        .each(
            question.calls(advised.use()),
            (table, call) ->
                table.measured(
                    "Highest rate to " + call.label(),
                    "per s",
                    each -> requireNonNull(each.most().get(call))))
        .buildKnown();
  }

  private List<Table> remarks() {
    Function<Candidate, String> remark =
        each ->
            Stream.of(each.standing(), each.deployment())
                .map(Policy.Standing::condition)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("; "));
    List<Candidate> rows =
        Lists.grouped(advised.rows(), each -> each.scheme().title()).stream()
            .map(same -> same.get(0))
            .filter(each -> !remark.apply(each).isEmpty())
            .toList();
    return TableBuilder.of(
            "Conditions on using a scheme; the section on the rules applied has their sources",
            rows)
        .text("Scheme", each -> SchemeNames.title(each.scheme()))
        .text("Condition", remark)
        .buildIfAny();
  }

  private List<Table> latency() {
    TableBuilder<Candidate> table =
        table(
            "Latency: the median of a call that does not have to wait, and the 99th percentile"
                + " (p99) under your load");
    for (ServiceCall call : question.calls(advised.use())) {
      Function<Candidate, Candidate.Latency> p99 = each -> requireNonNull(each.p99().get(call));
      table
          .measured(
              "Median " + call.label(),
              "ms",
              each -> 1e3 * requireNonNull(each.calls().get(call)).value(MEDIAN))
          .measured("p99 " + call.label(), "ms", each -> 1e3 * p99.apply(each).seconds())
          .text("Where that p99 comes from", each -> basis(p99.apply(each), each.server()));
    }
    return table.buildKnown();
  }

  private static String basis(Candidate.Latency p99, String server) {
    return p99.measured()
        ? "measured at "
            + Numbers.significant(p99.rate())
            + " a second on "
            + Numbers.counted(p99.servers(), "thread")
        : "a lower bound, modelled on " + Numbers.counted(p99.servers(), server);
  }

  private List<Note> confirmation() {
    return advised.options().stream()
        .limit(1)
        .filter(best -> !best.slowest().getValue().measured())
        .map(
            best ->
                new Note(
                    "p99 is the time within which 99 calls in 100 end. A lower bound comes from a"
                        + " model of a quiet machine, and the real p99 can be several times as"
                        + " long. To measure it for the advised option, run this and give its"
                        + " folder as another --from: "
                        + best.loadCommand()))
        .toList();
  }

  private List<Table> sizes() {
    boolean signs = advised.use() == Use.SIGNATURE;
    return table("Sizes, and the time to make a key")
        .count("Public key", "bytes", each -> each.scheme().keys().publicKeyBytes())
        .count(signs ? "Signature" : "On the wire", "bytes", each -> each.scheme().outputBytes())
        .count("In a JWT", "characters", Candidate::jwtCharacters)
        .onlyIf(signs)
        .measured(
            "Median time to make a key",
            "ms",
            Candidate::keys,
            keys -> 1e3 * keys.seconds(Summary::median))
        .measured(
            "Longest time to make a key",
            "ms",
            Candidate::keys,
            keys -> 1e3 * keys.seconds(Summary::max))
        .numbers(
            "Keys timed",
            "",
            each -> Cell.count(each.keys().map(result -> result.summary().n()).orElse(null)))
        .buildKnown();
  }

  private TableBuilder<Candidate> table(String title) {
    return TableBuilder.of(title, advised.rows())
        .text(
            "Scheme",
            each -> SchemeNames.title(each.scheme()) + (advised.isCurrent(each) ? ", today" : ""))
        .text("Provider", Candidate::servedBy);
  }

  private String servers() {
    return advised.rows().stream()
        .map(each -> each.server() + "s")
        .distinct()
        .collect(Collectors.joining(" or "));
  }

  private List<Figure> chart() {
    ToIntFunction<Candidate> security = each -> each.scheme().keys().securityBits();
    List<Candidate> cheapest =
        Lists.grouped(advised.rows(), each -> each.scheme().keys().name()).stream()
            .map(
                same ->
                    Collections.min(same, Comparator.comparingDouble(each -> each.cores().value())))
            .sorted(Comparator.comparingInt(security))
            .toList();
    return ChartBuilder.curves(
            cheapest,
            each -> each.scheme().keys().family(),
            "Security against a classical computer (bits)",
            security,
            "Capacity needed (" + servers() + ")",
            Candidate::cores)
        .build(
            "Security against cost: " + advised.use().phrase,
            "Each option is shown with its cheapest provider and padding.");
  }
}
