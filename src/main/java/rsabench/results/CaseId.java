package rsabench.results;

import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What makes a case the same case in any file. The order of the parameters does not matter. */
public record CaseId(String benchmark, Mode mode, int threads, Map<String, String> params)
    implements Serializable {
  public CaseId {
    params = Collections.unmodifiableSortedMap(new TreeMap<>(params));
  }

  public CaseId in(Mode other) {
    return new CaseId(benchmark, other, threads, params);
  }

  public CaseId named(String other) {
    return new CaseId(other, mode, threads, params);
  }

  public CaseId with(String param, String value) {
    Map<String, String> more = new TreeMap<>(params);
    more.put(param, value);
    return new CaseId(benchmark, mode, threads, more);
  }

  public CaseId without(String param) {
    Map<String, String> fewer = new TreeMap<>(params);
    fewer.remove(param);
    return new CaseId(benchmark, mode, threads, fewer);
  }

  /** Whether it is named as a secondary metric, such as {@code Pss.sign:gc.count}. */
  public boolean isSecondary() {
    return benchmark.contains(":");
  }

  public String method() {
    return benchmark.substring(dotBeforeMethod() + 1);
  }

  /** Class and method, without the package. */
  public String shortName() {
    return benchmark.substring(benchmark.lastIndexOf('.', dotBeforeMethod() - 1) + 1);
  }

  /** The case for a message, such as {@code Pss.sign bits=2048 size=10}. */
  public String describe() {
    return shortName() + afterName();
  }

  /** Its parameters and threads, as they follow its name in a message. */
  public String afterName() {
    StringBuilder text = new StringBuilder();
    params.forEach((name, value) -> text.append(' ').append(name).append('=').append(value));
    return threads == 1 ? text.toString() : text + " on " + threads + " threads";
  }

  /** The fields that name a case in every JSON file we write; more can be added. */
  public Map<String, @Nullable Object> fields() {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("benchmark", benchmark);
    fields.put("mode", mode.label());
    fields.put("threads", threads);
    fields.put("params", params);
    return fields;
  }

  private int dotBeforeMethod() {
    return benchmark.lastIndexOf('.', isSecondary() ? benchmark.indexOf(':') : benchmark.length());
  }
}
