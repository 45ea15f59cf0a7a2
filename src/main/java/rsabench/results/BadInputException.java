package rsabench.results;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;
import rsabench.text.Sentences;

/** A fault in what the user gave us. The message says what, where, and what to do. */
public sealed class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** With the sentence of that key. */
  public static BadInputException refusal(String key, @Nullable Object... values) {
    return new BadInputException(Sentences.say(key, values));
  }

  /** The file is not damaged, but is no result that we read. A folder passes it over. */
  public static final class NotResults extends BadInputException {
    private static final long serialVersionUID = 1L;

    private final String what;
    private final String advice;

    /** What it is goes on from the file's name, as in "is a jar". The advice may be empty. */
    public NotResults(Object file, String what, String advice) {
      this(Sentences.say("reading/not-results", file, what, advice), what, advice, null);
    }

    public NotResults(String message, String what, String advice, @Nullable Throwable cause) {
      super(message, cause);
      this.what = what;
      this.advice = advice;
    }

    public String what() {
      return what;
    }

    public NotResults about(Object file) {
      return new NotResults(file, what, advice);
    }
  }

  /** Explains a failed file operation; the JDK's own message is often just the path. */
  public static BadInputException cannot(String action, Object path, IOException cause) {
    String reason;
    if (cause instanceof NoSuchFileException) {
      reason = "no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      reason = "permission denied";
    } else if (cause instanceof FileAlreadyExistsException inTheWay) {
      reason = inTheWay.getFile() + " is a file, not a folder";
    } else if (cause instanceof FileSystemException refused && refused.getReason() != null) {
      reason = refused.getReason();
    } else {
      reason = String.valueOf(cause.getMessage());
    }
    return new BadInputException("Cannot " + action + " " + path + ": " + reason + ".", cause);
  }
}
