package rsabench.advice;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import rsabench.crypto.KeyKind;
import rsabench.crypto.Scheme;
import rsabench.results.CaseId;
import rsabench.results.Mode;
import rsabench.suites.Suites;

/** An operation that a service does so many times a second. */
public enum Call {
  SIGN(Use.SIGNATURE, "Signatures.sign", "Pss.sign"),
  VERIFY(Use.SIGNATURE, "Signatures.verify", "Pss.verify"),
  DECRYPT(Use.KEY_ESTABLISHMENT, "KeyExchanges.decrypt", "Oaep.decrypt");

  final Use use;
  private final String benchmark;
  private final String rsaBenchmark;

  Call(Use use, String benchmark, String rsaBenchmark) {
    this.use = use;
    this.benchmark = benchmark;
    this.rsaBenchmark = rsaBenchmark;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The cases that time it: the one to measure, then its twin in the {@code rsa} suite. */
  List<CaseId> cases(Scheme scheme, String provider) {
    Map<String, String> params =
        new HashMap<>(
            Map.of(
                "algorithm",
                scheme.keys().name(),
                "padding",
                scheme.padding(),
                "provider",
                provider));
    if (use == Use.SIGNATURE) {
      params.put("messageBytes", "32");
    }
    CaseId own = Suites.sampled(benchmark, params);
    return rsaBenchmark.toUpperCase(Locale.ROOT).startsWith(scheme.padding() + ".")
        ? List.of(
            own,
            Suites.sampled(
                rsaBenchmark,
                Map.of("bits", bits(scheme), "messageBytes", "32", "provider", provider)))
        : List.of(own);
  }

  /** Whether a case times any call singly. */
  static boolean timesAny(CaseId id) {
    return id.mode() == Mode.SAMPLE_TIME
        && Arrays.stream(values())
            .anyMatch(call -> List.of(call.benchmark, call.rsaBenchmark).contains(id.shortName()));
  }

  static CaseId keyGeneration(Scheme scheme, String provider) {
    return Use.isRsa(scheme)
        ? Suites.sampled("KeyGeneration.keygen", Map.of("bits", bits(scheme), "provider", provider))
            .in(Mode.SINGLE_SHOT)
        : Suites.sampled(
            "KeyPairs.keygen", Map.of("algorithm", scheme.keys().name(), "provider", provider));
  }

  private static String bits(Scheme scheme) {
    return Integer.toString(KeyKind.rsaBits(scheme.keys().name()).orElseThrow());
  }
}
