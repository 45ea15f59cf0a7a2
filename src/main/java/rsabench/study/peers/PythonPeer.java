package rsabench.study.peers;

import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.PADDING;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import rsabench.catalog.SkipReason;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.LiveFork;
import rsabench.results.CaseId;
import rsabench.results.Iteration;

/** Python's {@code cryptography}: our side of {@code peer.py}. */
final class PythonPeer implements LiveFork {
  private final ForkJob job;
  private final PeerProcess process;
  private final String version;
  private final List<Iteration> turns = new ArrayList<>();

  private PythonPeer(ForkJob job, PeerProcess process, String version) {
    this.job = job;
    this.process = process;
    this.version = version;
  }

  static PythonPeer start(ForkJob job) throws ForkFailure {
    CaseId id = job.planned().id();
    // In hexadecimal, because no way of quoting a script survives every platform's command line.
    String loader = "exec(bytes.fromhex('" + HexFormat.of().formatHex(script()) + "'))";
    // On Windows, python3 is often a stub that only advertises the store.
    String python = File.separatorChar == '\\' ? "py" : "python3";
    List<String> command = new ArrayList<>(List.of(python, "-W", "ignore", "-c", loader));
    command.addAll(List.of(id.method(), ALGORITHM.of(id), PADDING.of(id)));
    command.add(Long.toString(PlannedCase.TURN.toNanos()));
    PeerProcess process = PeerProcess.start(command, job.silenceTimeout(), SkipReason.NO_PYTHON);
    String[] answer = (process.readLine() + " ").split(" ", 2);
    return switch (answer[0]) {
      case "ready" -> new PythonPeer(job, process, answer[1].strip());
      case "absent" -> throw ForkFailure.skipped(SkipReason.NO_PYTHON.text());
      case "unsupported" ->
          throw ForkFailure.skipped(
              SkipReason.PEER_LACKS_ALGORITHM.text(answer[1].strip(), ALGORITHM.of(id)));
      default -> throw process.failure(String.join(" ", answer).strip());
    };
  }

  @Override
  public void takeTurn() throws ForkFailure {
    String line = process.ask();
    if (!line.matches("[0-9 ]+")) {
      throw process.failure(line);
    }
    Map<Long, Long> calls =
        Arrays.stream(line.split(" "))
            .collect(Collectors.groupingBy(Long::valueOf, TreeMap::new, Collectors.counting()));
    turns.add(
        new Iteration(
            calls.keySet().stream().mapToDouble(nanos -> nanos / 1e3).toArray(),
            calls.values().stream().mapToLong(count -> count).toArray()));
  }

  @Override
  public ForkOutcome.Measured finish() throws ForkFailure {
    process.finish();
    return PeerLauncher.measured(job, turns, version);
  }

  private static byte[] script() {
    return Uncheck.get(() -> IOUtils.resourceToByteArray("/rsabench/study/peers/peer.py"));
  }
}
