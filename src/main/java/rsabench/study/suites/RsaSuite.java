package rsabench.study.suites;

import static rsabench.catalog.Benchmark.OAEP_DECRYPT;
import static rsabench.catalog.Benchmark.OAEP_ENCRYPT;
import static rsabench.catalog.Benchmark.PSS_SIGN;
import static rsabench.catalog.Benchmark.PSS_VERIFY;
import static rsabench.catalog.Benchmark.RSA_KEYGEN;
import static rsabench.catalog.Operation.SIGN;
import static rsabench.catalog.Operation.VERIFY;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PROVIDER;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.List;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Operation;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.RsaCipher;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.crypto.scheme.Scheme;
import rsabench.measure.plan.PlannedCase;
import rsabench.results.CaseId;

/** What an RSA key size costs. */
final class RsaSuite extends Suite {
  /** In the order of its report. */
  static final List<Benchmark> BENCHMARKS =
      List.of(RSA_KEYGEN, OAEP_ENCRYPT, OAEP_DECRYPT, PSS_SIGN, PSS_VERIFY);

  RsaSuite() {
    super("rsa", "Key generation, OAEP and PSS at 1024 to 4096 bits", "What an RSA key size costs");
  }

  @Override
  void addCases(Planner planner) {
    planner.bits("1024", "2048", "3072", "4096").messageBytes(0, "32");
    for (Benchmark each : BENCHMARKS) {
      planner.add(each, each == RSA_KEYGEN ? RsaCases::keyGeneration : RsaSuite::planned);
    }
  }

  @Override
  public boolean covers(CaseId id) {
    return BENCHMARKS.stream().anyMatch(each -> each.matches(id) && each.mode() == id.mode())
        && PROVIDER.isIn(id)
        && BITS.of(id).matches("[1-9]\\d{2,6}");
  }

  @Override
  ReportPart report(CaseSet cases, List<RatioReference> references) {
    return RsaReport.of(cases, references);
  }

  private static PlannedCase planned(CaseId id) throws GeneralSecurityException {
    int bits = BITS.number(id);
    Operation operation = Operation.of(id);
    KeyKind.rsa(bits).generator(CryptoProvider.JDK, new SecureRandom());
    Scheme scheme = KeyAndDigest.scheme(id).orElseThrow();
    if (operation == SIGN || operation == VERIFY) {
      scheme.servedBy(Providers.of(id));
    } else {
      RsaCipher cipher = new RsaCipher(RsaPadding.OAEP, scheme.digest().orElseThrow());
      cipher.requireRoom(bits, MESSAGE_BYTES.number(id));
      cipher.servedBy(Providers.of(id));
    }
    return RsaCases.onTestKeys(id, bits, operation.roughRsaTime(bits));
  }
}
