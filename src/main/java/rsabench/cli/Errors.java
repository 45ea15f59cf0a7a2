package rsabench.cli;

import static rsabench.text.Sentences.say;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.ProviderNotFoundException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import rsabench.measure.process.JavaModules;
import rsabench.output.document.Texts;
import rsabench.results.BadInputException;
import rsabench.results.secrets.Secrets;
import rsabench.study.papers.Papers;

/** Turns whatever goes wrong into a sentence or two and an exit code. */
final class Errors {
  static final String VERBOSE = "--verbose";
  private static final Set<String> ROOT_WORDS = Set.of("help", "version");

  private Errors() {}

  static int handled(Supplier<CommandLine> parser, List<String> line, PrintWriter err) {
    boolean verbose = line.contains(VERBOSE);
    try {
      FileNames.requireWhole(line);
      return parser
          .get()
          .setParameterExceptionHandler((e, unused) -> usage(e, err))
          .setExecutionExceptionHandler((e, command, parsed) -> failure(e, verbose, err))
          .execute(line.toArray(String[]::new));
    } catch (OutOfMemoryError e) {
      err.println(
          "The input does not fit in this JVM's memory. Give it more: java -Xmx4g -jar ...");
      return ExitCode.BAD_INPUT;
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      return failure(e, verbose, err);
    }
  }

  private static int usage(ParameterException e, PrintWriter err) {
    CommandLine command = e.getCommandLine();
    String message = Texts.visible(Secrets.mask(String.valueOf(e.getMessage())));
    String suggestion = "";
    if (e instanceof UnmatchedArgumentException unmatched) {
      String word = unmatched.getUnmatched().get(0);
      if (command.getParent() == null) {
        message = say("cli/no-such-command", Texts.visible(word));
        suggestion = likelyCommand(word);
      } else if (word.startsWith("--")) {
        suggestion = closest(word, command.getCommandSpec().optionsMap().keySet());
      }
    }
    // picocli ends only some of its messages with a full stop.
    err.println(say("cli/usage", message, message.endsWith("."), suggestion));
    err.println("See: " + command.getCommandSpec().qualifiedName() + " --help");
    return ExitCode.BAD_INPUT;
  }

  /** The command for a paper's or a file's name, else the closest. */
  private static String likelyCommand(String word) {
    if (!Papers.among(List.of(word)).isEmpty()) {
      return "reproduce " + word;
    }
    if (new File(word).exists()) {
      return "report " + word;
    }
    if (ROOT_WORDS.contains(word)) {
      return "--" + word;
    }
    return closest(word, RootCommand.COMMANDS.keySet());
  }

  /** The name that shares the most letters. picocli's own choice goes by the first two alone. */
  private static String closest(String word, Set<String> names) {
    String typed = word.replaceFirst("=.*", "").toLowerCase(Locale.ROOT);
    return Collections.max(
        names,
        Comparator.comparingLong(
            name ->
                2 * name.chars().distinct().filter(c -> typed.indexOf(c) >= 0).count()
                    - Math.abs(name.length() - typed.length())));
  }

  private static int failure(Throwable e, boolean verbose, PrintWriter err) {
    if (e instanceof LinkageError || e instanceof ProviderNotFoundException) {
      Optional<String> missing = JavaModules.missingHere();
      if (missing.isPresent()) {
        return failure(new BadInputException(missing.get(), e), verbose, err);
      }
    }
    boolean theirs = e instanceof BadInputException;
    err.println(
        theirs
            ? Texts.visible(Secrets.mask(String.valueOf(e.getMessage())))
            : say("cli/own-fault", Texts.visible(Secrets.mask(e.toString()))));
    if (verbose) {
      StringWriter trace = new StringWriter();
      e.printStackTrace(new PrintWriter(trace));
      err.print(Secrets.mask(trace.toString()));
      err.flush();
    }
    return theirs ? ExitCode.BAD_INPUT : ExitCode.OUR_FAULT;
  }
}
