package rsabench.output.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.Objects.requireNonNull;
import static rsabench.output.render.ReportFiles.ARTICLE;
import static rsabench.output.render.ReportFiles.CHARTS;
import static rsabench.output.render.ReportFiles.CLAIMS;
import static rsabench.output.render.ReportFiles.LATEX;
import static rsabench.output.render.ReportFiles.METHODS;
import static rsabench.output.render.ReportFiles.REFERENCES;
import static rsabench.results.BadInputException.refusal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import rsabench.output.render.ReportFiles;

/** A folder that takes a report, in which every file that we did not write stays as it is. */
public final class ReportFolder {
  /** Each comes before the one that holds it. */
  private static final List<String> SUBFOLDERS =
      List.of(CHARTS, LATEX + "/tables", LATEX + "/figures", LATEX);

  /** The names that a report's charts and tables can have. */
  private static final Pattern PART =
      Pattern.compile("charts/[a-z0-9-]+\\.(png|svg|pdf)|latex/(tables|figures)/[a-z0-9-]+\\.tex");

  private final Path folder;
  private final @Nullable Manifest manifest;
  private final UnlistedFiles unlisted;

  private ReportFolder(Path folder, @Nullable Manifest manifest) {
    this.folder = folder;
    this.manifest = manifest;
    this.unlisted = new UnlistedFiles(folder);
  }

