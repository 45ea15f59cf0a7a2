package rsabench.output.render;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Map;
import rsabench.output.document.Document;
import rsabench.output.document.Export;

/** The export and the warnings, for programs. */
final class JsonFormat {
  private static final int VERSION = 1;
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNameLength(Integer.MAX_VALUE).build())
          .build();
  private static final JSON BINDER =
      JSON.builder(FACTORY)
          .enable(JSON.Feature.WRITE_NULL_PROPERTIES)
          .enable(JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
          .build();

  private JsonFormat() {}

  static void write(Document document, Writer out) throws IOException {
    Export export = document.export().get();
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("version", VERSION);
    tree.put(export.name(), export.records());
    tree.putAll(export.extras());
    tree.put("warnings", document.warningTexts());
    tree.put(
        "warningKinds", document.warnings().stream().map(each -> each.kind().label()).toList());
    try (JsonGenerator json = FACTORY.createGenerator(out)) {
      // Plain ASCII reads the same in any encoding, and holds nothing that a terminal obeys.
      json.setHighestNonEscapedChar(127);
      json.setPrettyPrinter(
          new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
      BINDER.write(tree, new NullForUnknown(json));
      json.writeRaw('\n');
    }
  }

  /** A record or a map as JSON has it: only maps, lists and plain values. */
  static Map<String, Object> fields(Object row) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      BINDER.write(row, new NullForUnknown(json));
    }
    return BINDER.mapFrom(text.toString());
  }

  private static final class NullForUnknown extends JsonGeneratorDelegate {
    NullForUnknown(JsonGenerator json) {
      super(json, false);
    }

    @Override
    public void writeNumber(double value) throws IOException {
      if (Double.isFinite(value)) {
        super.writeNumber(value);
      } else {
        writeNull();
      }
    }
  }
}
