package rsabench.cli;

import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.stream.Stream;
import rsabench.advice.Policy;
import rsabench.papers.Papers;
import rsabench.plan.Profile;
import rsabench.render.Format;
import rsabench.suites.Providers;
import rsabench.suites.Suite;
import rsabench.suites.Suites;

/** The values that Tab offers. picocli takes each list as a class. */
final class Choices {
  private Choices() {}

  static final class OfSuite implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Suites.ALL.stream().map(Suite::name).iterator();
    }
  }

  static final class OfPaper implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.concat(Papers.citations().keySet().stream(), Stream.of("all")).iterator();
    }
  }

  static final class OfProvider implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Providers.names().iterator();
    }
  }

  static final class OfPolicy implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Policy.BUILT_IN.iterator();
    }
  }

  static final class OfProfile implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Arrays.stream(Profile.values()).map(Profile::label).iterator();
    }
  }

  static final class OfFormat implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Arrays.stream(Format.values())
          .map(format -> format.name().toLowerCase(Locale.ROOT))
          .iterator();
    }
  }
}
