package rsabench.catalog;

import static rsabench.catalog.Param.PROVIDER;
import static rsabench.text.Sentences.say;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.plan.WarmUpCatalog;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.Mode;

/** Tells the toolkit about our benchmarks. It finds this class as a service. */
public final class RsaCatalog implements Catalog, WarmUpCatalog {
  private static final String RSA = "RSA-";
  private static final List<Benchmark> ONE_RSA_CALL =
      List.of(
          Benchmark.OAEP_ENCRYPT,
          Benchmark.OAEP_DECRYPT,
          Benchmark.PSS_SIGN,
          Benchmark.PSS_VERIFY,
          Benchmark.SCHEME_SIGN,
          Benchmark.SCHEME_VERIFY,
          Benchmark.EXCHANGE_SEND,
          Benchmark.EXCHANGE_RECEIVE);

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

  /** The JDK's modPow, that is. The hash of a long message is other work. */
  @Override
  public boolean isLikeYardstick(CaseId id) {
    return Benchmark.isAny(ONE_RSA_CALL, id)
        && multipliesInJava(id)
        && Param.MESSAGE_BYTES.of(id).matches("\\d{0,3}");
  }

  @Override
  public boolean multipliesInJava(CaseId id) {
    return has(id) && List.of(Param.JDK, "BC", "").contains(PROVIDER.of(id)) && !bits(id).isEmpty();
  }

  /** Signing is what a server pays for, and 2048 bits is where most start. */
  @Override
  public Example example(List<CaseId> ids) {
    CaseId id =
        Collections.min(
            ids,
            Comparator.comparing((CaseId each) -> Operation.of(each) != Operation.SIGN)
                .thenComparing(each -> !bits(each).equals("2048")));
    String title = title(id).orElseThrow();
    return new Example(id, say("suites/example", title, bits(id), PROVIDER.of(id)));
  }

  /** Empty for another algorithm. */
  private static String bits(CaseId id) {
    String algorithm = Param.ALGORITHM.of(id);
    return algorithm.startsWith(RSA) ? algorithm.substring(RSA.length()) : Param.BITS.of(id);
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
  public boolean isSelfContained(CaseId id) {
    return has(id)
        && startsJvm(id)
        && !Param.isUsersProvider(PROVIDER.of(id))
        && !Param.isOnToken(id)
        && !Param.WORKERS.isIn(id);
  }

  /** A paper's own protocol has a JVM for each case, and long messages need the heap. */
  @Override
  public boolean canShareJvm(CaseId id) {
    return isSelfContained(id)
        && List.of("", "ours").contains(Param.PROTOCOL.of(id))
        && Param.MESSAGE_BYTES.of(id).matches("\\d{0,5}");
  }

  @Override
  public CaseId withoutSize(CaseId id) {
    CaseId anyBits = id.without(Param.BITS.label());
    return Param.ALGORITHM.of(id).startsWith(RSA)
        ? anyBits.with(Param.ALGORITHM.label(), RSA)
        : anyBits;
  }

  @Override
  public boolean startsJvm(CaseId id) {
    return Peer.of(id).isEmpty();
  }

  @Override
  public List<String> startupFlags() {
    return List.of(
        // Bouncy Castle tests each imported modulus for primality, which is slow on cold code.
        "-Dorg.bouncycastle.rsa.max_mr_tests=0",
        // Long division calls itself. Inlined, it compiles for 0.4 s in the middle of the turns.
        "-XX:CompileCommand=dontinline,java.math.MutableBigInteger::divide*");
  }
}
