package rsabench.cli.options;

import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import rsabench.cli.terminal.ProgressDisplay;
import rsabench.cli.terminal.Terminal;
import rsabench.measure.run.Progress;
import rsabench.output.document.Document;
import rsabench.output.document.Samples;
import rsabench.output.document.Section;
import rsabench.output.document.Texts;
import rsabench.output.folder.ReportFolder;
import rsabench.output.render.Format;
import rsabench.output.render.ReportFiles;
import rsabench.results.BadInputException;
import rsabench.study.papers.Reproduction;

/** The {@code --format} option, and where a command's document goes. */
public final class Output {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(
      names = "--format",
      completionCandidates = Choices.OfFormat.class,
      paramLabel = "FORMAT",
      description =
          "text, md, csv, json, latex or html; for report, samples too. The default is text without"
              + " its details.")
  void choose(Format chosen) {
    if (chosen == Format.SAMPLES && !spec.name().equals("report")) {
      throw new ParameterException(spec.commandLine(), say("cli/samples-of-report"));
    }
    format = chosen;
  }

  private @Nullable Format format;

  /** Prints the result on standard output, and its warnings on standard error too. */
  public void print(Document document) {
    print(document, null);
  }

  private void print(Document document, @Nullable Path folder) {
    PrintWriter out = spec.commandLine().getOut();
    // What a comment folds away includes its verdicts.
    if (format != null || document.opening() == Document.Opening.COMMENT) {
      Uncheck.run(
          () -> Objects.requireNonNullElse(format, Format.TEXT).print(document, out, this::tell));
    } else {
      out.print(Format.brief(document));
      if (document.sections().stream().anyMatch(Section::isDetail)) {
        String page = folder == null ? "" : folder.resolve(Format.HTML.fileName()).toString();
        out.print("\n" + Texts.visible(say("cli/details", page)) + "\n");
      }
    }
    if (out.checkError()) {
      throw new BadInputException(
          "Cannot write to standard output: the disk is full, or the pipe was closed.");
    }
    // On a terminal the text has just shown them.
    if ((format != null && format != Format.TEXT) || !Terminal.isAttached()) {
      document.warningTexts().forEach(warning -> tell("Warning: " + warning));
    }
  }

  /** Writes every format and the charts, in place of our earlier report. */
  public void save(Document document, Path folder) {
    write(document, Map.of(), folder);
    tellSaved(folder);
  }

  /** Prints a measured result, and saves it even if printing fails. */
  public void publish(Document document, Path folder) {
    publish(document, Map.of(), folder);
  }

  public void publishPapers(Reproduction papers, Path folder) {
    publish(papers.report(), claims(papers), folder);
  }

  /** Written first, so that a refusal prints no report. */
  public void showPapers(Reproduction papers, Path folder) {
    Document report = papers.report();
    write(report, claims(papers), folder);
    print(report, folder);
    tellSaved(folder);
  }

  private static Map<String, ReportFiles.Content> claims(Reproduction papers) {
    return Map.of(
        ReportFiles.CLAIMS,
        ReportFiles.csv(papers.claims()),
        ReportFiles.PUBLISHED,
        ReportFiles.csv(papers.published()));
  }

  private void publish(Document document, Map<String, ReportFiles.Content> further, Path folder) {
    try {
      print(document, folder);
    } finally {
      write(document, further, folder);
      tellSaved(folder);
    }
  }

  private void write(Document document, Map<String, ReportFiles.Content> further, Path folder) {
    try {
      Map<String, ReportFiles.Content> files =
          new LinkedHashMap<>(ReportFiles.of(document, this::tell));
      files.putAll(further);
      ReportFolder.open(folder)
          .replace(files)
          .ifPresent(kept -> tell(say("out-folder/kept", kept)));
    } catch (IOException e) {
      throw BadInputException.cannot("write to", folder, e);
    }
  }

  private void tellSaved(Path folder) {
    tell("Wrote " + folder.resolve(Format.HTML.fileName()) + ", and the other formats beside it.");
  }

  /** Prints a report on stored results, and saves it if a folder is given that harms no input. */
  public void show(@Nullable Path folder, Document document, List<Path> inputs) {
    if (format == Format.SAMPLES) {
      requireSamples(document.export().get().samples());
    }
    if (folder != null) {
      Destinations.requireHarmless(folder, inputs);
      save(document, folder);
    }
    print(document, folder);
  }

  /** Refuses a report with none, and names the cases that lack them. */
  private void requireSamples(Samples samples) {
    if (samples.headings().isEmpty()) {
      throw refusal("cli/no-samples");
    }
    if (!samples.lacking().isEmpty()) {
      tell(say("cli/some-samples", Texts.firstFew(samples.lacking(), "; ")));
    }
  }

  public Progress progress() {
    return new ProgressDisplay(spec.commandLine().getErr(), Terminal.isAttached());
  }

  public void tell(String message) {
    spec.commandLine().getErr().println(Texts.visible(message));
  }
}
