package rsabench.results;

import org.jspecify.annotations.Nullable;

/**
 * Something that a reader could not read, or had to assume.
 *
 * @param note names the file or line. Without a case it is the whole text
 * @param id the case that it is about, kept apart so that its parameters can be masked
 */
public record Remark(Kind kind, String note, @Nullable CaseId id) {
  public Remark(Kind kind, String text) {
    this(kind, text, null);
  }

  public Remark(Kind kind, CaseId id) {
    this(kind, "", id);
  }

  public String text() {
    if (id == null) {
      return note;
    }
    return switch (kind) {
      case UNREAD -> note + ": the log stops before " + id.describe() + " is finished";
      case FAILED -> note + ": " + id.describe() + " failed";
      case NAME_COMPLETED -> id.benchmark() + id.afterName();
      default -> note.isEmpty() ? id.describe() : note + ": " + id.describe();
    };
  }

  public enum Kind {
    /** A row or a file that holds results, and could not be read. */
    UNREAD,
    /** A file or a table that holds nothing which we read. */
    PASSED_OVER,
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
