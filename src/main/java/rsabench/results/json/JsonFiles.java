package rsabench.results.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.input.ProxyReader;
import rsabench.results.BadInputException;

/** JSON in and out, with our limits and our error messages. */
public final class JsonFiles {
  /** JMH's own files nest 7 deep. */
  static final int MAX_DEPTH = 64;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          // Early JMH versions wrote a bare NaN.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .build();
  private static final JSON TREES =
      JSON.builder(FACTORY)
          .enable(JSON.Feature.WRITE_NULL_PROPERTIES)
          .disable(JSON.Feature.USE_DEFERRED_MAPS)
          .build();

  private JsonFiles() {}

  /**
   * Converts each top-level value, or each item of a top-level array. They are parsed one at a
   * time, so a large file is never in memory as a tree.
   */
  public static <T> List<T> read(Reader in, String name, Function<JsonValue, T> convert)
      throws IOException {
    List<T> converted = new ArrayList<>();
    EndAware text = new EndAware(in);
    int openArrays = 0;
    try (JsonParser parser = FACTORY.createParser(text)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.START_ARRAY && openArrays == 0) {
          openArrays++;
        } else if (token == JsonToken.END_ARRAY) {
          openArrays--;
        } else {
          String place = name + ", entry at line " + parser.currentTokenLocation().getLineNr();
          converted.add(convert.apply(new JsonValue(TREES.anyFrom(parser), () -> place)));
        }
      }
    } catch (JsonProcessingException e) {
      throw new BadInputException(name + explain(e, text.ended), e);
    }
    return converted;
  }

  /** Objects are indented and arrays stay on one line, which keeps histograms small. */
  public static void write(Object tree, OutputStream out) throws IOException {
    try (JsonGenerator generator = FACTORY.createGenerator(out)) {
      generator.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
      DefaultPrettyPrinter printer = new DefaultPrettyPrinter();
      printer.indentArraysWith(DefaultPrettyPrinter.NopIndenter.instance);
      TREES.write(tree, generator.setPrettyPrinter(printer));
      generator.writeRaw('\n');
    }
  }

  private static String explain(JsonProcessingException e, boolean ended) {
    JsonLocation at = e.getLocation();
    String place = at == null ? "" : ", line " + at.getLineNr() + ", column " + at.getColumnNr();
    String message = e.getOriginalMessage();
    boolean inside =
        e.getProcessor() instanceof JsonParser parser && !parser.getParsingContext().inRoot();
    if (e instanceof StreamConstraintsException) {
      return place + ": far beyond any result file. " + message.replaceAll(", from `.*`", "") + ".";
    }
    if ((ended && inside) || e instanceof JsonEOFException) {
      return place + ": the JSON stops short. The file is truncated; copy or write it again.";
    }
    return place
        + ": not valid JSON. "
        + message.replaceAll(" \\(for \\w+ starting at .*", "")
        + ".";
  }

  /** Jackson calls a file that ends inside a number or a word malformed, not truncated. */
  private static final class EndAware extends ProxyReader {
    private boolean ended;

    EndAware(Reader in) {
      super(in);
    }

    @Override
    protected void afterRead(int count) {
      ended |= count < 0;
    }
  }
}
