package rsabench.study.suites;

import static rsabench.catalog.Benchmark.CIPHER_DECRYPT;
import static rsabench.catalog.Benchmark.CIPHER_ENCRYPT;
import static rsabench.catalog.Benchmark.EXCHANGE_RECEIVE;
import static rsabench.catalog.Benchmark.EXCHANGE_SEND;
import static rsabench.catalog.Benchmark.OAEP_DECRYPT;
import static rsabench.catalog.Benchmark.OAEP_ENCRYPT;
import static rsabench.catalog.Benchmark.PARALLEL_CONTROL;
import static rsabench.catalog.Benchmark.PSS_SIGN;
import static rsabench.catalog.Benchmark.PSS_VERIFY;
import static rsabench.catalog.Benchmark.RSA_KEYGEN;
import static rsabench.catalog.Benchmark.SCHEME_KEYGEN;
import static rsabench.catalog.Benchmark.SCHEME_SIGN;
import static rsabench.catalog.Benchmark.SCHEME_VERIFY;
import static rsabench.catalog.Benchmark.SHARED_KEY;
import static rsabench.catalog.Benchmark.TLS_RECORD;
import static rsabench.catalog.Benchmark.USAGE_SIGN;
import static rsabench.catalog.Benchmark.USAGE_VERIFY;
import static rsabench.catalog.Benchmark.isAny;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.KEY;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PADDING;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.catalog.Param.USAGE;
import static rsabench.results.BadInputException.refusal;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Operation;
import rsabench.catalog.Param;
import rsabench.catalog.SkipReason;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.provider.UnsupportedException;
import rsabench.crypto.scheme.Digest;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.Schemes;
import rsabench.measure.plan.Selection;
import rsabench.results.CaseId;
import rsabench.results.run.KeyFacts;

/** Puts the user's key and digest into the cases that can take them. */
public record KeyAndDigest(@Nullable KeyFacts key, Optional<Digest> digest) {
  private static final List<Benchmark> OAEP = List.of(OAEP_ENCRYPT, OAEP_DECRYPT);
  private static final List<Benchmark> PSS =
      List.of(PSS_SIGN, PSS_VERIFY, USAGE_SIGN, USAGE_VERIFY, SHARED_KEY);

  /** These use no given key and no digest, and are measured as ever. */
  private static final List<Benchmark> UNAFFECTED =
      List.of(
          RSA_KEYGEN, SCHEME_KEYGEN, CIPHER_ENCRYPT, CIPHER_DECRYPT, TLS_RECORD, PARALLEL_CONTROL);

  public static KeyAndDigest of(Selection selection) {
    Set<Digest> digests = new HashSet<>();
    for (String name : selection.values(DIGEST, List.of())) {
      Stream<String> choices = Stream.of(Digest.values()).map(Digest::label);
      digests.add(Digest.named(name).orElseThrow(() -> Planner.unknown(DIGEST, name, choices)));
    }
    if (digests.size() > 1) {
      throw refusal("planning/several-digests");
    }
    return new KeyAndDigest(selection.key(), digests.stream().findFirst());
  }

  /** What a case measures, with its digest. Empty unless it can take the user's key. */
  public static Optional<Scheme> scheme(CaseId id) {
    Optional<? extends Scheme> usual = Optional.empty();
    if (isAny(PSS, id)) {
      usual = Schemes.SIGNATURES.find("RSA-" + BITS.of(id), "PSS");
    } else if (isAny(OAEP, id)) {
      usual = Schemes.EXCHANGES.find("RSA-" + BITS.of(id), "OAEP");
    } else if (isAny(List.of(SCHEME_SIGN, SCHEME_VERIFY), id)) {
      usual = Schemes.SIGNATURES.find(ALGORITHM.of(id), PADDING.of(id));
    } else if (isAny(List.of(EXCHANGE_SEND, EXCHANGE_RECEIVE), id)) {
      usual = Schemes.EXCHANGES.find(ALGORITHM.of(id), PADDING.of(id));
    }
    return usual.map(scheme -> Digest.named(DIGEST.of(id)).map(scheme::with).orElse(scheme));
  }

  /** The case in which a benchmark measures a scheme, with the usual length of message. */
  public static CaseId id(Benchmark benchmark, Scheme scheme, String provider) {
    String name = scheme.keys().name();
    Map<Param, Object> values = new EnumMap<>(Map.of(ALGORITHM, name, PROVIDER, provider));
    values.put(BITS, KeyKind.rsaBits(name).orElse(0));
    values.put(PADDING, scheme.padding());
    values.put(MESSAGE_BYTES, 32);
    return new KeyAndDigest(null, scheme.digest()).applied(benchmark.id(values));
  }

  /** With a parameter for each of the two that is not the default for this case. */
  CaseId applied(CaseId usual) {
    Scheme scheme = scheme(usual).orElse(null);
    CaseId id = usual;
    if (scheme != null && key != null && key.fits(scheme.keys().name())) {
      id = id.with(KEY.label(), key.shortFingerprint());
    }
    if (scheme != null
        && digest.isPresent()
        && scheme.digest().orElse(digest.get()) != digest.get()) {
      id = id.with(DIGEST.label(), digest.get().label());
    }
    return id;
  }

  /** Throws where the key, the digest or a token rules a case out. */
  void require(CaseId id) throws UnsupportedException {
    boolean fixed = scheme(id).isEmpty() && !isAny(UNAFFECTED, id);
    if (fixed && (key != null || digest.orElse(Digest.SHA_256) != Digest.SHA_256)) {
      throw new UnsupportedException(SkipReason.FIXED_KEYS);
    }
    if (Param.isOnToken(id) && (fixed || USAGE.of(id).equals(ColdSuite.NO_CRT))) {
      throw new UnsupportedException(SkipReason.NOT_ON_TOKEN);
    }
    boolean publicOnly = key != null && key.source() == KeyFacts.Source.PUBLIC;
    Operation operation = Operation.of(id);
    if (publicOnly
        && (operation == Operation.KEYGEN
            || (KEY.isIn(id) && operation != Operation.VERIFY && operation != Operation.ENCRYPT))) {
      throw new UnsupportedException(SkipReason.PUBLIC_KEY_ONLY);
    }
  }
}
