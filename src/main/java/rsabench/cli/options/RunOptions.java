package rsabench.cli.options;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import rsabench.measure.plan.Profile;
import rsabench.results.BadInputException;
import rsabench.results.run.Request;

/** The options of every command that measures a plan. */
public final class RunOptions {
  private static final List<String> NAMES =
      List.of("--profile", "--dry-run", "--seed", "--timeout");

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(
      names = "--profile",
      completionCandidates = Choices.OfProfile.class,
      paramLabel = "NAME",
      description = "How long to measure: quick, standard or thorough (default: ${DEFAULT-VALUE}).")
  String profile;

  @Option(
      names = "--dry-run",
      description = "Print the plan and its duration, and measure nothing.")
  public boolean dryRun;

  @Mixin public ForkOptions forks = new ForkOptions();

  public RunOptions(Profile usual) {
    profile = usual.label();
  }

  public Request request(
      List<String> asked,
      Map<String, List<String>> params,
      @Nullable String only,
      boolean resources) {
    return new Request(asked, params, only, Profile.named(profile).label(), forks.seed, resources);
  }

  public void requireUnused() {
    if (NAMES.stream().anyMatch(spec.commandLine().getParseResult()::hasMatchedOption)) {
      throw new BadInputException(
          "--from measures nothing, so it takes none of " + String.join(", ", NAMES) + ".");
    }
  }
}
