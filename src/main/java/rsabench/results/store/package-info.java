/** Files, folders, zips and shards of results, and a run on disk. */
@NullMarked
package rsabench.results.store;

import org.jspecify.annotations.NullMarked;
