package rsabench.study.advice;

import java.util.Arrays;
import java.util.List;
import rsabench.catalog.Benchmark;
import rsabench.crypto.scheme.Scheme;
import rsabench.results.CaseId;
import rsabench.results.Mode;
import rsabench.study.policy.Use;
import rsabench.study.suites.KeyAndDigest;

/** An operation that a service does so many times a second. */
public enum ServiceCall {
  SIGN(Use.SIGNATURE, Benchmark.SCHEME_SIGN, Benchmark.PSS_SIGN),
  VERIFY(Use.SIGNATURE, Benchmark.SCHEME_VERIFY, Benchmark.PSS_VERIFY),
  DECRYPT(Use.KEY_ESTABLISHMENT, Benchmark.EXCHANGE_RECEIVE, Benchmark.OAEP_DECRYPT);
  final Use use;
  private final Benchmark benchmark;
  private final Benchmark rsaBenchmark;

  ServiceCall(Use use, Benchmark benchmark, Benchmark rsaBenchmark) {
    this.use = use;
    this.benchmark = benchmark;
    this.rsaBenchmark = rsaBenchmark;
  }

  String label() {
    return benchmark.operation().label();
  }

  /** The cases that time it: the one to measure, then its twin in the {@code rsa} suite. */
  List<CaseId> cases(Scheme scheme, String provider) {
    CaseId own = KeyAndDigest.id(benchmark, scheme, provider);
    return List.of("PSS", "OAEP").contains(scheme.padding())
        ? List.of(own, KeyAndDigest.id(rsaBenchmark, scheme, provider))
        : List.of(own);
  }

  /** Whether a case times any call singly. */
  static boolean timesAny(CaseId id) {
    return id.mode() == Mode.SAMPLE_TIME
        && Arrays.stream(values())
            .anyMatch(call -> call.benchmark.matches(id) || call.rsaBenchmark.matches(id));
  }

  static CaseId keyGeneration(Scheme scheme, String provider) {
    return KeyAndDigest.id(
        scheme.keys().isRsa() ? Benchmark.RSA_KEYGEN : Benchmark.SCHEME_KEYGEN, scheme, provider);
  }
}
