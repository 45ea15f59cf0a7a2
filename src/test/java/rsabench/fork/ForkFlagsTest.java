package rsabench.fork;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForkFlagsTest {
  @ParameterizedTest
  @CsvSource({
    "-Xms1g, -Xms64m -Xms1g",
    "-XX:InitialHeapSize=1073741824, -Xms64m -XX:InitialHeapSize=1073741824",
    "-Xmx32m, -Xmx64m -Xmx32m",
    "-Xmx4G, -Xms64m -Xmx64m -Xmx4G",
    "-Dx=1, -Xms64m -Xmx64m -Dx=1"
  })
  void usersFlagComesLastAndNoneOfOursContradictsIt(String flag, String expected) {
    assertThat(
            new ForkFlags(List.of(), List.of(flag), List.of(), true)
                .resolve(List.of(), null, List.of("-Xms64m", "-Xmx64m")))
        .containsExactly(expected.split(" "));
  }

  @Test
  void usersOwnAnnotationsOutrankInheritedFlagsButNotThoseGivenForTheSide() {
    ForkFlags flags =
        new ForkFlags(List.of(), List.of("-Da=inherited"), List.of("-XX:+UseSerialGC"), false);

    assertThat(flags.resolve(List.of("-Da=first"), null, List.of("-Da=declared", "-XX:+UseG1GC")))
        .containsExactly("-Da=first", "-Da=inherited", "-Da=declared", "-XX:+UseSerialGC");
  }

  @Test
  void jvmArgsOfAUsersBenchmarkTakeThePlaceOfInheritedFlagsAsUnderJmh() {
    ForkFlags flags = new ForkFlags(List.of(), List.of("-Dinherited"), List.of("-Dadded"), false);

    assertThat(flags.resolve(List.of("-Dfirst"), List.of("-Down"), List.of("-Dlast")))
        .containsExactly("-Dfirst", "-Down", "-Dlast", "-Dadded");
    assertThat(flags.resolve(List.of(), List.of(), List.of())).containsExactly("-Dadded");
  }

  @ParameterizedTest
  @CsvSource({"-Xms1g, true", "-Xmx8g, true", "-Xms4g, false"})
  void heapIsTouchedBeforehandUnlessItIsLarge(String heap, boolean touched) {
    ForkFlags flags = new ForkFlags(List.of(ForkFlags.PRE_TOUCH), List.of(heap), List.of(), false);

    assertThat(flags.resolve().contains(ForkFlags.PRE_TOUCH)).isEqualTo(touched);
  }
}
