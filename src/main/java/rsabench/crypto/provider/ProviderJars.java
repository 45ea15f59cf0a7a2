package rsabench.crypto.provider;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import rsabench.results.BadInputException;

/**
 * The jars of a user's provider.
 *
 * @param apart whether they share a package with a bundled library. They then stay off the class
 *     path, and only that provider's forks load them
 */
public record ProviderJars(List<Path> jars, boolean apart) {
  public static final ProviderJars NONE = new ProviderJars(List.of(), false);

  public ProviderJars {
    jars = List.copyOf(jars);
  }

  public static ProviderJars of(List<Path> jars, List<Path> bundled) {
    return new ProviderJars(
        jars, !jars.isEmpty() && !Collections.disjoint(packages(jars), packages(bundled)));
  }

  public List<Path> classPath() {
    return apart ? List.of() : jars;
  }

  public Map<String, String> forkProperties() {
    List<String> uris = jars.stream().map(jar -> jar.toUri().toString()).toList();
    return apart ? Map.of(ProviderLoader.JARS_PROPERTY, String.join("\n", uris)) : Map.of();
  }

  /** Runs a command with the jars loaded, since the planner asks each provider what it has. */
  public <T> T loadedFor(Supplier<T> command) {
    if (jars.isEmpty()) {
      return command.get();
    }
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (ProviderLoader loader = new ProviderLoader(jars)) {
      Thread.currentThread().setContextClassLoader(loader);
      return command.get();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }

  private static Set<String> packages(List<Path> classPath) {
    Set<String> packages = new HashSet<>();
    for (Path file : classPath.stream().filter(Files::isRegularFile).toList()) {
      try (ZipFile jar = new ZipFile(file.toFile())) {
        jar.stream()
            .map(ZipEntry::getName)
            .filter(name -> name.endsWith(".class") && !name.endsWith("module-info.class"))
            .forEach(name -> packages.add(name.substring(0, name.lastIndexOf('/') + 1)));
      } catch (IOException e) {
        throw BadInputException.cannot("read", file, e);
      }
    }
    return packages;
  }
}
