package rsabench.cli;

import static rsabench.results.BadInputException.refusal;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.RatioReference;
import rsabench.cli.options.HelpOption;
import rsabench.cli.options.Output;
import rsabench.cli.options.ReadingOptions;
import rsabench.output.document.Document;
import rsabench.results.BadInputException;
import rsabench.results.run.ResultSet;
import rsabench.results.secrets.Masking;
import rsabench.results.store.ResultFiles;
import rsabench.study.load.LoadReport;
import rsabench.study.suites.Reports;

/** Turns stored results into tables and charts. */
@Command(
    name = "report",
    description = "Turn results into tables and charts: ours, any JMH suite's, or openssl speed's.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar benchmarks.jar report results/reference/rsa --format md",
      "  java -jar benchmarks.jar report old=a.json new=b.json --out page"
    })
final class ReportCommand implements Runnable {
  @Parameters(
      paramLabel = "[LABEL=]INPUT",
      arity = "1..*",
      description =
          "A run's folder; JMH's JSON, CSV, table or log; the output of openssl speed or bssl"
              + " speed; or a folder or zip of those. Several inputs are shown side by side.")
  List<String> inputs = new ArrayList<>();

  @Option(
      names = "--baseline",
      paramLabel = "NAME=VALUE",
      description =
          "The case that the others are compared with: a parameter's value such as bits=2048, or"
              + " input=LABEL, benchmark=METHOD or threads=N.")
  @Nullable String baseline;

  @Mixin ReadingOptions reading = new ReadingOptions();
  @Mixin Output output = new Output();
  @Mixin HelpOption help = new HelpOption();

  @Override
  public void run() {
    RatioReference asked = baseline == null ? null : RatioReference.parse(baseline);
    List<Input.Given> raw = inputs.stream().map(this::read).toList();
    Masking masking = Masking.of(raw.stream().map(Input.Given::results).toList());
    List<Input.Given> given =
        raw.stream()
            .map(each -> new Input.Given(each.label(), masking.apply(each.results())))
            .toList();
    RatioReference chosen =
        asked == null
            ? null
            : new RatioReference(asked.name(), masking.chosen(asked.name(), asked.value()));
    if (reading.names.regex() != null
        && given.stream().allMatch(input -> input.results().measurements().isEmpty())) {
      throw refusal("cli/only-matches-nothing", reading.names.regex());
    }
    boolean load = given.stream().anyMatch(input -> input.results().isLoad());
    if (load && (given.size() > 1 || chosen != null)) {
      throw new BadInputException(
          "A load run is reported alone, with no other input and no --baseline.");
    }
    Document document =
        load
            ? LoadReport.of(Input.labelled(given).get(0))
            : Reports.of(Input.labelled(given), chosen);

    output.show(
        reading.out,
        document,
        given.stream().map(input -> Path.of(input.results().name())).toList());
  }

  private Input.Given read(String input) {
    int equals = input.indexOf('=');
    // A file's own name may hold an equals sign.
    boolean labelled = equals > 0 && !new File(input).exists();
    ResultSet results = ResultFiles.read(labelled ? input.substring(equals + 1) : input);
    return new Input.Given(
        labelled ? input.substring(0, equals) : null, results.only(reading.wanted()));
  }
}
