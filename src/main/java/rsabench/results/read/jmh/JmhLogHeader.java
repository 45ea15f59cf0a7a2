package rsabench.results.read.jmh;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/** The lines such as "# Warmup: ..." with which JMH's log opens each case. */
final class JmhLogHeader {
  private static final Pattern LINE =
      Pattern.compile(
          "# (JMH|VM version|VM options|Warmup|Measurement|Threads|Benchmark"
              + " mode|Benchmark|Parameters)(?: version)?(?::|(?<=JMH)) (.+)");
  private static final Pattern VM = Pattern.compile("JDK ([^,]+)(?:, ([^,]+))?, (?:VM )?(.+)");
  private static final Pattern PHASE =
      Pattern.compile("(\\d{1,9}) iterations, (.+?) each(?:, (\\d{1,9}) calls per)?");
  private static final Pattern NEXT_PARAM = Pattern.compile("(?:^|, )([^\\s,=]++) = ");

  /** Under the names of JMH's JSON. */
  private final Map<String, Object> settings = new LinkedHashMap<>();

  private final Map<String, String> params = new HashMap<>();
  private @Nullable String benchmark;
  private @Nullable Mode mode;
  private int threads;

  /** Returns whether the line is one of them. */
  boolean take(String line) {
    Matcher found = LINE.matcher(line);
    if (!found.find()) {
      return false;
    }
    String value = found.group(2).strip();
    switch (found.group(1)) {
      case "JMH" -> settings.put("jmhVersion", value.replaceFirst(" .*", ""));
      case "VM version" -> takeVm(value);
      case "VM options" ->
          settings.put(
              "jvmArgs",
              value.equals("<none>") ? List.of() : List.of(value.split(" +(?=--?[A-Za-z])")));
      case "Warmup" -> takePhase("warmup", value);
      case "Measurement" -> takePhase("measurement", value);
      case "Threads" ->
          threads =
              value.matches("\\d{1,9} .*") ? Integer.parseInt(value.replaceFirst(" .*", "")) : 0;
      case "Benchmark mode" -> mode = Mode.titled(value).orElse(null);
      case "Benchmark" -> {
        benchmark = value;
        params.clear();
      }
      default -> takeParams(value.replaceAll("^\\(|\\)$", ""));
    }
    return true;
  }

  /** Null where the log was cut above this point. */
  @Nullable CaseId id() {
    return benchmark == null || mode == null
        ? null
        : new CaseId(benchmark, mode, Math.max(1, threads), params);
  }

  Map<String, Object> settings() {
    return new LinkedHashMap<>(settings);
  }

  /** So that iterations without a header of their own are not taken for this case's. */
  void endCase() {
    benchmark = null;
  }

  private void takeVm(String value) {
    Matcher vm = VM.matcher(value);
    if (vm.matches()) {
      settings.put("jdkVersion", vm.group(1));
      settings.compute("vmName", (name, last) -> vm.group(2));
      settings.put("vmVersion", vm.group(3));
    }
  }

  private void takePhase(String phase, String value) {
    settings.keySet().removeIf(name -> name.startsWith(phase));
    Matcher found = PHASE.matcher(value);
    if (found.lookingAt()) {
      settings.put(phase + "Iterations", Integer.valueOf(found.group(1)));
      settings.put(phase + "Time", found.group(2));
      settings.put(
          phase + "BatchSize", Integer.valueOf(Objects.requireNonNullElse(found.group(3), "1")));
    } else if (value.equals("<none>")) {
      settings.put(phase + "Iterations", 0);
    }
  }

  /** JMH sorts them by name, which tells the next one from a value that looks like it. */
  private void takeParams(String all) {
    String name = "";
    int from = 0;
    for (Matcher next = NEXT_PARAM.matcher(all); next.find(); ) {
      if (next.group(1).compareTo(name) > 0) {
        params.put(name, all.substring(from, next.start()));
        name = next.group(1);
        from = next.end();
      }
    }
    params.put(name, all.substring(from));
    params.remove("");
  }
}
