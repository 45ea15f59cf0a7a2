package rsabench.suites;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import rsabench.crypto.CryptoProvider;
import rsabench.crypto.KeyKind;
import rsabench.crypto.RsaPadding;
import rsabench.crypto.SignatureScheme;
import rsabench.crypto.TestKeys;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Selection;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/** Plans the cases of the {@code rsa} suite, which other suites borrow from. */
final class RsaCases {

  /** HotSpot interprets a method for about this many calls. */
  private static final int COMPILING_CALLS = 256;

  private RsaCases() {}

  static Plan plan(Selection selection) {
    Planner planner = new Planner(selection);
    List<String> bits = Params.bits(selection, "1024", "2048", "3072", "4096");
    addKeyGeneration(planner, bits);
    for (RsaOperation operation : EnumSet.complementOf(EnumSet.of(RsaOperation.KEYGEN))) {
      planner.add(
          operation.benchmark(),
          operation.mode(),
          Map.of(Params.BITS, bits, Params.MESSAGE_BYTES, Params.messageBytes(selection, 0, "32")),
          id -> {
            int size = Params.number(id, Params.BITS);
            KeyKind.rsa(size).generator(CryptoProvider.JDK, new SecureRandom());
            if (operation == RsaOperation.SIGN || operation == RsaOperation.VERIFY) {
              SignatureScheme.pss(size).servedBy(Params.provider(id));
            } else {
              RsaPadding.OAEP.requireRoom(size, Params.number(id, Params.MESSAGE_BYTES));
              RsaPadding.OAEP.servedBy(Params.provider(id));
            }
            return warmed(onTestKeys(id, size, operation.roughTime(size)), operation);
          });
    }
    return planner.plan();
  }

  static void addKeyGeneration(Planner planner, List<String> bits) {
    planner.add(
        RsaOperation.KEYGEN.benchmark(),
        Mode.SINGLE_SHOT,
        Map.of(Params.BITS, bits),
        id -> {
          int size = Params.number(id, Params.BITS);
          // The witness has to take the size too, or nothing could check the key.
          for (CryptoProvider provider :
              List.of(Params.provider(id), Params.provider(id).witness())) {
            KeyKind.rsa(size).generator(provider, new SecureRandom());
          }
          Duration key = RsaOperation.KEYGEN.roughTime(size);
          return warmed(new PlannedCase(id, key, key, Duration.ZERO), RsaOperation.KEYGEN);
        });
  }

  private static PlannedCase warmed(PlannedCase planned, RsaOperation operation) {
    // The compiler counts calls: a public key's are many in a short time, and a large key's few.
    long millis =
        switch (operation) {
          case ENCRYPT, VERIFY -> 500;
          case KEYGEN -> 1000;
          case DECRYPT, SIGN ->
              Math.min(
                  2500, Math.max(1000, planned.call().multipliedBy(COMPILING_CALLS).toMillis()));
        };
    PlannedCase resting = planned.restingThrough(Duration.ofMillis(millis));
    // A user's provider may be a slow device, on which that many calls would take minutes.
    return Providers.isUsersOwn(Params.text(planned.id(), Params.PROVIDER))
        ? resting.alone()
        : resting;
  }

  /** A case that sets up and checks the test keys of a size. */
  static PlannedCase onTestKeys(CaseId id, int bits, Duration call) {
    // The self-check, on cold code: a few private-key operations for each key.
    Duration check = RsaOperation.SIGN.roughTime(bits).multipliedBy(20L * TestKeys.PER_SIZE);
    return new PlannedCase(
        id,
        call,
        check,
        TestKeys.areShipped(bits)
            ? Duration.ZERO
            : RsaOperation.KEYGEN.roughTime(bits).multipliedBy(TestKeys.MOST));
  }

  /** A case on any algorithm. Only RSA's private-key operations can outlast a turn. */
  static PlannedCase onAlgorithm(CaseId id, String algorithm, boolean privateKey) {
    OptionalInt bits = KeyKind.rsaBits(algorithm);
    return bits.isEmpty()
        ? new PlannedCase(id, Duration.ZERO, Duration.ofMillis(300), Duration.ZERO)
        : onTestKeys(
            id,
            bits.getAsInt(),
            (privateKey ? RsaOperation.SIGN : RsaOperation.VERIFY).roughTime(bits.getAsInt()));
  }
}
