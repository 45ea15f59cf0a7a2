package rsabench.study.suites;

import static java.util.stream.Collectors.joining;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.results.BadInputException.refusal;

import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Param;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.provider.UnsupportedException;
import rsabench.crypto.scheme.Digest;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Selection;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Mode;
import rsabench.results.run.KeyFacts;

/**
 * Collects a suite's cases, and the reason for each that cannot exist here. A parameter's values
 * are the user's or else the suite's, and hold for each benchmark that is added after them.
 */
final class Planner {
  private static final int MAX_BITS = 1 << 20;

  /** A few messages must fit a fork's heap with room to spare. */
  private static final int MAX_MESSAGE_BYTES = 4 << 20;

  private final Selection selection;
  private KeyAndDigest own;
  private final Map<Param, List<String>> values = new EnumMap<>(Param.class);
  private final Map<CaseId, PlannedCase> cases = new LinkedHashMap<>();
  private final Map<CaseId, String> skipped = new LinkedHashMap<>();

  /** Asks the provider whether it can run a case, and throws with the reason if not. */
  interface Planning {
    PlannedCase of(CaseId id) throws GeneralSecurityException;
  }

  Planner(Selection selection) {
    this.selection = selection;
    this.own = KeyAndDigest.of(selection);
    values.put(PROVIDER, Providers.chosen(selection));
  }

  Selection selection() {
    return selection;
  }

  /** Exactly these values, whatever the user chose. */
  Planner set(Param param, List<String> exactly) {
    values.put(param, exactly);
    return this;
  }

  Planner numbers(Param param, int least, int most, String... defaults) {
    return set(param, selection.numbers(param, least, most, List.of(defaults)));
  }

  Planner bits(String... defaults) {
    return set(BITS, selection.numbers(BITS, 1, MAX_BITS, usualBits(List.of(defaults))));
  }

  /** The user's sizes, or that of their RSA key, or else these. */
  List<String> sizes(List<String> defaults) {
    List<String> usual = usualBits(defaults);
    return selection.numbers(BITS, 1, MAX_BITS, usual.isEmpty() ? defaults : usual);
  }

  /** The digest that an algorithm's name asks for. The user's own outranks it. */
  void digest(Optional<Digest> ofName) {
    own = new KeyAndDigest(own.key(), KeyAndDigest.of(selection).digest().or(() -> ofName));
  }

  Planner messageBytes(int least, String... defaults) {
    return numbers(MESSAGE_BYTES, least, MAX_MESSAGE_BYTES, defaults);
  }

  /** A parameter's chosen values, refusing one that is not allowed. */
  List<String> choices(Param param, List<String> allowed, List<String> defaults) {
    List<String> chosen = new ArrayList<>();
    for (String value : selection.values(param, defaults)) {
      Optional<String> known = allowed.stream().filter(value::equalsIgnoreCase).findFirst();
      chosen.add(known.orElseThrow(() -> unknown(param, value, allowed.stream())));
    }
    return chosen.stream().distinct().toList();
  }

  /** The algorithms asked for by name, or else the defaults; {@code --bits} sets RSA's sizes. */
  Stream<String> algorithms(List<String> usualBits, List<String> others) {
    List<String> defaults = selection.names(ALGORITHM) ? List.of() : usualBits(usualBits);
    Stream<String> rsa =
        selection.numbers(BITS, 1, MAX_BITS, defaults).stream().map(size -> "RSA-" + size);
    return Stream.concat(rsa, selection.values(ALGORITHM, others).stream()).distinct();
  }

  /** Adds every combination of the values of the benchmark's parameters. */
  void add(Benchmark benchmark, Planning planning) {
    if (!selection.includes(benchmark.fullName())) {
      return;
    }
    Map<String, List<String>> taken = benchmark.select(values, each -> each);
    for (CaseId usual : Selection.cross(benchmark.fullName(), benchmark.mode(), 1, taken)) {
      CaseId id = own.applied(usual);
      try {
        own.require(id);
        cases.put(id, planning.of(id));
      } catch (GeneralSecurityException e) {
        if (mayRunOnOtherJdk(id, e)) {
          cases.put(id, RsaCases.quick(id).onOtherJvm());
        } else {
          skipped.put(id, String.valueOf(e.getMessage()));
        }
      }
    }
  }

  /** Then its first fork finds out. */
  private boolean mayRunOnOtherJdk(CaseId id, GeneralSecurityException here) {
    return selection.otherJdk()
        && id.mode() == Mode.SAMPLE_TIME
        && here instanceof UnsupportedException unsupported
        && unsupported.reason().dependsOnJdk();
  }

  /** The user's key sets the size. One that is not RSA leaves none. */
  private List<String> usualBits(List<String> defaults) {
    KeyFacts key = selection.key();
    if (key == null) {
      return defaults;
    }
    return KeyKind.isRsa(key) ? List.of(Integer.toString(key.bits())) : List.of();
  }

  Plan plan() {
    return new Plan(List.copyOf(cases.values()), skipped);
  }

  static BadInputException unknown(Param param, String value, Stream<String> choices) {
    return refusal("planning/unknown-value", param.label(), value, choices.collect(joining(", ")));
  }
}
