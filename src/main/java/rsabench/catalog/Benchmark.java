package rsabench.catalog;

import static java.util.Objects.requireNonNull;
import static rsabench.catalog.KeyWarmUps.PRIVATE_KEY;
import static rsabench.catalog.KeyWarmUps.PUBLIC_KEY;
import static rsabench.catalog.KeyWarmUps.WHOLE_KEYS;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.INPUT;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PADDING;
import static rsabench.catalog.Param.PRIMES;
import static rsabench.catalog.Param.PROTOCOL;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.catalog.Param.REKEY_EVERY;
import static rsabench.catalog.Param.USAGE;
import static rsabench.catalog.Param.WORKERS;
import static rsabench.measure.plan.WarmUp.CLOCK;
import static rsabench.measure.plan.WarmUp.NONE;
import static rsabench.results.Mode.SAMPLE_TIME;
import static rsabench.results.Mode.SINGLE_SHOT;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.measure.plan.WarmUp;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.Mode;

/** Every JMH benchmark of ours: class and method, title in reports, mode, warm-up, parameters. */
@SuppressWarnings("ImmutableEnumChecker") // Its sets and warm-ups never change.
public enum Benchmark implements Catalog.Entry {
  RSA_KEYGEN("KeyGeneration.keygen", "Key generation", SINGLE_SHOT, WHOLE_KEYS, Takes.KEY),
  OAEP_ENCRYPT("Oaep.encrypt", "OAEP encrypt", SAMPLE_TIME, PUBLIC_KEY, Takes.MESSAGE),
  OAEP_DECRYPT("Oaep.decrypt", "OAEP decrypt", SAMPLE_TIME, PRIVATE_KEY, Takes.MESSAGE),
  PSS_SIGN("Pss.sign", "PSS sign", SAMPLE_TIME, PRIVATE_KEY, Takes.MESSAGE),
  PSS_VERIFY("Pss.verify", "PSS verify", SAMPLE_TIME, PUBLIC_KEY, Takes.MESSAGE),

  IMPORT_PUBLIC("KeyImport.importPublic", "Importing a public key", SINGLE_SHOT, NONE, Takes.KEY),
  IMPORT_PRIVATE(
      "KeyImport.importPrivate", "Importing a private key", SINGLE_SHOT, NONE, Takes.KEY),
  FIRST_CALL("FirstCall.sign", "First signature in a JVM", SINGLE_SHOT, NONE, Takes.KEY),
  USAGE_SIGN("Usage.sign", "Sign", SAMPLE_TIME, CLOCK, Takes.MESSAGE, USAGE),
  USAGE_VERIFY("Usage.verify", "Verify", SAMPLE_TIME, CLOCK, Takes.MESSAGE, USAGE),

  SCHEME_KEYGEN("KeyPairs.keygen", "Key generation", SAMPLE_TIME, CLOCK, Takes.NAME),
  SCHEME_SIGN("Signatures.sign", "Signing", SAMPLE_TIME, CLOCK, Takes.NAME, PADDING, MESSAGE_BYTES),
  SCHEME_VERIFY(
      "Signatures.verify", "Verifying", SAMPLE_TIME, CLOCK, Takes.NAME, PADDING, MESSAGE_BYTES),
  EXCHANGE_SEND("KeyExchanges.encrypt", "Sending", SAMPLE_TIME, CLOCK, Takes.NAME, PADDING),
  EXCHANGE_RECEIVE("KeyExchanges.decrypt", "Receiving", SAMPLE_TIME, CLOCK, Takes.NAME, PADDING),

  CIPHER_ENCRYPT("Ciphers.encrypt", "Encrypt", SAMPLE_TIME, CLOCK, Takes.NAME, MESSAGE_BYTES),
  CIPHER_DECRYPT("Ciphers.decrypt", "Decrypt", SAMPLE_TIME, CLOCK, Takes.NAME, MESSAGE_BYTES),
  // It does most of its warming in its set-up.
  CHANNEL(
      "Channel.encrypt",
      "Our hybrid channel",
      SAMPLE_TIME,
      new WarmUp.ByClock(8),
      Takes.NAME,
      MESSAGE_BYTES,
      REKEY_EVERY),
  // A handshake runs far more code than a signature.
  TLS_HANDSHAKE(
      "TlsHandshake.handshake",
      "A TLS 1.3 handshake",
      SAMPLE_TIME,
      new WarmUp.ByClock(120),
      Takes.NAME),
  TLS_RECORD(
      "TlsRecord.encrypt", "A TLS 1.3 record", SAMPLE_TIME, CLOCK, Set.of(PROVIDER, MESSAGE_BYTES)),

  PRIMES_SIGN("MultiPrimeSigning.sign", "PSS sign", SAMPLE_TIME, CLOCK, Takes.MESSAGE, PRIMES),
  PRIMES_DECRYPT("MultiPrimeCipher.decrypt", "Decrypt", SAMPLE_TIME, CLOCK, Takes.ENGINE),
  PRIMES_ENCRYPT("MultiPrimeCipher.encrypt", "Encrypt", SAMPLE_TIME, CLOCK, Takes.ENGINE),
  PRIMES_KEYGEN("MultiPrimeKeys.keygen", "Key generation", SINGLE_SHOT, NONE, Takes.KEY, PRIMES),

