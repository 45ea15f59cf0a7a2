package rsabench.results;

import org.jspecify.annotations.Nullable;

/**
 * Something that a reader could not read, or had to assume. The text names the file or line.
 *
 * @param id the case that the text describes, if it does
 */
public record Remark(Kind kind, String text, @Nullable CaseId id) {
  public Remark(Kind kind, String text) {
    this(kind, text, null);
  }

  public enum Kind {
    /** A row or a file that holds results, and could not be read. */
    UNREAD,
    /** A file or a table that holds nothing which we read. */
    PASSED_OVER,
    NOT_UTF8,
    /** A benchmark that threw, as a log tells it. */
    FAILED,
    /** A score that was printed with too few digits. */
    ROUNDED,
    /** A log whose iterations do not make up its result. */
    SHORTENED_LOG,
    /** A case that was measured several times, and is now one. */
    POOLED,
    /** A case of a table that took its full name from another input. */
    NAME_COMPLETED,
    /** A case of {@code jmh.json} that {@code run.json} does not list. */
    UNLISTED
  }
}
