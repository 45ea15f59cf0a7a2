package rsabench.crypto.provider;

import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Loads a user's jars apart from the bundled libraries, and before them. One class path could not
 * hold a signed jar together with other classes of the same packages.
 */
final class ProviderLoader extends URLClassLoader {
  private static final ClassLoader BUNDLED = ProviderLoader.class.getClassLoader();

  /** Makes a fork load these jars in this way: their URIs, one a line. */
  static final String JARS_PROPERTY = "rsabench.providerJars";

  private static @Nullable ClassLoader ofFork;

  ProviderLoader(List<Path> jars) {
    super(
        jars.stream().map(jar -> Uncheck.get(jar.toUri()::toURL)).toArray(URL[]::new),
        getPlatformClassLoader());
  }

  static synchronized ClassLoader current() {
    String jars = System.getProperty(JARS_PROPERTY);
    if (jars == null) {
      return Thread.currentThread().getContextClassLoader();
    }
    if (ofFork == null) {
      ofFork = new ProviderLoader(jars.lines().map(URI::create).map(Path::of).toList());
    }
    return ofFork;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try {
      return super.findClass(name);
    } catch (ClassNotFoundException absent) {
      return BUNDLED.loadClass(name);
    }
  }
}
