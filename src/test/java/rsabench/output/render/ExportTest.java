package rsabench.output.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import rsabench.output.document.Document;
import rsabench.output.document.Export;

class ExportTest {
  private record Bounds(double low, Double high) {}

  private record Row(String name, Bounds bounds, boolean failed, Integer n, double p99Seconds) {}

  private static final Row ROW = new Row("a", new Bounds(-1e-9, Double.NaN), true, null, 2);
  private static final Document DOCUMENT =
      new Document(
          "Title",
          List.of(),
          List.of(),
          () -> new Export("rows", List.of(ROW), Map.of("all", new Bounds(Double.NaN, 3.0))));

  @Test
  void jsonHasTheComponentsInOrderAndNullForWhatIsUnknown() throws IOException {
    StringWriter out = new StringWriter();
    JsonFormat.write(DOCUMENT, out);

    assertThat(out.toString())
        .containsIgnoringWhitespaces(
            """
            "rows": [{"name": "a", "bounds": {"low": -1.0E-9, "high": null}, "failed": true,
                      "n": null, "p99Seconds": 2.0}],
            "all": {"low": null, "high": 3.0}
            """);
  }

  @Test
  void csvHasAColumnForEachComponentOfANestedRecord() throws IOException {
    StringWriter out = new StringWriter();
    CsvFormat.write(DOCUMENT, out);

    assertThat(out.toString())
        .isEqualTo("name,bounds.low,bounds.high,failed,n,p99Seconds\na,-1.0E-9,,true,,2.0\n");
  }
}
