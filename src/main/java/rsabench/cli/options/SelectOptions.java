package rsabench.cli.options;

import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.PROVIDER;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rsabench.catalog.Param;
import rsabench.measure.plan.Selection;
import rsabench.results.BadInputException;

/** The options that choose cases. */
public final class SelectOptions {
  @Option(
      names = "--bits",
      paramLabel = "N,...",
      description = "RSA key sizes (default for rsa: 1024,2048,3072,4096).")
  List<String> bits = new ArrayList<>();

  @Option(
      names = "--provider",
      completionCandidates = Choices.OfProvider.class,
      paramLabel = "NAME,...",
      description =
          "SunRsaSign (the JDK's own), BC (Bouncy Castle), ACCP (Amazon Corretto Crypto Provider),"
              + " Conscrypt (Google's), all of those, PKCS11 (an HSM or other token), or a"
              + " provider's class (default: SunRsaSign,BC).")
  List<String> providers = new ArrayList<>();

  @Option(
      names = "--param",
      paramLabel = "NAME=V,...",
      description = "Values for any other parameter, such as messageBytes=32,190.")
  List<String> others = new ArrayList<>();

  @Mixin public NameFilter names = new NameFilter();

  @Option(
      names = "--digest",
      paramLabel = "NAME",
      description =
          "The hash for OAEP, MGF1 and signatures, such as SHA-384 (default: SHA-256, or the"
              + " curve's).")
  public @Nullable String digest;

  @Mixin public ProviderOptions own = new ProviderOptions();

  public List<String> providerNames() {
    return params().getOrDefault(PROVIDER.label(), List.of());
  }

  public Map<String, List<String>> params() {
    Map<String, List<String>> params = new HashMap<>();
    bits.forEach(values -> add(params, BITS.label(), values));
    providers.forEach(values -> add(params, PROVIDER.label(), values));
    for (String assignment : others) {
      String[] parts = assignment.split("=", 2);
      if (parts.length < 2) {
        throw new BadInputException("--param takes NAME=V1,V2, not '" + assignment + "'.");
      }
      add(params, parts[0].strip(), parts[1]);
    }
    if (digest != null) {
      add(params, DIGEST.label(), digest);
    }
    List<String> all = own.completed(params.getOrDefault(PROVIDER.label(), List.of()), Param.JDK);
    if (!all.isEmpty()) {
      params.put(PROVIDER.label(), all);
    }
    return params;
  }

  private static void add(Map<String, List<String>> params, String name, String values) {
    params.computeIfAbsent(name, unused -> new ArrayList<>()).addAll(Selection.pieces(values));
  }
}
