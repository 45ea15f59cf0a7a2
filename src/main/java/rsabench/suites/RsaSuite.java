package rsabench.suites;

import java.util.List;
import java.util.Optional;
import rsabench.analysis.Baseline;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Findings;
import rsabench.plan.Plan;
import rsabench.plan.Selection;
import rsabench.results.CaseId;

/** What an RSA key size costs. */
final class RsaSuite implements Suite {
  @Override
  public String name() {
    return "rsa";
  }

  @Override
  public String summary() {
    return "Key generation, OAEP and PSS at 1024 to 4096 bits";
  }

  @Override
  public String question() {
    return "What an RSA key size costs";
  }

  @Override
  public Plan plan(Selection selection) {
    return RsaCases.plan(selection);
  }

  @Override
  public boolean covers(CaseId id) {
    return RsaOperation.of(id).isPresent()
        && id.params().containsKey(Params.PROVIDER)
        && id.params().getOrDefault(Params.BITS, "").matches("[1-9]\\d{2,6}");
  }

  @Override
  public boolean hasIndependentShots(CaseId id) {
    return RsaOperation.of(id).equals(Optional.of(RsaOperation.KEYGEN));
  }

  @Override
  public Findings report(List<CaseResult> results, List<Baseline> baselines) {
    return RsaReport.of(results, baselines);
  }
}
