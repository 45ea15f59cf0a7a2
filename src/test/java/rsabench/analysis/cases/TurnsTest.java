package rsabench.analysis.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static rsabench.analysis.cases.Statistic.MEDIAN;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rsabench.results.Fork;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Yardstick;
import rsabench.support.Runs;

/** A long call beside a short one. */
class TurnsTest {
  // Each turn loses 2 ms in 5: the one long call takes it, and so does one short call in twenty.
  private static final Iteration LONG = new Iteration(new double[] {7000}, new long[] {1});
  private static final Iteration SHORT =
      new Iteration(new double[] {250, 2250}, new long[] {19, 1});

  @Test
  void interruptionsThatOnlyTheLongCallsMedianBearsLeaveTheRatioAlone() {
    RunRecord run = runSlowedBy(1.4);
    CaseResult slow = result(run, 4096, LONG);
    CaseResult fast = result(run, 1024, SHORT);

    assertThat(slow.value(MEDIAN) / fast.value(MEDIAN)).isCloseTo(28, within(1e-6));
    assertThat(slow.over(fast, MEDIAN).value()).isCloseTo(20, within(1e-6));
  }

  @Test
  void onACalmMachineRareSlowCallsAreTheCasesOwnAndStayOutOfItsMedian() {
    RunRecord run = runSlowedBy(1.02);

    assertThat(result(run, 4096, LONG).over(result(run, 1024, SHORT), MEDIAN).value())
        .isCloseTo(28, within(1e-6));
  }

  @Test
  void callsThatDifferByNatureKeepTheirMedian() {
    RunRecord run = runSlowedBy(1.4);
    Iteration uneven = new Iteration(new double[] {100, 250, 2000}, new long[] {7, 9, 4});

    assertThat(result(run, 4096, LONG).over(result(run, 1024, uneven), MEDIAN).value())
        .isCloseTo(28, within(1e-6));
  }

  private static RunRecord runSlowedBy(double slowdown) {
    Yardstick.Reading reading =
        new Yardstick.Reading(
            Collections.nCopies(Runs.TURNS, 100.0),
            Collections.nCopies(Runs.TURNS, 100 * slowdown),
            100);
    Request request = new Request(List.of("rsa"), Map.of(), null, "standard", 1, false);
    return RunRecord.start(request, Runs.MACHINE, List.of())
        .with(null, new Yardstick("work", "jvm", Map.of(0, reading, 1, reading, 2, reading)));
  }

  private static CaseResult result(RunRecord run, int bits, Iteration turn) {
    List<Fork> forks =
        Stream.of(0, 1, 2)
            .map(group -> new Fork(Collections.nCopies(Runs.TURNS, turn), run.groupName(group)))
            .toList();
    Measurement measured =
        new Measurement(
            Runs.rsa("Pss.sign", bits, "BC"),
            forks.size(),
            Map.of(),
            Metric.ofScore("us/op", null).withForks(forks),
            Map.of());
    return new Input("", new ResultSet("", List.of(measured), run)).cases().any();
  }
}
