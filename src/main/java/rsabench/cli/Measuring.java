package rsabench.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import rsabench.cli.options.ForkOptions;
import rsabench.cli.options.Output;
import rsabench.cli.options.ProviderOptions;
import rsabench.measure.Processes;
import rsabench.measure.jmh.Jdk;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.Experiment;
import rsabench.measure.run.Run;
import rsabench.study.SetUp;

/** What the commands that measure have in common. */
record Measuring(Processes processes, Output output, ForkOptions forks) {
  SetUp setUp(ProviderOptions.Opened own, List<Path> javas) {
    return new SetUp(
        processes,
        own.on(JvmSpec.current()),
        Jdk.at(javas, processes::contents),
        own.credentials().key(),
        own.jars().jars(),
        forks.timeout);
  }

  /** Prints the plan of a dry run, or else measures and publishes. Returns the exit code. */
  <R> int execute(
      Experiment<R> experiment,
      boolean dryRun,
      Supplier<Path> folder,
      BiConsumer<R, Path> publish) {
    if (dryRun) {
      output.print(experiment.plan());
      return ExitCode.OK;
    }
    try (Run run = new Run(folder.get(), output.progress())) {
      return published(run.start(experiment), publish);
    }
  }

  static <R> int published(Run.Finished<R> run, BiConsumer<R, Path> publish) {
    publish.accept(run.report(), run.folder());
    return run.failed() ? ExitCode.FAILED : ExitCode.OK;
  }
}
