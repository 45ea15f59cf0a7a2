package rsabench.results.run;

import org.jspecify.annotations.Nullable;

/**
 * What tells a run from the others of a series.
 *
 * @param label the user's name for it
 * @param revision the git commit of the folder that it was started in
 */
public record Origin(@Nullable String label, @Nullable String revision) {
  public static final Origin UNKNOWN = new Origin(null, null);
}
