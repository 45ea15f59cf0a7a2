package rsabench.study.peers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rsabench.catalog.Operation.SIGN;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rsabench.catalog.Operation;
import rsabench.catalog.Peer;
import rsabench.catalog.SkipReason;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.LiveFork;
import rsabench.measure.run.TurnScheduler;
import rsabench.results.CaseId;
import rsabench.results.run.CaseStatus;
import rsabench.support.Runs;
import rsabench.support.SilentProgress;

/** Real processes of both peers. Without {@code -Dpeers.required}, an absent one is skipped. */
class PeersIT {
  @ParameterizedTest
  @CsvSource({
    "PYTHON, SIGN, RSA-1024, PSS",
    "PYTHON, VERIFY, RSA-1024, PKCS1",
    "PYTHON, VERIFY, ECDSA-P384, none",
    "OPENSSL, SIGN, RSA-1024, PKCS1",
    "OPENSSL, VERIFY, ECDSA-P256, none"
  })
  void peerGivesATimeAndItsVersion(
      Peer peer, Operation operation, String algorithm, String padding) {
    ForkOutcome outcome = run(peer.id(operation, algorithm, padding));
    assertThat(outcome)
        .isInstanceOfSatisfying(
            ForkOutcome.Measured.class,
            measured -> {
              assertThat(measured.notes().get(CaseStatus.SERVED_BY))
                  .containsPattern("(cryptography|SSL) \\d");
              assertThat(measured.measurement().primary().iterations().get(0).value(0))
                  .isPositive()
                  .isFinite();
            });
  }

  @ParameterizedTest
  @EnumSource(Peer.class)
  void curveThatAPeerLacksIsSkipped(Peer peer) {
    assertThat(run(peer.id(SIGN, "ECDSA-B999", "none")))
        .isInstanceOfSatisfying(
            ForkOutcome.Stopped.class,
            failed -> {
              assertThat(failed.state()).isEqualTo(CaseStatus.State.SKIPPED);
              assertThat(failed.reason()).endsWith("has no ECDSA-B999");
            });
  }

  @Test
  void absentProgramIsSkippedWithTheAdvice() {
    assertThatThrownBy(
            () ->
                PeerProcess.start(
                    List.of("rsabench-absent-peer"), Duration.ofSeconds(1), SkipReason.NO_OPENSSL))
        .hasMessage(SkipReason.NO_OPENSSL.text());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void libreSslIsMeasuredWithoutSeconds(@TempDir Path folder) throws Exception {
    Path program =
        Files.writeString(
            folder.resolve("openssl"),
"""
#!/bin/sh
case "$*" in
  version) echo LibreSSL 3.3.6 ;;
  "speed rsa2048") printf 'LibreSSL 3.3.6\\nrsa 2048 bits 0.002000s 0.000100s 500.0 10000.0\\n' ;;
  *) echo "Error: bad option or value"; exit 1 ;;
esac
""");
    assertThat(program.toFile().setExecutable(true)).isTrue();
    OpensslPeer peer = new OpensslPeer(program.toString());
    Function<String, LiveFork> start =
        algorithm ->
            peer.start(
                ForkJob.of(
                    new PeerLauncher(null),
                    new PlannedCase(
                        Peer.OPENSSL.id(Operation.SIGN, algorithm, "PKCS1"),
                        Duration.ZERO,
                        Duration.ZERO),
                    1,
                    0,
                    0,
                    null));

    LiveFork fork = start.apply("RSA-2048");
    fork.takeTurn();

    ForkOutcome.Measured measured = fork.finish();
    assertThat(measured.measurement().primary().iterations().get(0).value(0)).isEqualTo(2000);
    assertThat(measured.notes()).containsValue("LibreSSL 3.3.6");
    assertThatThrownBy(() -> start.apply("RSA-3072").takeTurn())
        .hasMessageEndingWith("has no RSA-3072");
  }

  private static ForkOutcome run(CaseId id) {
    ForkJob job =
        ForkJob.of(
            new PeerLauncher(null),
            new PlannedCase(id, Duration.ZERO, Duration.ZERO),
            1,
            0,
            0,
            null);
    ForkOutcome outcome =
        TurnScheduler.run(List.of(job), 1, new Random(0), Runs.yardstick(), new SilentProgress())
            .get(0);
    Assumptions.assumeFalse(
        !Boolean.getBoolean("peers.required")
            && outcome instanceof ForkOutcome.Stopped failed
            && failed.reason().startsWith("Install"));
    return outcome;
  }
}