  /** The folder need not exist. */
  public static ReportFolder open(Path folder) throws IOException {
    Path file = folder.resolve(Manifest.NAME);
    if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      return new ReportFolder(folder, Manifest.read(file));
    }
    if (Files.exists(file, NOFOLLOW_LINKS)) {
      throw refusal("out-folder/not-ours", file);
    }
    return new ReportFolder(folder, null);
  }

  /** Refuses unless each of these files is absent, or is as we wrote it. */
  public void requireFree(Collection<String> names) throws IOException {
    for (String name : names) {
      for (String subfolder : SUBFOLDERS) {
        if (name.startsWith(subfolder + "/")) {
          requireRealFolder(subfolder);
        }
      }
      if (Files.exists(folder.resolve(name), NOFOLLOW_LINKS) && !isOurs(name)) {
        throw refusal("out-folder/not-ours", folder.resolve(name));
      }
    }
  }

  /** The same for a report whose charts and tables have no names yet, as before measuring. */
  public void requireFreeForAnyReport() throws IOException {
    requireFree(ReportFiles.formats());
    requireFree(List.of(ARTICLE, METHODS));
    for (String subfolder : SUBFOLDERS) {
      requireRealFolder(subfolder);
    }
    boolean holdsReport = manifest != null || !ours().isEmpty();
    for (String name : parts()) {
      // What was added beside our charts has a name that the user chose to differ from ours.
      boolean added = holdsReport && (manifest == null || !manifest.lists(name));
      if (!added) {
        requireFree(List.of(name));
      }
    }
  }

  /**
   * Puts these files in place of all our earlier ones, or refuses and changes nothing.
   *
   * @return where the earlier ones are kept, if no manifest shows that nobody has edited them
   */
  public Optional<Path> replace(Map<String, ReportFiles.Content> files) throws IOException {
    requireFree(files.keySet());
    Files.createDirectories(folder);
    // Here, because a move within one file system cannot run out of space halfway.
    Path drafts = Files.createTempDirectory(folder, ".rsa-bench-draft");
    drafts.toFile().deleteOnExit();
    try {
      Map<String, Path> drafted = new LinkedHashMap<>();
      for (Map.Entry<String, ReportFiles.Content> file : files.entrySet()) {
        Path draft = drafts.resolve(Integer.toString(drafted.size()));
        draft.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(draft)) {
          file.getValue().writeTo(out);
        }
        drafted.put(file.getKey(), draft);
      }
      return moveIn(drafted, drafts.resolve(Manifest.NAME));
    } finally {
      PathUtils.deleteDirectory(drafts);
    }
  }

  private Optional<Path> moveIn(Map<String, Path> drafted, Path manifestDraft) throws IOException {
    // Drawing takes seconds, in which an editor may have saved a file.
    requireFree(drafted.keySet());
    List<String> earlier = ours();
    Optional<Path> kept =
        manifest == null && !earlier.isEmpty() ? Optional.of(copy(earlier)) : Optional.empty();
    Manifest both = new Manifest();
    Manifest latest = new Manifest();
    for (String name : earlier) {
      both.add(name, folder.resolve(name));
    }
    for (Map.Entry<String, Path> draft : drafted.entrySet()) {
      both.add(draft.getKey(), draft.getValue());
      latest.add(draft.getKey(), draft.getValue());
    }
    // If we are killed among the moves, the old files and the new are all still known as ours.
    Files.move(both.write(manifestDraft), folder.resolve(Manifest.NAME), ATOMIC_MOVE);
    for (Map.Entry<String, Path> draft : drafted.entrySet()) {
      Path file = folder.resolve(draft.getKey());
      if (draft.getKey().contains("/")) {
        Files.createDirectories(requireNonNull(file.getParent()));
      }
      Files.move(draft.getValue(), file, REPLACE_EXISTING);
    }
    for (String name : earlier) {
      if (!drafted.containsKey(name)) {
        remove(name);
      }
    }
    Files.move(latest.write(manifestDraft), folder.resolve(Manifest.NAME), ATOMIC_MOVE);
    return kept;
  }

  /** Into a hidden folder, which no reader takes for results. */
  private Path copy(List<String> names) throws IOException {
    Path kept = Files.createTempDirectory(folder, ".rsa-bench-replaced");
    for (String name : names) {
      PathUtils.createParentDirectories(kept.resolve(name));
      Files.copy(folder.resolve(name), kept.resolve(name));
    }
    return kept;
  }

  private void remove(String name) throws IOException {
    Files.delete(folder.resolve(name));
    for (String subfolder : SUBFOLDERS) {
      if (name.startsWith(subfolder + "/")
          && PathUtils.isEmptyDirectory(folder.resolve(subfolder))) {
        Files.delete(folder.resolve(subfolder));
      }
    }
  }

  /** Only a name that a report can have is considered, so a measurement is never among them. */
  private List<String> ours() throws IOException {
    List<String> names = new ArrayList<>(ReportFiles.formats());
    names.addAll(List.of(CLAIMS, ReportFiles.PUBLISHED, ARTICLE, METHODS, REFERENCES));
    names.addAll(parts());
    List<String> ours = new ArrayList<>();
    for (String name : names) {
      if (isOurs(name)) {
        ours.add(name);
      }
    }
    return ours;
  }

  private boolean isOurs(String name) throws IOException {
    Path file = folder.resolve(name);
    if (!Files.isRegularFile(file, NOFOLLOW_LINKS) || !Files.isReadable(file)) {
      return false;
    }
    return manifest == null ? unlisted.isOurs(name) : manifest.matches(name, file);
  }

  /** What is named like a chart or a table, whoever wrote it. No link is followed. */
  private List<String> parts() throws IOException {
    List<String> names = new ArrayList<>();
    for (String subfolder : SUBFOLDERS) {
      Path path = folder.resolve(subfolder);
      if (Files.isDirectory(path)
          && path.toRealPath().equals(folder.toRealPath().resolve(subfolder))) {
        try (Stream<Path> files = Files.list(path)) {
          files.sorted().forEach(file -> names.add(subfolder + "/" + file.getFileName()));
        }
      }
    }
    names.removeIf(name -> !PART.matcher(name).matches());
    return names;
  }

  private void requireRealFolder(String subfolder) {
    Path path = folder.resolve(subfolder);
    if (Files.exists(path, NOFOLLOW_LINKS) && !Files.isDirectory(path, NOFOLLOW_LINKS)) {
      throw refusal("out-folder/not-a-folder", path, Files.isSymbolicLink(path));
    }
  }
}
