package rsabench.suites;

import static rsabench.suites.RsaOperation.SIGN;
import static rsabench.suites.RsaOperation.VERIFY;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rsabench.analysis.Baseline;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Findings;
import rsabench.crypto.SignatureScheme;
import rsabench.crypto.TestKeys;
import rsabench.plan.Effort;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Selection;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/** The costs that a warm loop over one key hides. */
final class ColdSuite implements Suite {
  static final String IMPORT_PUBLIC = "KeyImport.importPublic";
  static final String IMPORT_PRIVATE = "KeyImport.importPrivate";
  static final String FIRST_CALL = "FirstCall.sign";
  static final String SIGN = "Usage.sign";
  static final String VERIFY = "Usage.verify";
  static final String USAGE = "usage";
  static final String REUSED = "reused";
  static final String FRESH = "fresh";
  static final String NO_CRT = "no-crt";

  private static final List<String> USAGES = List.of(REUSED, FRESH, NO_CRT);
  private static final Effort UNSEEN_KEYS = new Effort(0, 100);
  private static final Effort NEW_JVMS = new Effort(0, 1).withForks(usual -> 5 * usual);

  @Override
  public String name() {
    return "cold";
  }

  @Override
  public String summary() {
    return "Importing a key, a JVM's first signature, new objects, keys without CRT";
  }

  @Override
  public String question() {
    return "What a warm loop hides";
  }

  @Override
  public Plan plan(Selection selection) {
    Planner planner = new Planner(selection);
    List<String> bits = Params.bits(selection, "2048", "4096");
    for (String benchmark : List.of(IMPORT_PUBLIC, IMPORT_PRIVATE)) {
      planner.add(
          Params.benchmark(benchmark),
          Mode.SINGLE_SHOT,
          Map.of(Params.BITS, bits),
          id -> {
            Params.provider(id).instance(KeyFactory::getInstance, "RSA");
            return signing(id).startingWith(Duration.ofSeconds(1)).taking(UNSEEN_KEYS);
          });
    }
    planner.add(
        Params.benchmark(FIRST_CALL),
        Mode.SINGLE_SHOT,
        Map.of(Params.BITS, bits),
        id -> {
          Params.provider(id).instance(KeyFactory::getInstance, "RSA");
          TestKeys.requireShipped(Params.number(id, Params.BITS));
          return signing(id).taking(NEW_JVMS);
        });
    List<String> usages = Params.choices(selection, USAGE, USAGES, USAGES);
    for (String benchmark : List.of(SIGN, VERIFY)) {
      planner.add(
          Params.benchmark(benchmark),
          Mode.SAMPLE_TIME,
          Map.of(
              Params.BITS,
              bits,
              Params.MESSAGE_BYTES,
              Params.messageBytes(selection, 0, "32"),
              USAGE,
              usages.stream()
                  .filter(usage -> benchmark.equals(SIGN) || !usage.equals(NO_CRT))
                  .toList()),
          ColdSuite::signing);
    }
    return planner.plan();
  }

  @Override
  public boolean covers(CaseId id) {
    return Stream.of(IMPORT_PUBLIC, IMPORT_PRIVATE, FIRST_CALL, SIGN, VERIFY)
            .map(Params::benchmark)
            .anyMatch(id.benchmark()::equals)
        && Params.hasNumbers(id, Params.BITS);
  }

  @Override
  public Findings report(List<CaseResult> results, List<Baseline> baselines) {
    return new ColdReport(new Results(results)).findings();
  }

  private static PlannedCase signing(CaseId id) throws GeneralSecurityException {
    int bits = Params.number(id, Params.BITS);
    SignatureScheme.pss(bits).servedBy(Params.provider(id));
    return RsaCases.onTestKeys(
        id,
        bits,
        RsaOperation.SIGN
            .roughTime(bits)
            .multipliedBy(Params.text(id, USAGE).equals(NO_CRT) ? 4 : 1));
  }
}
