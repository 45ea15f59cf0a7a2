package rsabench.cli.options;

import static rsabench.results.BadInputException.refusal;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rsabench.measure.plan.Selection;
import rsabench.output.document.Numbers;
import rsabench.results.BadInputException;
import rsabench.study.advice.Question;
import rsabench.study.advice.ServiceCall;
import rsabench.study.policy.Policy;

/** The options that put a question to the adviser. */
public final class QuestionOptions {
  /** Far beyond one machine. The queue's simulation takes time by the number of cores. */
  private static final double MAX_RATE = 1e6;

  private static final int MOST_SECURITY = 256;
  private static final int MAX_CORES = 10_000;
  private static final double LEAST_UTILISATION = 0.05;

  @Option(
      names = "--policy",
      completionCandidates = Choices.OfPolicy.class,
      paramLabel = "NAME|FILE",
      description =
          "nist (default), bsi, anssi, cnsa2, cabf-tls, cabf-code, or a CSV file of your own.")
  public String policy = "nist";

  @Option(
      names = "--until",
      paramLabel = "YEAR",
      description = "The last year in which the key is in use (default: this year).")
  int until = Year.now(ZoneOffset.UTC).getValue();

  @Option(
      names = "--signs-per-second",
      paramLabel = "N",
      description =
          "Signatures made each second. With no rate at all, the load is 1000 signatures made and"
              + " 1000 checked.")
  @Nullable Double signs;

  @Option(
      names = "--verifies-per-second",
      paramLabel = "N",
      description = "Signatures checked each second.")
  @Nullable Double verifies;

  @Option(
      names = "--decrypts-per-second",
      paramLabel = "N",
      description = "Keys received each second, by decrypting, agreeing or decapsulating.")
  @Nullable Double decrypts;

  @Option(
      names = "--p99",
      paramLabel = "TIME",
      converter = DurationConverter.class,
      description = "The time within which 99 calls in 100 must end under your load, such as 10ms.")
  @Nullable Duration p99;

  @Option(
      names = "--max-signature-bytes",
      paramLabel = "N",
      description = "The longest signature that you have room for.")
  @Nullable Integer maxSignatureBytes;

  @Option(
      names = "--min-security",
      paramLabel = "BITS",
      description = "The least strength that you accept, such as 128.")
  int minSecurity;

  @Option(
      names = "--utilisation",
      paramLabel = "SHARE",
      description = "How busy each core may be: 70%% (default), or 0.7.")
  String utilisation = "70%";

  @Option(
      names = "--family",
      paramLabel = "rsa",
      description = "Stay with RSA, while the policy allows any.")
  @Nullable String family;

  @Option(
      names = "--current",
      paramLabel = "SCHEME",
      description =
          "Today's choice, such as RS256-2048 or ES256, on the first provider that has it. Each"
              + " option is compared with it.")
  @Nullable String current;

  @Option(
      names = "--cores",
      paramLabel = "N",
      description =
          "The cores that you have. The report then says which options fit, and the highest rate of"
              + " each.")
  @Nullable Integer cores;

  @Option(
      names = "--for",
      paramLabel = "USE",
      description = "Consider only what this use can deploy: jwt, tls, or code for code signing.")
  @Nullable String deployment;

  public Question question(Selection chosen) {
    require(
        until >= 2000 && until <= 2999, "--until takes a year such as 2032, not " + until + ".");
    require(
        maxSignatureBytes == null || maxSignatureBytes > 0,
        "--max-signature-bytes takes a number above 0.");
    require(
        family == null || family.equalsIgnoreCase("rsa"),
        "--family takes rsa, not '" + family + "'. Leave it out to consider every family.");
    require(
        cores == null || (cores >= 1 && cores <= MAX_CORES),
        "--cores takes 1 to " + MAX_CORES + ", not " + cores + ".");
    require(
        minSecurity >= 0 && minSecurity <= MOST_SECURITY,
        "--min-security takes up to "
            + MOST_SECURITY
            + " bits of strength, such as 128. It is not a key size.");
    return new Question(
        Policy.named(policy),
        until,
        rates(),
        share(),
        p99,
        maxSignatureBytes,
        minSecurity,
        family != null,
        chosen,
        current == null ? null : Question.scheme(current),
        cores,
        deployment == null ? null : Policy.ofDeployment(deployment));
  }

  private Map<ServiceCall, Double> rates() {
    Map<ServiceCall, Double> rates = new EnumMap<>(ServiceCall.class);
    Optional.ofNullable(signs).ifPresent(rate -> rates.put(ServiceCall.SIGN, rate));
    Optional.ofNullable(verifies).ifPresent(rate -> rates.put(ServiceCall.VERIFY, rate));
    Optional.ofNullable(decrypts).ifPresent(rate -> rates.put(ServiceCall.DECRYPT, rate));
    for (double rate : rates.values()) {
      if (rate != 0 && !(rate >= 1 / MAX_RATE && rate <= MAX_RATE)) {
        throw refusal("cli/bad-load", Numbers.exact(MAX_RATE), rate);
      }
    }
    require(
        !rates.values().removeIf(rate -> rate == 0) || !rates.isEmpty(),
        "Every rate is 0. Give one above 0, or none for an overview.");
    return rates;
  }

  private double share() {
    double share =
        utilisation.matches("\\d{1,3}(\\.\\d{1,4})?%?")
            ? new BigDecimal(utilisation.replace("%", ""))
                .movePointLeft(utilisation.endsWith("%") ? 2 : 0)
                .doubleValue()
            : 0;
    require(
        share >= LEAST_UTILISATION && share <= 1,
        "--utilisation takes 5% to 100%, or 0.05 to 1, not '" + utilisation + "'.");
    return share;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new BadInputException(otherwise);
    }
  }
}
