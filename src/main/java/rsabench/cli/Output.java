package rsabench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import rsabench.document.Document;
import rsabench.document.Texts;
import rsabench.render.Format;
import rsabench.render.ReportFolder;
import rsabench.results.BadInputException;

/** The {@code --format} option, and where a command's document goes. */
final class Output {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(
      names = "--format",
      completionCandidates = Choices.OfFormat.class,
      paramLabel = "FORMAT",
      description = "text (default), md, csv, json, latex or html.")
  Format format = Format.TEXT;

  /** Prints the result on standard output, and its warnings on standard error too. */
  void print(Document document) {
    PrintWriter out = spec.commandLine().getOut();
    try {
      format.print(document, out, this::tell);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (out.checkError()) {
      throw new BadInputException(
          "Cannot write to standard output: the disk is full, or the pipe was closed.");
    }
    // On a terminal the text has just shown them.
    if (format != Format.TEXT || !Terminal.isAttached()) {
      document.warningTexts().forEach(warning -> tell("Warning: " + warning));
    }
  }

  /** Writes every format and the charts. */
  void save(Document document, Path folder) {
    try {
      ReportFolder.write(document, folder, this::tell);
    } catch (IOException e) {
      throw BadInputException.cannot("write to", folder, e);
    }
    tell("Wrote " + folder.resolve(Format.HTML.fileName()) + ", and the other formats beside it.");
  }

  /** Prints a measured result, and saves it even if printing fails. */
  void publish(Document document, Path folder) {
    try {
      print(document);
    } finally {
      save(document, folder);
    }
  }

  /** Prints a report on stored results, and saves it if a folder is given that harms no input. */
  void show(@Nullable Path folder, Document document, List<Path> inputs) {
    if (folder != null) {
      Destinations.requireHarmless(folder, inputs);
      save(document, folder);
    }
    print(document);
  }

  void saveCsv(Document document, Path file) {
    try (Writer out = Files.newBufferedWriter(file)) {
      Format.CSV.print(document, out, this::tell);
    } catch (IOException e) {
      throw BadInputException.cannot("write to", file, e);
    }
  }

  /** As text, on standard error. */
  void tell(Document document) {
    try {
      Format.TEXT.print(document, spec.commandLine().getErr(), this::tell);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void tell(String message) {
    spec.commandLine().getErr().println(Texts.visible(message));
  }
}
