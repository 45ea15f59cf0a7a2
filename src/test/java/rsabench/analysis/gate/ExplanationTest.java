package rsabench.analysis.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import rsabench.analysis.gate.Explanation.HotMethod;
import rsabench.results.Sides;
import rsabench.results.Stacks;

class ExplanationTest {
  private static final String BASELINE =
      "a.Bench.run;a.Lib.parse 500\n"
          + "a.Bench.run;a.Lib.parse;a.Util.scan;java.lang.String.charAt 500\n";

  @Test
  void changedCallerIsGuiltyOfWhatItsUnchangedHelperDoes() {
    HotMethod first =
        explained(BASELINE.replace("charAt 500", "charAt 1000"), 1.5, Set.of("a.Lib.parse")).get(0);

    assertThat(first.method()).isEqualTo("a.Lib.parse");
    assertThat(first.mostlyIn()).isEqualTo("a.Util.scan");
    assertThat(first.rise()).isCloseTo(0.5, within(1e-9));
  }

  @Test
  void withoutAChangeOfCodeTheInnermostOwnMethodIsNamed() {
    assertThat(explained(BASELINE.replace("charAt 500", "charAt 1000"), 1.5, Set.of()))
        .extracting(HotMethod::method)
        .containsExactly("a.Util.scan");
  }

  @Test
  void profileThatKeptItsShapeShowsNoCause() {
    assertThat(explained(BASELINE, 1.5, Set.of())).isEmpty();
  }

  private static List<HotMethod> explained(String candidate, double ratio, Set<String> changed) {
    return new Explanation(
            new Sides<>(BASELINE, candidate).map(Stacks::parse), new Sides<>(1.0, ratio), changed)
        .hotMethods();
  }
}
