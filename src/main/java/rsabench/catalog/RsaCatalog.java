package rsabench.catalog;

import static rsabench.catalog.Param.PROVIDER;

import java.util.List;
import java.util.Optional;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.plan.WarmUpCatalog;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.Mode;

/** Tells the toolkit about our benchmarks. It finds this class as a service. */
public final class RsaCatalog implements Catalog, WarmUpCatalog {
  @Override
  public Optional<String> title(CaseId id) {
    return Benchmark.of(id).map(Benchmark::title);
  }

  /** Finding an RSA key is random work. */
  @Override
  public boolean hasIndependentShots(CaseId id) {
    return id.mode() == Mode.SINGLE_SHOT
        && Benchmark.isAny(
            List.of(Benchmark.RSA_KEYGEN, Benchmark.PRIMES_KEYGEN, Benchmark.STUDY_KEYGEN), id);
  }

  /** The JDK's modPow, that is. */
  @Override
  public boolean isLikeYardstick(CaseId id) {
    return Benchmark.isAny(
            List.of(
                Benchmark.OAEP_ENCRYPT,
                Benchmark.OAEP_DECRYPT,
                Benchmark.PSS_SIGN,
                Benchmark.PSS_VERIFY),
            id)
        && List.of(Param.JDK, "BC").contains(PROVIDER.of(id));
  }

  @Override
  public boolean runsOnDevice(CaseId id) {
    return Param.isOnToken(id);
  }

  /** Which of the JDK's providers served it, and a user's by name and version. */
  @Override
  public String providerName(CaseId id, String servedBy) {
    String label = PROVIDER.of(id);
    if (label.equals(Param.JDK)) {
      return servedBy.replaceFirst(" .*", "");
    }
    return Param.isUsersProvider(label) ? servedBy : label;
  }

  @Override
  public String cited(String servedBy) {
    return servedBy.replaceFirst("^BC\\b", ProviderName.BOUNCY_CASTLE.inFull());
  }

  @Override
  public List<ProviderName> providers() {
    return List.of(ProviderName.values());
  }

  @Override
  public Optional<ProviderName> providerIn(String name) {
    return ProviderName.in(name);
  }

  @Override
  public Optional<WarmUp> warmUp(CaseId id) {
    return startsJvm(id) ? Benchmark.of(id).map(Benchmark::warmUp) : Optional.of(WarmUp.NONE);
  }

  /** A user's provider may be a slow device, on which a fixed count of calls would take minutes. */
  @Override
  public boolean isProvenByCount(CaseId id) {
    return !Param.isUsersProvider(PROVIDER.of(id))
        && !Param.isOnToken(id)
        && Param.UNDECLARED.stream().noneMatch(param -> param.isIn(id));
  }

  @Override
  public boolean startsJvm(CaseId id) {
    return Peer.of(id).isEmpty();
  }

  /** Bouncy Castle tests each imported modulus for primality, which is slow on cold code. */
  @Override
  public List<String> startupFlags() {
    return List.of("-Dorg.bouncycastle.rsa.max_mr_tests=0");
  }
}
