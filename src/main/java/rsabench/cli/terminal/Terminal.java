package rsabench.cli.terminal;

import static java.util.Objects.requireNonNull;

import java.io.Console;
import rsabench.results.BadInputException;

/** Whether a person is watching. */
public final class Terminal {
  private Terminal() {}

  @SuppressWarnings("SystemConsoleNull")
  public static boolean isAttached() {
    Console console = System.console();
    if (console == null || System.getenv("CI") != null || "dumb".equals(System.getenv("TERM"))) {
      return false;
    }
    try {
      // JDK 22 to 24 hand out a console even for a pipe.
      return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJdk) {
      return true;
    }
  }

  /** From an environment variable, or else typed unseen. */
  public static String secret(String variable, String what) {
    String value = System.getenv(variable);
    if (value != null) {
      return value;
    }
    char[] typed =
        isAttached() ? requireNonNull(System.console()).readPassword("Type %s: ", what) : null;
    if (typed == null) {
      throw new BadInputException(
          "Set " + variable + " to " + what + ", since there is no terminal to ask on.");
    }
    return new String(typed);
  }
}
