package rsabench.study.peers;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import rsabench.catalog.Peer;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Profile;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.Privacy;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.LiveFork;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.run.CaseStatus;

/** Starts an outside peer for its cases, and a JMH fork for any other. */
public final class PeerLauncher implements ForkLauncher {
  private final ForkLauncher jmh;
  private final OpensslPeer openssl = new OpensslPeer("openssl");

  public PeerLauncher(ForkLauncher jmh) {
    this.jmh = jmh;
  }

  @Override
  public LiveFork start(ForkJob job) throws ForkFailure {
    Optional<Peer> peer = Peer.of(job.planned().id());
    if (peer.isEmpty()) {
      return jmh.start(job);
    }
    return switch (peer.get()) {
      case PYTHON -> PythonPeer.start(job);
      case OPENSSL -> openssl.start(job);
    };
  }

  @Override
  public List<LiveFork> start(List<ForkJob> mates) throws ForkFailure {
    return jmh.start(mates);
  }

  @Override
  public void prepare(Plan plan, Profile profile) {
    jmh.prepare(plan, profile);
  }

  /** One fork of a peer, from its iterations in microseconds. */
  static ForkOutcome.Measured measured(ForkJob job, List<Iteration> iterations, String version) {
    Metric metric = Metric.ofFork("us/op", iterations);
    return new ForkOutcome.Measured(
        new Measurement(job.planned().id(), 1, Map.of(), metric, Map.of()),
        Map.of(CaseStatus.SERVED_BY, Privacy.scrub(version)));
  }
}
