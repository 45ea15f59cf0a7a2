package rsabench.study;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import rsabench.analysis.cases.Input;
import rsabench.bench.LoadCalls;
import rsabench.measure.Processes;
import rsabench.measure.load.LoadRun;
import rsabench.measure.load.LoadTarget;
import rsabench.measure.load.LoadTask;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.run.Experiment;
import rsabench.measure.run.Run;
import rsabench.output.document.Document;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.study.load.LoadReport;
import rsabench.study.suites.PlanReport;

/** The most calls a second, and the latency at rising rates. */
public record LoadExperiment(Request request, LoadRun steps, SetUp setUp)
    implements Experiment<Document> {
  @Override
  public Document plan() {
    return PlanReport.of(steps.plan(), steps.expectedTime());
  }

  @Override
  public List<RunRecord> records() {
    return List.of(setUp.record(request, steps.plan()));
  }

  @Override
  public String announcement(Path folder) {
    return PassesExperiment.announcement(steps.plan(), folder, steps.expectedTime());
  }

  @Override
  public void measure(Run run) {
    Processes processes = setUp.processes();
    steps.measure(
        run,
        planned -> start(run, planned),
        processes.capacity(setUp.jvm()),
        processes.yardsticks());
  }

  @Override
  public Document report(List<ResultSet> stored) {
    return LoadReport.of(Input.of(stored.get(0)));
  }

  private LoadTarget start(Run run, PlannedCase planned) throws ForkFailure {
    return setUp
        .processes()
        .load(
            run.session(),
            setUp.jvm(),
            new LoadTask.SetUp(LoadCalls.class, planned.id(), steps.threads()),
            requireNonNullElse(setUp.timeout(), planned.silenceTimeout()));
  }
}
