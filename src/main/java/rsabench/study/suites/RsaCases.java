package rsabench.study.suites;

import static rsabench.catalog.Operation.KEYGEN;
import static rsabench.catalog.Operation.SIGN;
import static rsabench.catalog.Operation.VERIFY;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.KEY;
import static rsabench.catalog.Param.PROVIDER;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import rsabench.catalog.Param;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.key.KeySeeds;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.SignatureScheme;
import rsabench.measure.plan.PlannedCase;
import rsabench.results.CaseId;

/** Plans the RSA cases that several suites have. */
final class RsaCases {
  private RsaCases() {}

  static PlannedCase keyGeneration(CaseId id) throws GeneralSecurityException {
    int bits = BITS.number(id);
    // The checker has to take the size too, or nothing could check the key.
    for (CryptoProvider provider : List.of(Providers.of(id), Providers.of(id).checker())) {
      KeyKind.rsa(bits).generator(provider, provider.random());
    }
    Duration key = KEYGEN.roughRsaTime(bits);
    return KeySeeds.areKnown(PROVIDER.of(id), bits)
        ? new PlannedCase(id, key, key.dividedBy(4)).withKnownKeys()
        : new PlannedCase(id, key, key);
  }

  /** A case whose call takes about as long as this many PSS signatures. */
  static PlannedCase signing(CaseId id, int signatures) throws GeneralSecurityException {
    int bits = BITS.number(id);
    KeyAndDigest.scheme(id).orElse(SignatureScheme.pss(bits)).servedBy(Providers.orJdk(id));
    return onTestKeys(id, bits, SIGN.roughRsaTime(bits).multipliedBy(signatures));
  }

  /** A case that sets up and checks the test keys of a size. */
  static PlannedCase onTestKeys(CaseId id, int bits, Duration call) {
    // The self-check, on cold code: a few private-key operations for each key.
    PlannedCase planned =
        new PlannedCase(id, call, SIGN.roughRsaTime(bits).multipliedBy(20L * TestKeys.PER_SIZE));
    return TestKeys.areShipped(bits) && !Param.isOnToken(id) && !KEY.isIn(id)
        ? planned
        : planned.withPreparation(KEYGEN.roughRsaTime(bits).multipliedBy(TestKeys.MOST));
  }

  /** A case on any algorithm. Only RSA's private-key operations can outlast a turn. */
  static PlannedCase onAlgorithm(CaseId id, String algorithm, boolean privateKey) {
    int bits = KeyKind.rsaBits(algorithm).orElse(0);
    return bits == 0
        ? quick(id)
        : onTestKeys(id, bits, (privateKey ? SIGN : VERIFY).roughRsaTime(bits));
  }

  /** A case whose calls are far shorter than a turn. */
  static PlannedCase quick(CaseId id) {
    return new PlannedCase(id, Duration.ZERO, Duration.ofMillis(300));
  }
}
