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

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.run.KeyFacts;

/** Puts the user's key and digest into the cases that can take them. */
public record KeyAndDigest(Optional<KeyFacts> key, Optional<Digest> digest) {
  private static final List<Benchmark> OAEP = List.of(OAEP_ENCRYPT, OAEP_DECRYPT);
  private static final List<Benchmark> PSS =
      List.of(PSS_SIGN, PSS_VERIFY, USAGE_SIGN, USAGE_VERIFY, SHARED_KEY);

  /** These use no given key and no digest, and are measured as ever. */
  private static final List<Benchmark> UNAFFECTED =
      List.of(
          RSA_KEYGEN, SCHEME_KEYGEN, CIPHER_ENCRYPT, CIPHER_DECRYPT, TLS_RECORD, PARALLEL_CONTROL);

  public static KeyAndDigest of(Selection selection) {
    List<Digest> digests =
        selection.values(DIGEST, List.of()).stream()
            .map(
                name ->
                    Digest.named(name)
                        .orElseThrow(
                            () ->
                                Planner.unknown(
                                    DIGEST,
                                    name,
                                    Arrays.stream(Digest.values()).map(Digest::label))))
            .distinct()
            .toList();
    if (digests.size() > 1) {
      throw new BadInputException(
          "A run takes one digest. Make a run for each, and give both to report.");
    }
    return new KeyAndDigest(Optional.ofNullable(selection.key()), digests.stream().findFirst());
  }

  /** What a case measures, with its digest. Empty unless it can take the user's key. */
  public static Optional<Scheme> scheme(CaseId id) {
    Optional<? extends Scheme> usual;
    if (isAny(PSS, id)) {
      usual = Schemes.SIGNATURES.find("RSA-" + BITS.of(id), "PSS");
    } else if (isAny(OAEP, id)) {
      usual = Schemes.EXCHANGES.find("RSA-" + BITS.of(id), "OAEP");
    } else if (isAny(List.of(SCHEME_SIGN, SCHEME_VERIFY), id)) {
      usual = Schemes.SIGNATURES.find(ALGORITHM.of(id), PADDING.of(id));
    } else if (isAny(List.of(EXCHANGE_SEND, EXCHANGE_RECEIVE), id)) {
      usual = Schemes.EXCHANGES.find(ALGORITHM.of(id), PADDING.of(id));
    } else {
      usual = Optional.empty();
    }
    return usual.map(scheme -> Digest.named(DIGEST.of(id)).map(scheme::with).orElse(scheme));
  }

  /** The case in which a benchmark measures a scheme, with the usual length of message. */
  public static CaseId id(Benchmark benchmark, Scheme scheme, String provider) {
    String name = scheme.keys().name();
    CaseId usual =
        benchmark.id(
            Map.of(
                ALGORITHM,
                name,
                BITS,
                KeyKind.rsaBits(name).orElse(0),
                PADDING,
                scheme.padding(),
                MESSAGE_BYTES,
                32,
                PROVIDER,
                provider));
    return new KeyAndDigest(Optional.empty(), scheme.digest()).applied(usual);
  }

  /** With a parameter for each of the two that is not the default for this case. */
  CaseId applied(CaseId usual) {
    Optional<Scheme> scheme = scheme(usual);
    CaseId id = usual;
    if (key.isPresent() && scheme.filter(each -> key.get().fits(each.keys().name())).isPresent()) {
      id = id.with(KEY.label(), key.get().shortFingerprint());
    }
    if (digest.isPresent()
        && scheme.flatMap(Scheme::digest).filter(own -> own != digest.get()).isPresent()) {
      id = id.with(DIGEST.label(), digest.get().label());
    }
    return id;
  }

  /** Throws where the key, the digest or a token rules a case out. */
  void require(CaseId id) throws UnsupportedException {
    boolean fixed = scheme(id).isEmpty() && !isAny(UNAFFECTED, id);
    if (fixed
        && (key.isPresent() || digest.filter(chosen -> chosen != Digest.SHA_256).isPresent())) {
      throw new UnsupportedException(SkipReason.FIXED_KEYS);
    }
    if (Param.isOnToken(id) && (fixed || USAGE.of(id).equals(ColdSuite.NO_CRT))) {
      throw new UnsupportedException(SkipReason.NOT_ON_TOKEN);
    }
    boolean publicOnly = key.filter(facts -> facts.source() == KeyFacts.Source.PUBLIC).isPresent();
    Operation operation = Operation.of(id);
    if (publicOnly
        && (operation == Operation.KEYGEN
            || (KEY.isIn(id) && operation != Operation.VERIFY && operation != Operation.ENCRYPT))) {
      throw new UnsupportedException(SkipReason.PUBLIC_KEY_ONLY);
    }
  }
}
