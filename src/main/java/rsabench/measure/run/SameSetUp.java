package rsabench.measure.run;

import static java.util.Objects.requireNonNull;
import static rsabench.results.BadInputException.refusal;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import rsabench.results.run.Build;
import rsabench.results.run.Fact;
import rsabench.results.run.RunRecord;
import rsabench.results.secrets.Masking;

/** Keeps a resumed run from pooling the forks of different keys, machines, JVMs or code. */
final class SameSetUp {
  private SameSetUp() {}

  static void require(Path folder, RunRecord then, RunRecord now) {
    if (!Objects.equals(then.request().key(), now.request().key())
        || !then.request().jdks().equals(now.request().jdks())) {
      throw refusal("run/other-key", folder);
    }
    Map<Fact, String> here = Masking.apply(now.environment()).facts();
    for (Map.Entry<Fact, String> fact : Masking.apply(then.environment()).facts().entrySet()) {
      Fact name = fact.getKey();
      if (!fact.getValue().equals(here.get(name))) {
        throw refusal("run/other-set-up", folder, name.label(), fact.getValue(), here.get(name));
      }
    }
    Build stored = then.build();
    Build current = requireNonNull(now.build());
    if (stored == null) {
      throw refusal("run/unknown-code", folder);
    }
    if (!stored.benchmarks().equals(current.benchmarks())) {
      throw refusal("run/other-code", folder, stored.version(), current.version());
    }
    if (!stored.providerJars().equals(current.providerJars())) {
      throw refusal("run/other-provider-jars", folder);
    }
  }
}
