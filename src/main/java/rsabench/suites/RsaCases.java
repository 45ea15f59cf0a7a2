package rsabench.suites;

import static java.util.Objects.requireNonNull;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import rsabench.crypto.CryptoProvider;
import rsabench.crypto.RsaKeyGeneration;
import rsabench.crypto.RsaOaep;
import rsabench.crypto.RsaPss;
import rsabench.crypto.TestKeys;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Selection;
import rsabench.results.CaseId;

/** Plans the {@code rsa} suite: which cases there are, and why some cannot exist. */
final class RsaCases {
  static final String BITS = "bits";
  static final String PROVIDER = "provider";
  static final String MESSAGE_BYTES = "messageBytes";

  private static final int MAX_BITS = 1 << 20;

  /** Four messages must fit a fork's heap with room to spare. */
  private static final int MAX_MESSAGE_BYTES = 4 << 20;

  private static final Duration KEYGEN_WARM_UP = Duration.ofMillis(1500);

  private RsaCases() {}

  static Plan plan(Selection selection) {
    Map<String, List<String>> keyParams =
        Map.of(
            BITS, selection.numbers(BITS, 1, MAX_BITS, List.of("1024", "2048", "3072", "4096")),
            PROVIDER, Providers.chosen(selection.values(PROVIDER, List.of("SunRsaSign", "BC"))));
    Map<String, List<String>> messageParams = new HashMap<>(keyParams);
    messageParams.put(
        MESSAGE_BYTES, selection.numbers(MESSAGE_BYTES, 0, MAX_MESSAGE_BYTES, List.of("32")));
    List<PlannedCase> cases = new ArrayList<>();
    Map<CaseId, String> skipped = new LinkedHashMap<>();
    for (RsaOperation operation : RsaOperation.values()) {
      if (selection.includes(operation.benchmark())) {
        for (CaseId id :
            Selection.cross(
                operation.benchmark(),
                operation.mode(),
                1,
                operation == RsaOperation.KEYGEN ? keyParams : messageParams)) {
          obstacle(operation, id)
              .ifPresentOrElse(
                  reason -> skipped.put(id, reason), () -> cases.add(planned(operation, id)));
        }
      }
    }
    return new Plan(cases, skipped);
  }

  private static PlannedCase planned(RsaOperation operation, CaseId id) {
    int bits = number(id, BITS);
    Duration key = RsaOperation.KEYGEN.roughTime(bits);
    if (operation == RsaOperation.KEYGEN) {
      return new PlannedCase(id, key, KEYGEN_WARM_UP.plus(key), Duration.ZERO);
    }
    // The self-check, on cold code: a few private-key operations for each key.
    Duration check = RsaOperation.SIGN.roughTime(bits).multipliedBy(20L * TestKeys.PER_SIZE);
    return new PlannedCase(
        id,
        operation.roughTime(bits),
        check,
        TestKeys.areShipped(bits) ? Duration.ZERO : key.multipliedBy(TestKeys.PER_SIZE));
  }

  private static Optional<String> obstacle(RsaOperation operation, CaseId id) {
    int bits = number(id, BITS);
    CryptoProvider provider = CryptoProvider.named(requireNonNull(id.params().get(PROVIDER)));
    return sizeRefusal(provider, bits)
        .or(
            () ->
                sizeRefusal(provider.witness(), bits)
                    .map(why -> "No other provider can check the result. " + why))
        .or(
            () ->
                switch (operation) {
                  case KEYGEN -> Optional.empty();
                  case ENCRYPT, DECRYPT -> oaepObstacle(provider, bits, number(id, MESSAGE_BYTES));
                  case SIGN, VERIFY ->
                      bits >= RsaPss.SMALLEST_BITS
                          ? Optional.empty()
                          : Optional.of(
                              "PSS with SHA-256 and a 32-byte salt needs "
                                  + RsaPss.SMALLEST_BITS
                                  + " bits or more.");
                });
  }

  private static Optional<String> sizeRefusal(CryptoProvider provider, int bits) {
    try {
      RsaKeyGeneration.generator(provider, bits, new SecureRandom());
      return Optional.empty();
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      Throwable reason = Objects.requireNonNullElse(e.getCause(), e);
      return Optional.of(
          provider.label() + " refuses " + bits + " bits: " + reason.getMessage() + ".");
    }
  }

  private static Optional<String> oaepObstacle(
      CryptoProvider provider, int bits, int messageBytes) {
    int capacity = RsaOaep.capacity(bits);
    if (messageBytes > capacity) {
      return Optional.of(
          "OAEP with SHA-256 at "
              + bits
              + " bits holds "
              + (capacity < 0
                  ? "no message at all."
                  : "at most " + capacity + " bytes, not " + messageBytes + "."));
    }
    try {
      RsaOaep.servedBy(provider);
      return Optional.empty();
    } catch (GeneralSecurityException e) {
      return Optional.of(e.getMessage() + ".");
    }
  }

  private static int number(CaseId id, String name) {
    return Integer.parseInt(requireNonNull(id.params().get(name)));
  }
}