  PARALLEL_CONTROL(
      "ParallelControl.arithmetic",
      "Control: pure arithmetic",
      SAMPLE_TIME,
      CLOCK,
      Set.of(WORKERS)),
  PARALLEL_CRT("ParallelCrt.sign", "CRT branches", SAMPLE_TIME, CLOCK, Takes.THREADS, PRIMES),
  SPLIT_MOD_POW(
      "SplitExponent.modPow", "Split exponent, modPow", SAMPLE_TIME, CLOCK, Takes.THREADS),
  SPLIT_MULTIPLY(
      "SplitExponent.multiply", "Split exponent, multiplying", SAMPLE_TIME, CLOCK, Takes.THREADS),
  PARALLEL_KEYGEN("ParallelKeys.keygen", "Prime search", SINGLE_SHOT, NONE, Takes.THREADS),
  SHARED_KEY("SharedKey.sign", "16 signatures, shared key", SAMPLE_TIME, CLOCK, Takes.KEY, WORKERS),

  STUDY_KEYGEN(
      "StudyKeys.keygen", "Key generation", SINGLE_SHOT, NONE, Takes.KEY, PRIMES, PROTOCOL),
  STUDY_ENCRYPT("StudyCipher.encrypt", "Encrypt", SAMPLE_TIME, CLOCK, Takes.ENGINE, PROTOCOL),
  STUDY_DECRYPT("StudyCipher.decrypt", "Decrypt", SAMPLE_TIME, CLOCK, Takes.ENGINE, PROTOCOL),
  STUDY_SIGN("StudySigning.sign", "PSS sign", SAMPLE_TIME, CLOCK, Takes.MESSAGE, PROTOCOL),
  STUDY_VERIFY("StudySigning.verify", "PSS verify", SAMPLE_TIME, CLOCK, Takes.MESSAGE, PROTOCOL),
  DOUBLE_RSA("DoubleRsa.roundTrip", "Double RSA", SAMPLE_TIME, CLOCK, Takes.THREADS, INPUT);

  /** The parameters that several benchmarks share. */
  private static final class Takes {
    static final Set<Param> KEY = Set.of(PROVIDER, BITS);
    static final Set<Param> MESSAGE = Set.of(PROVIDER, BITS, MESSAGE_BYTES);
    static final Set<Param> ENGINE = Set.of(PROVIDER, BITS, MESSAGE_BYTES, PRIMES, PADDING);
    static final Set<Param> NAME = Set.of(PROVIDER, ALGORITHM);
    static final Set<Param> THREADS = Set.of(BITS, WORKERS);
  }

  private static final Map<String, Benchmark> BY_NAME =
      Arrays.stream(values()).collect(Collectors.toMap(Benchmark::fullName, each -> each));

  private final String fullName;
  private final Operation operation;
  private final String title;
  private final Mode mode;
  private final WarmUp warmUp;
  private final Set<Param> params;

  Benchmark(String name, String title, Mode mode, WarmUp warmUp, Set<Param> shared, Param... own) {
    this.fullName = "rsabench.bench." + name;
    this.operation = Operation.named(name.substring(name.indexOf('.') + 1));
    this.title = title;
    this.mode = mode;
    this.warmUp = warmUp;
    this.params = Set.copyOf(Stream.concat(shared.stream(), Arrays.stream(own)).toList());
  }

  /** Empty for somebody else's benchmark. */
  public static Optional<Benchmark> of(CaseId id) {
    return Optional.ofNullable(BY_NAME.get(id.benchmark()));
  }

  public static boolean isAny(List<Benchmark> benchmarks, CaseId id) {
    return of(id).filter(benchmarks::contains).isPresent();
  }

  @Override
  public boolean matches(CaseId id) {
    return fullName.equals(id.benchmark());
  }

  /** The case with these values. Those of parameters that it does not take are passed over. */
  public CaseId id(Map<Param, ?> values) {
    return new CaseId(fullName, mode, 1, select(values, String::valueOf));
  }

  /** For each of its parameters, by name, the value made from the given one. */
  public <T, U> Map<String, U> select(Map<Param, T> values, Function<T, U> convert) {
    Map<String, U> selected = new HashMap<>();
    for (Param param : params) {
      T value = requireNonNull(values.get(param), () -> fullName + " needs " + param.label());
      selected.put(param.label(), convert.apply(value));
    }
    return selected;
  }

  public String fullName() {
    return fullName;
  }

  public Operation operation() {
    return operation;
  }

  public String title() {
    return title;
  }

  public Mode mode() {
    return mode;
  }

  public WarmUp warmUp() {
    return warmUp;
  }

  public Set<Param> params() {
    return params;
  }
}
