package rsabench.cli;

import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.results.BadInputException.refusal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import rsabench.cli.options.Choices;
import rsabench.cli.options.Destinations;
import rsabench.cli.options.DurationConverter;
import rsabench.cli.options.ForkOptions;
import rsabench.cli.options.HelpOption;
import rsabench.cli.options.Output;
import rsabench.cli.options.ProviderOptions;
import rsabench.measure.load.LoadRun;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Selection;
import rsabench.measure.process.Git;
import rsabench.output.document.Numbers;
import rsabench.results.BadInputException;
import rsabench.results.run.Request;
import rsabench.results.run.RunKind;
import rsabench.study.LoadExperiment;
import rsabench.study.SetUp;
import rsabench.study.load.LoadCases;

/** Measures capacity, and latency under load. */
@Command(
    name = LoadRun.NAME,
    description = "Find the most calls a second, and the latency at rising rates.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar benchmarks.jar load --algorithm RS256 --bits 2048,3072 --threads 4",
      "  java -jar benchmarks.jar load --algorithm ES256 --provider BC --rate 2000"
    })
final class LoadCommand implements Callable<Integer> {
  private static final double MOST_RATE = 1e12;
  private static final Duration STEP = Duration.ofSeconds(8);
  private static final Duration ONLY_STEP = Duration.ofSeconds(30);

  @Option(
      names = "--algorithm",
      paramLabel = "NAME",
      split = ",",
      description =
          "JOSE names such as RS256 (default), PS256, ES256 and EdDSA, or any scheme that run"
              + " takes.")
  List<String> algorithms = new ArrayList<>();

  @Option(
      names = "--bits",
      paramLabel = "N",
      split = ",",
      description = "RSA key sizes (default: 2048).")
  List<String> bits = new ArrayList<>();

  @Option(
      names = "--provider",
      completionCandidates = Choices.OfProvider.class,
      paramLabel = "NAME",
      split = ",",
      description = "Providers, or all (default: SunRsaSign, or the token).")
  List<String> providers = new ArrayList<>();

  @Option(
      names = "--operation",
      paramLabel = "NAME",
      description =
          "sign, verify, decrypt or encrypt (default: sign, or decrypt for a key exchange).")
  @Nullable String operation;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads that make calls (default: one for each core).")
  int threads = Math.min(LoadRun.MOST_THREADS, Runtime.getRuntime().availableProcessors());

  @Option(
      names = "--rate",
      paramLabel = "N",
      description = "Try this many calls a second, in place of rising rates.")
  @Nullable Double rate;

  @Option(
      names = "--duration",
      paramLabel = "TIME",
      converter = DurationConverter.class,
      description = "How long each rate is offered (default: 8s, or 30s with --rate).")
  @Nullable Duration duration;

  @Option(names = "--digest", paramLabel = "NAME", description = "Another hash, such as SHA-384.")
  List<String> digests = new ArrayList<>();

  @Mixin ProviderOptions own = new ProviderOptions();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run's folder (default: results/<UTC time>).")
  @Nullable Path out;

  @Option(names = "--dry-run", description = "Print the cases and the time, and measure nothing.")
  boolean dryRun;

  @Mixin ForkOptions forks = new ForkOptions();
  @Mixin Output output = new Output();
  @Mixin HelpOption help = new HelpOption();
  @ParentCommand RootCommand root;

  @Override
  public Integer call() {
    Duration step = duration != null ? duration : rate == null ? STEP : ONLY_STEP;
    if (threads < 1 || threads > LoadRun.MOST_THREADS) {
      throw new BadInputException(
          "--threads takes 1 to " + LoadRun.MOST_THREADS + ", not " + threads + ".");
    }
    if (step.toSeconds() < 1 || step.compareTo(Duration.ofHours(1)) > 0) {
      throw new BadInputException("--duration takes 1s to 1h.");
    }
    if (rate != null && !(rate * (double) step.toSeconds() >= 1 && rate <= MOST_RATE)) {
      throw refusal("cli/bad-rate", Numbers.exact(MOST_RATE), rate);
    }
    return own.opened(own.completed(providers), opened -> measure(opened, step));
  }

  private int measure(ProviderOptions.Opened opened, Duration step) {
    Measuring measuring = new Measuring(root.processes, output, forks);
    SetUp setUp = measuring.setUp(opened, List.of());
    Map<String, List<String>> params =
        new HashMap<>(
            Map.of(
                ALGORITHM.label(),
                algorithms,
                BITS.label(),
                bits,
                PROVIDER.label(),
                own.completed(providers),
                DIGEST.label(),
                digests));
    params.values().removeIf(List::isEmpty);
    Request request =
        setUp.completed(
            new Request(List.of(LoadRun.NAME), params, null, LoadRun.NAME, forks.seed, false)
                .as(RunKind.LOAD)
                .from(Git.origin(null)));
    Plan plan = LoadCases.plan(Selection.of(request), operation);
    return measuring.execute(
        new LoadExperiment(request, new LoadRun(plan, threads, rate, step, forks.seed), setUp),
        dryRun,
        () -> Destinations.freeRunFolder(out, request),
        output::publish);
  }
}
