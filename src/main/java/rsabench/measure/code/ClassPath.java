package rsabench.measure.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The files on a class path, with the jars that their manifests add to it. */
final class ClassPath implements AutoCloseable {
  private static final String MANIFEST = JarFile.MANIFEST_NAME;
  private static final Pattern VERSIONED = Pattern.compile("META-INF/versions/\\d+/(.+)");

  /** What differs between two builds of one source. */
  private static final Pattern BUILD_STAMP =
      Pattern.compile("(?i)(Buil[dt]-\\S*|Created-By|Bnd-LastModified|Class-Path)(=.*)?");

  /** Each name's files, in the order in which the JVM finds them. */
  private final Map<String, List<Path>> files = new HashMap<>();

  private final Set<Path> roots = new LinkedHashSet<>();
  private final List<FileSystem> jars = new ArrayList<>();

  ClassPath(List<Path> entries) throws IOException {
    for (Path entry : entries) {
      add(entry);
    }
  }

  /** The jars and folders themselves. */
  List<Path> roots() {
    return List.copyOf(roots);
  }

  Set<String> names() {
    return Collections.unmodifiableSet(files.keySet());
  }

  /** Every copy and release's version of a file; none if it has no such file. */
  List<byte[]> read(String name) {
    return files.getOrDefault(name, List.of()).stream()
        .map(file -> Uncheck.get(() -> Files.readAllBytes(file)))
        .toList();
  }

  /** The same in a form that leaves out when and by whom it was built. */
  List<Object> content(String name) {
    List<Object> content = new ArrayList<>();
    for (Path file : files.getOrDefault(name, List.of())) {
      byte[] bytes = Uncheck.get(() -> Files.readAllBytes(file));
      if (name.equals(MANIFEST)) {
        Map<String, Object> attributes = new HashMap<>();
        manifest(file).forEach((key, value) -> attributes.put(key.toString(), value));
        attributes.keySet().removeIf(BUILD_STAMP.asMatchPredicate());
        content.add(attributes);
      } else if (name.endsWith("/pom.properties")) {
        content.add(
            new String(bytes, UTF_8)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .sorted()
                .toList());
      } else {
        content.add(
            List.of(
                VERSIONED.matcher(file.toString()).find() ? file.toString() : "",
                ByteBuffer.wrap(bytes)));
      }
    }
    return content;
  }

  /** Which of its jars choose classes by the release of Java. */
  List<Boolean> multiRelease() {
    return files.getOrDefault(MANIFEST, List.of()).stream()
        .map(file -> Boolean.parseBoolean(manifest(file).getValue("Multi-Release")))
        .toList();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(jars.toArray(FileSystem[]::new));
  }

  private void add(Path entry) throws IOException {
    if (!Files.exists(entry) || !roots.add(entry.toRealPath())) {
      return;
    }
    Path root = entry;
    if (!Files.isDirectory(entry)) {
      jars.add(FileSystems.newFileSystem(entry));
      root = jars.get(jars.size() - 1).getPath("/");
    }
    try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
        String name = root.relativize(file).toString().replace(File.separatorChar, '/');
        files
            .computeIfAbsent(
                VERSIONED.matcher(name).replaceFirst("$1"), unused -> new ArrayList<>())
            .add(file);
      }
    }
    Path manifest = root.resolve(MANIFEST);
    if (!Files.isDirectory(entry) && Files.exists(manifest)) {
      String more = requireNonNullElse(manifest(manifest).getValue("Class-Path"), "");
      for (String address : more.strip().split("\\s+", -1)) {
        if (!address.isEmpty()) {
          add(Path.of(entry.toRealPath().toUri().resolve(address)));
        }
      }
    }
  }

  private static Attributes manifest(Path file) {
    return Uncheck.get(
        () -> new Manifest(new ByteArrayInputStream(Files.readAllBytes(file))).getMainAttributes());
  }
}
