package rsabench.cli.options;

import static rsabench.results.BadInputException.refusal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rsabench.analysis.cases.Lists;
import rsabench.catalog.Param;
import rsabench.cli.terminal.Terminal;
import rsabench.crypto.credentials.Credentials;
import rsabench.crypto.provider.ProviderJars;
import rsabench.measure.process.ChildProcess;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.process.TempFolder;
import rsabench.results.BadInputException;

/** The options for what a user brings: a provider's jars, a token and a key. */
public final class ProviderOptions {
  private static final List<String> NAMES =
      List.of("--provider-jar", "--pkcs11", "--key", "--key-alias");

  @Option(
      names = "--provider-jar",
      paramLabel = "FILE",
      description =
          "A jar with your own provider, whose class --provider names. Repeat it for what that"
              + " needs.")
  List<Path> jars = new ArrayList<>();

  @Option(
      names = "--pkcs11",
      paramLabel = "FILE",
      description =
          "SunPKCS11's configuration for a token, which is then the provider PKCS11. The PIN comes"
              + " from RSA_BENCH_PIN or a prompt.")
  @Nullable Path token;

  @Option(
      names = "--key",
      paramLabel = "FILE",
      description =
          "Your own key in PEM, PKCS#12 or JKS, or pkcs11:ALIAS for one on the token. A password"
              + " comes from RSA_BENCH_KEY_PASSWORD or a prompt.")
  @Nullable String key;

  @Option(
      names = "--key-alias",
      paramLabel = "NAME",
      description = "The key to take from a key store that has several.")
  @Nullable String alias;

  /** What the forks of a command get from these options. */
  public record Opened(ProviderJars jars, Credentials credentials) {
    public static final Opened NONE = new Opened(ProviderJars.NONE, Credentials.NONE);

    public JvmSpec on(JvmSpec jvm) {
      return jvm.withClassPathFirst(jars.classPath())
          .told(jars.forkProperties(), credentials.secrets());
    }
  }

  public boolean isUsed() {
    return token != null || key != null || alias != null;
  }

  /** Refuses them where a command reads stored results. */
  public void requireUnused() {
    if (isUsed() || !jars.isEmpty()) {
      throw refusal("cli/already-measured", String.join(", ", NAMES));
    }
  }

  /** The providers that the user named, with the token's defaults where there is one. */
  public List<String> completed(List<String> named, String... besideToken) {
    if (token == null || !(named.isEmpty() || named.stream().anyMatch("all"::equalsIgnoreCase))) {
      return named;
    }
    return Stream.concat(
            Stream.of(Param.TOKEN), named.isEmpty() ? Stream.of(besideToken) : named.stream())
        .toList();
  }

  /** Runs a command with the jars loaded, the key read and the token logged in to. */
  public <T> T opened(List<String> providers, Function<Opened, T> command) {
    return opened(providers, List.of(), command);
  }

  /** With the jars that one side of a comparison has besides. */
  public Opened onSide(Opened opened, List<Path> own) {
    own.forEach(Jars::require);
    return new Opened(
        ProviderJars.of(Lists.concat(own, jars), JvmSpec.current().classPath()),
        opened.credentials);
  }

  /** The same, planning with one side's own jars too. */
  public <T> T opened(List<String> providers, List<Path> own, Function<Opened, T> command) {
    List<Path> all = Lists.concat(own, jars);
    if (!all.isEmpty() && providers.stream().noneMatch(Param::isUsersProvider)) {
      throw refusal("cli/jar-without-provider");
    }
    if (providers.stream().anyMatch(Param.TOKEN::equalsIgnoreCase) == (token == null)) {
      throw new BadInputException(
          token == null
              ? "The provider PKCS11 needs --pkcs11 with the token's configuration."
              : "--pkcs11 needs PKCS11 among the providers, as in --provider PKCS11,SunRsaSign.");
    }
    if (isUsed()) {
      // Before this process holds the key, or uses up a try of the PIN.
      JvmSpec.requireNoDump(JvmSpec.current().jvmArgs());
    }
    all.forEach(Jars::require);
    // A native provider that cannot unpack itself would seem not to run on this platform.
    TempFolder.require();
    Opened opened =
        new Opened(
            ProviderJars.of(all, JvmSpec.current().classPath()),
            Credentials.open(
                token,
                key,
                alias,
                () -> Terminal.secret(ChildProcess.PIN_VARIABLE, "the token's PIN"),
                () -> Terminal.secret(ChildProcess.PASSWORD_VARIABLE, "the key's password")));
    return opened.jars.loadedFor(() -> command.apply(opened));
  }
}
