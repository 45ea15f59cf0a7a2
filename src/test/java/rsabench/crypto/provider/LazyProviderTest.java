package rsabench.crypto.provider;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LazyProviderTest {
  @ParameterizedTest
  @CsvSource({
    "/tmp/libx.so: failed to map segment from shared object, -Djava.io.tmpdir=DIR",
    "Error loading shared library ld-linux-x86-64.so.2: No such file, needs glibc",
    "libc.so.6: version GLIBC_2.28 not found, needs glibc",
    "libx.so: cannot open shared object file (Possible cause: wrong platform), Take another jar"
  })
  void failureGivesTheRemedyAndTheLoadersWords(String words, String remedy) {
    LazyProvider lazy =
        new LazyProvider(
            () -> {
              throw new UnsatisfiedLinkError(words);
            },
            "Acme",
            "Take another jar");

    assertThat(lazy.provider()).isEmpty();
    assertThat(lazy.failure()).contains(remedy, words).doesNotContain("UnsatisfiedLinkError");
  }
}
