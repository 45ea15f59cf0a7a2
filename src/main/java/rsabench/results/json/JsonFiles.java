package rsabench.results.json;

import static com.fasterxml.jackson.core.filter.TokenFilter.Inclusion.INCLUDE_ALL_AND_PATH;
import static rsabench.results.BadInputException.refusal;
import static rsabench.results.json.JsonFieldException.wrong;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.filter.FilteringGeneratorDelegate;
import com.fasterxml.jackson.core.filter.TokenFilter;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.io.input.ProxyReader;
import rsabench.results.BadInputException;

/** JSON in and out, with our limits and our error messages. */
public final class JsonFiles {
  /** JMH's own files nest 7 deep. */
  private static final int MAX_DEPTH = 64;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          // Early JMH versions wrote a bare NaN.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .build();
  private static final JSON BINDER =
      JSON.builder(FACTORY)
          .enable(JSON.Feature.WRITE_NULL_PROPERTIES)
          .enable(JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
          .disable(JSON.Feature.USE_DEFERRED_MAPS)
          .register(new StrictBinding())
          .build();

  private JsonFiles() {}

  /**
   * Binds each top-level value, or each item of a top-level array, to a record and converts that.
   * They are parsed one at a time, so a large file is never in memory as a tree.
   */
  public static <R, T> List<T> read(Reader in, String name, Class<R> type, Function<R, T> convert)
      throws IOException {
    List<T> converted = new ArrayList<>();
    EndAware text = new EndAware(in);
    JsonParser parser = FACTORY.createParser(text);
    int openArrays = 0;
    int line = 0;
    try (parser) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.START_ARRAY && openArrays == 0) {
          openArrays++;
        } else if (token == JsonToken.END_ARRAY) {
          openArrays--;
        } else {
          line = parser.currentTokenLocation().getLineNr();
          R entry = BINDER.beanFrom(type, parser);
          if (entry == null) {
            throw wrong("", "an object", null);
          }
          converted.add(convert.apply(entry));
        }
      }
    } catch (JsonProcessingException | JsonFieldException e) {
      // Jackson wraps it once for each record that it lies in.
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof JsonFieldException wrong) {
          String path = path(parser.getParsingContext(), openArrays, wrong.field);
          throw refusal("reading/wrong-entry", name, line, path, wrong.getMessage());
        }
      }
      throw malformed(name, (JsonProcessingException) e, text.ended);
    }
    return converted;
  }

  /** Adds the fields of a flat object, and returns whether the text is one. */
  public static boolean addTexts(String json, Map<String, String> fields) {
    try {
      JSON.std.mapFrom(json).forEach((name, value) -> fields.put(name, String.valueOf(value)));
      return true;
    } catch (IOException notJson) {
      return false;
    }
  }

  /** Objects are indented and arrays stay on one line, which keeps histograms small. */
  public static void write(Object value, OutputStream out, String... omittedIfNull)
      throws IOException {
    try (JsonGenerator json = FACTORY.createGenerator(out)) {
      DefaultPrettyPrinter printer = new DefaultPrettyPrinter();
      printer.indentArraysWith(DefaultPrettyPrinter.NopIndenter.instance);
      json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET).setPrettyPrinter(printer);
      TokenFilter filter =
          omittedIfNull.length == 0 ? TokenFilter.INCLUDE_ALL : new NullFilter(omittedIfNull);
      BINDER.write(value, new FilteringGeneratorDelegate(json, filter, INCLUDE_ALL_AND_PATH, true));
      json.writeRaw('\n');
    }
  }

  /** From an entry down to a field, such as {@code , "cases" item 2, "status"}. */
  private static String path(JsonStreamContext at, int entryDepth, String field) {
    String path = field.isEmpty() ? "" : ", \"" + field.replace(".", "\", \"") + "\"";
    for (; at.getNestingDepth() > entryDepth; at = at.getParent()) {
      String step =
          at.inArray()
              ? " item " + (at.getCurrentIndex() + 1)
              : ", \"" + at.getCurrentName() + "\"";
      path = step + path;
    }
    return path;
  }

  private static BadInputException malformed(
      String name, JsonProcessingException e, boolean ended) {
    JsonLocation at = e.getLocation();
    String place =
        at == null ? name : name + ", line " + at.getLineNr() + ", column " + at.getColumnNr();
    String why = e.getOriginalMessage();
    boolean inside =
        e.getProcessor() instanceof JsonParser parser && !parser.getParsingContext().inRoot();
    if (e instanceof StreamConstraintsException) {
      return refusal("reading/json-past-limit", place, why.replaceAll(", from `.*`", ""));
    }
    if ((ended && inside) || e instanceof JsonEOFException) {
      return refusal("reading/json-truncated", place);
    }
    return refusal(
        "reading/json-invalid", place, why.replaceAll(" \\(for \\w+ starting at .*", ""));
  }

  private static final class NullFilter extends TokenFilter {
    private final Set<String> omitted;
    private String field = "";

    NullFilter(String... omitted) {
      this.omitted = Set.of(omitted);
    }

    @Override
    public TokenFilter includeProperty(String name) {
      field = name;
      return this;
    }

    @Override
    public boolean includeNull() {
      return !omitted.contains(field);
    }

    @Override
    public boolean includeEmptyArray(boolean filtered) {
      return true;
    }

    @Override
    public boolean includeEmptyObject(boolean filtered) {
      return true;
    }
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
