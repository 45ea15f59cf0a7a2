package rsabench.papers;

import static rsabench.suites.RsaOperation.DECRYPT;
import static rsabench.suites.RsaOperation.ENCRYPT;
import static rsabench.suites.RsaOperation.KEYGEN;
import static rsabench.suites.RsaOperation.SIGN;
import static rsabench.suites.RsaOperation.VERIFY;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import rsabench.crypto.RsaPadding;
import rsabench.crypto.UnsupportedException;
import rsabench.plan.Effort;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.results.CaseId;
import rsabench.results.Mode;
import rsabench.suites.RsaOperation;

/**
 * One RSA operation of a paper that is run under both protocols.
 *
 * @param provider the JDK's, or our engine
 */
record Study(
    RsaOperation operation,
    int bits,
    String provider,
    int primes,
    RsaPadding padding,
    int messageBytes) {
  static final String JDK = "SunRsaSign";
  static final String ENGINE = "engine";

  CaseId id(Protocol protocol) {
    Map<String, String> params =
        new HashMap<>(
            Map.of(
                "bits",
                Integer.toString(bits),
                "provider",
                provider,
                Protocol.PARAM,
                protocol.label()));
    String name =
        switch (operation) {
          case KEYGEN -> "StudyKeys";
          case ENCRYPT, DECRYPT -> "StudyCipher";
          case SIGN, VERIFY -> "StudySigning";
        };
    if (operation != RsaOperation.KEYGEN) {
      params.put("messageBytes", Integer.toString(messageBytes));
    }
    if (operation == RsaOperation.KEYGEN || isCipher()) {
      params.put("primes", Integer.toString(primes));
    }
    if (isCipher()) {
      params.put("padding", padding.name());
    }
    return new CaseId(
        "rsabench.bench." + name + "." + operation.name().toLowerCase(Locale.ROOT),
        protocol == Protocol.OURS ? operation.mode() : Mode.SINGLE_SHOT,
        1,
        params);
  }

  CaseId ours() {
    return id(Protocol.OURS);
  }

  /** Under our protocol, and under a published one that takes this many calls. */
  Plan plan(Protocol protocol, int warmUp, int samples) {
    try {
      if (isCipher()) {
        padding.requireRoom(bits, messageBytes);
      }
    } catch (UnsupportedException e) {
      return Plan.skipping(
          String.valueOf(e.getMessage()), protocol.andOurs().stream().map(this::id).toList());
    }
    Duration call = operation.roughTime(bits);
    CaseId published = id(protocol);
    Duration setUp =
        operation == RsaOperation.KEYGEN
            ? Duration.ofSeconds(1).plus(call)
            : Duration.ofMillis(300);
    return new Plan(
        List.of(
            new PlannedCase(ours(), call, setUp, Duration.ZERO)
                .beside(ours().benchmark() + padding),
            // Alone, so that one call follows another as closely as it can.
            new PlannedCase(
                published,
                call,
                Duration.ZERO,
                Duration.ZERO,
                new Effort(warmUp, samples).withForks(usual -> 1),
                published.describe())),
        Map.of());
  }

  private boolean isCipher() {
    return operation == RsaOperation.ENCRYPT || operation == RsaOperation.DECRYPT;
  }
}
