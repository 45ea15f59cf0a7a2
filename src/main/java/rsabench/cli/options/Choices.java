package rsabench.cli.options;

import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.stream.Stream;
import rsabench.measure.plan.Profile;
import rsabench.output.render.Format;
import rsabench.study.papers.Papers;
import rsabench.study.policy.Policy;
import rsabench.study.suites.Providers;
import rsabench.study.suites.Suite;
import rsabench.study.suites.Suites;

/** The values that Tab offers. picocli takes each list as a class. */
public final class Choices {
  private Choices() {}

  public static final class OfSuite implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Suites.ALL.stream().map(Suite::name).iterator();
    }
  }

  public static final class OfPaper implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.concat(Papers.citations().keySet().stream(), Stream.of("all")).iterator();
    }
  }

  public static final class OfProvider implements Iterable<String> {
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
