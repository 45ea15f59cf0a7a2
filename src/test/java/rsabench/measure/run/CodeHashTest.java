package rsabench.measure.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeHashTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "rsabench/bench/Pss.class, true",
    "org/bouncycastle/X.class, true",
    "META-INF/versions/11/org/X.class, true",
    "rsabench/output/render/Html.class, false",
    "META-INF/MANIFEST.MF, false"
  })
  void changesOnlyWithWhatCanChangeAMeasurement(String file, boolean changes) throws IOException {
    assertThat(!hash(file, 1).equals(hash(file, 2))).isEqualTo(changes);
    assertThat(hash(file, 1)).isEqualTo(hash(file, 1));
  }

  private String hash(String file, int content) throws IOException {
    Path jar = Files.createTempFile(folder, "code", ".jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new ZipEntry(file));
      out.write(content);
    }
    return CodeHash.ofProduct(List.of(jar));
  }
}
