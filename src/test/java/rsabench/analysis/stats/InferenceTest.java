package rsabench.analysis.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The expected values are SciPy's: f_oneway, ttest_ind without equal variances, and linregress. */
class InferenceTest {
  private static final double[] A = {4.1, 5.3, 4.8, 5.9, 5.0};
  private static final double[] B = {6.2, 7.1, 5.8, 6.9};
  private static final double[] C = {5.1, 5.6, 6.4, 4.9, 5.8, 6.0};

  @Test
  void anovaMatchesScipy() {
    Anova anova = Anova.of(List.of(A, B, C));
    assertThat(
            new double[] {
              anova.f(),
              anova.betweenDegrees(),
              anova.withinDegrees(),
              anova.p(),
              anova.etaSquared()
            })
        .containsExactly(
            new double[] {6.6151990349819005, 2, 12, 0.01157558266198422, 0.5243832472748129},
            within(1e-9));
  }

  @Test
  void welchAndCohenMatchScipy() {
    List<WelchTest> pairs = List.of(WelchTest.of(A, B), WelchTest.of(A, C), WelchTest.of(B, C));
    assertThat(pairs.stream().mapToDouble(WelchTest::p).toArray())
        .containsExactly(
            new double[] {0.01048809716317725, 0.1398467639048154, 0.06116284225891483},
            within(1e-9));
    assertThat(pairs.stream().mapToDouble(WelchTest::cohensD).toArray())
        .containsExactly(
            new double[] {-2.320281850372608, -1.009628475614458, 1.4992378224327199},
            within(1e-9));
  }

  @Test
  void holmMultipliesByRankNeverFallsAndStopsAtOne() {
    assertThat(WelchTest.holm(0.04, 0.01, 0.03, 0.005))
        .containsExactly(new double[] {0.06, 0.03, 0.06, 0.02}, within(1e-12));
    assertThat(WelchTest.holm(0.6, 0.7)).containsExactly(1, 1);
  }

  @Test
  void regressionMatchesScipy() {
    Regression fit =
        Regression.of(new double[] {1, 2, 4, 8, 16}, new double[] {3.1, 4.8, 9.4, 16.2, 33.9});
    Interval slope = fit.slope().interval(0.95);
    assertThat(new double[] {slope.value(), slope.high() - slope.value(), fit.determination()})
        .containsExactly(
            new double[] {2.045833333333333, 0.17275501437508511, 0.9978923252599443},
            within(1e-7));
  }
}
