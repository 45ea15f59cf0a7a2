package rsabench.study.peers;

import static java.util.Objects.requireNonNull;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.PADDING;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import rsabench.catalog.Operation;
import rsabench.catalog.Peer;
import rsabench.catalog.SkipReason;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.LiveFork;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.read.TextReader;
import rsabench.results.read.speed.SpeedReader;
import rsabench.results.run.ResultSet;

/** C, through {@code openssl speed}. A turn is a process, which measures for a second. */
final class OpensslPeer {
  private static final Pattern REFUSAL =
      Pattern.compile("(?i)unknown (algorithm|option)|bad option|invalid (algorithm|option)");

  /** One process measures both operations, and the other's case takes its figure from here. */
  private final Map<CaseId, Measurement> unclaimed = new HashMap<>();

  private final String program;

  /** LibreSSL, which is the openssl of macOS, lacks that option and always takes ten seconds. */
  private boolean takesSeconds = true;

  OpensslPeer(String program) {
    this.program = program;
  }

  LiveFork start(ForkJob job) {
    List<Measurement> turns = new ArrayList<>();
    return new LiveFork() {
      @Override
      public void takeTurn() throws ForkFailure {
        if (!unclaimed.containsKey(job.planned().id())) {
          measure(job);
        }
        turns.add(requireNonNull(unclaimed.remove(job.planned().id())));
      }

      @Override
      public ForkOutcome.Measured finish() {
        return PeerLauncher.measured(
            job,
            turns.stream()
                .map(turn -> Iteration.of(1e6 / requireNonNull(turn.primary().score())))
                .toList(),
            turns.get(0).setting("tool").orElse("openssl speed"));
      }
    };
  }

  private void measure(ForkJob job) throws ForkFailure {
    CaseId id = job.planned().id();
    String name = ALGORITHM.of(id).replace("-", "").toLowerCase(Locale.ROOT);
    PeerProcess process =
        PeerProcess.start(
            takesSeconds
                ? List.of(program, "speed", "-seconds", "1", name)
                : List.of(program, "speed", name),
            job.silenceTimeout(),
            SkipReason.NO_OPENSSL);
    String output = process.finish();
    if (REFUSAL.matcher(output).find()) {
      if (takesSeconds
          && PeerProcess.start(
                  List.of(program, "version"), job.silenceTimeout(), SkipReason.NO_OPENSSL)
              .finish()
              .matches("(?s).*(LibreSSL|OpenSSL 1\\.[01]\\.[02]).*")) {
        takesSeconds = false;
        measure(job);
        return;
      }
      throw ForkFailure.skipped(
          SkipReason.PEER_LACKS_ALGORITHM.text("This openssl", ALGORITHM.of(id)));
    }
    try {
      for (Measurement rate :
          TextReader.read(
                  new BufferedReader(new StringReader(output)),
                  "Its output",
                  List.of(SpeedReader::new))
              .map(ResultSet::measurements)
              .orElse(List.of())) {
        // From 3.2 there are further tables for RSA, with other work in each call.
        if (rate.primary().score() != null
            && rate.id().benchmark().matches("openssl\\.(rsa|ecdsa)\\..*")) {
          unclaimed.putIfAbsent(
              Peer.OPENSSL.id(Operation.of(rate.id()), ALGORITHM.of(id), PADDING.of(id)), rate);
        }
      }
    } catch (IOException | BadInputException e) {
      throw process.failure(output.lines().findFirst().orElse(e.getMessage()));
    }
    if (!unclaimed.containsKey(id)) {
      throw process.failure(
          "it gave no rate for " + id.method() + ". " + output.lines().findFirst().orElse(""));
    }
  }
}
