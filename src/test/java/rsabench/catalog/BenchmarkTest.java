package rsabench.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Selection;
import rsabench.study.papers.Papers;
import rsabench.study.suites.Suites;

/** Holds the catalogue to what JMH's annotation processor found in the benchmark classes. */
class BenchmarkTest {
  private static Map<String, BenchmarkListEntry> declared;

  @BeforeAll
  static void readJmhsList() throws IOException {
    try (InputStream list =
        Files.newInputStream(Path.of("target/classes/META-INF/BenchmarkList"))) {
      declared =
          BenchmarkList.readBenchmarkList(list).stream()
              .collect(Collectors.toMap(BenchmarkListEntry::getUsername, entry -> entry));
    }
  }

  @Test
  void hasEveryBenchmarkAndNoOther() {
    assertThat(Benchmark.values())
        .extracting(Benchmark::fullName)
        .containsExactlyInAnyOrderElementsOf(declared.keySet());
  }

  @ParameterizedTest
  @EnumSource
  void hasTheModeAndTheParametersOfItsClass(Benchmark benchmark) {
    BenchmarkListEntry entry = declared.get(benchmark.fullName());
    assertThat(benchmark.mode().label()).isEqualTo(entry.getMode().shortLabel());
    assertThat(benchmark.params())
        .extracting(Param::label)
        .containsExactlyInAnyOrderElementsOf(entry.getParams().get().keySet());
  }

  @Test
  void everyBenchmarkIsInASuiteOrAPaper() {
    Plan suites =
        Plan.joined(
            Suites.ALL.stream().map(suite -> suite.plan(new Selection(Map.of(), null))).toList());
    assertThat(
            Stream.of(suites, Papers.plan(Papers.chosen(List.of("all"))))
                .flatMap(plan -> plan.statuses().stream())
                .flatMap(status -> Benchmark.of(status.id()).stream()))
        .containsOnly(Benchmark.values());
  }
}
