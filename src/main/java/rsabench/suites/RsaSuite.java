package rsabench.suites;

import rsabench.plan.Plan;
import rsabench.plan.Selection;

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
  public Plan plan(Selection selection) {
    return RsaCases.plan(selection);
  }
}
