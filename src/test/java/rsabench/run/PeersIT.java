package rsabench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rsabench.plan.Peer;
import rsabench.plan.PlannedCase;
import rsabench.results.CaseId;
import rsabench.results.CaseStatus;

/** Real processes of both peers. Without {@code -Dpeers.required}, an absent one is skipped. */
class PeersIT {
  @ParameterizedTest
  @CsvSource({
    "PYTHON, sign, RSA-1024, PSS",
    "PYTHON, verify, RSA-1024, PKCS1",
    "PYTHON, verify, ECDSA-P384, none",
    "OPENSSL, sign, RSA-1024, PKCS1",
    "OPENSSL, verify, ECDSA-P256, none"
  })
  void peerGivesATimeAndItsVersion(Peer peer, String operation, String algorithm, String padding) {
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
    assertThat(run(peer.id("sign", "ECDSA-B999", "none")))
        .isInstanceOfSatisfying(
            ForkOutcome.Failed.class,
            failed -> {
              assertThat(failed.unsupported()).isTrue();
              assertThat(failed.reason()).endsWith("has no ECDSA-B999");
            });
  }

  @Test
  void absentProgramIsSkippedWithTheAdvice() {
    assertThatThrownBy(
            () ->
                PeerProcess.start(
                    List.of("rsabench-absent-peer"), Duration.ofSeconds(1), "Install it"))
        .hasMessage(ForkOutcome.Failed.UNSUPPORTED + "Install it");
  }

  private static ForkOutcome run(CaseId id) {
    ForkJob job =
        ForkJob.of(
            new PeerLauncher(null),
            new PlannedCase(id, Duration.ZERO, Duration.ZERO, Duration.ZERO),
            1,
            0,
            0,
            null);
    ForkOutcome outcome = Turns.run(List.of(job), 1, new Random(0), new SilentProgress()).get(0);
    Assumptions.assumeFalse(
        !Boolean.getBoolean("peers.required")
            && outcome instanceof ForkOutcome.Failed failed
            && failed.reason().startsWith("Install"));
    return outcome;
  }
}
