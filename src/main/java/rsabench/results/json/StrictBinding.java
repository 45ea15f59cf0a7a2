package rsabench.results.json;

import static rsabench.results.json.JsonFieldException.wrong;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.jr.ob.JacksonJrExtension;
import com.fasterxml.jackson.jr.ob.api.ExtensionContext;
import com.fasterxml.jackson.jr.ob.api.ReaderWriterModifier;
import com.fasterxml.jackson.jr.ob.api.ReaderWriterProvider;
import com.fasterxml.jackson.jr.ob.api.ValueReader;
import com.fasterxml.jackson.jr.ob.api.ValueWriter;
import com.fasterxml.jackson.jr.ob.impl.BeanConstructors;
import com.fasterxml.jackson.jr.ob.impl.BeanReader;
import com.fasterxml.jackson.jr.ob.impl.CollectionReader;
import com.fasterxml.jackson.jr.ob.impl.JSONReader;
import com.fasterxml.jackson.jr.ob.impl.JSONWriter;
import com.fasterxml.jackson.jr.ob.impl.MapReader;
import com.fasterxml.jackson.jr.ob.impl.RecordsHelpers;
import com.fasterxml.jackson.jr.type.ResolvedType;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.results.Mode;

/**
 * Makes Jackson refuse a value of the wrong type, or a missing one that is not {@link Nullable}. By
 * itself it would take either for 0 or null. A missing list or map is empty, though, and a missing
 * double is NaN. An enum is written in lower case.
 */
final class StrictBinding extends JacksonJrExtension {
  private static final Set<String> NOT_FINITE = Set.of("NaN", "+INF", "-INF");

  @Override
  protected void register(ExtensionContext context) {
    context.insertModifier(new Values()).insertProvider(new Containers());
  }

  private static final class Values extends ReaderWriterModifier {
    @Override
    public ValueReader modifyValueReader(JSONReader json, Class<?> type, ValueReader usual) {
      if (type.isRecord()) {
        return new Checked(type, new RecordReader(type, (BeanReader) usual), false);
      }
      return usual instanceof Checked ? usual : new Checked(type, null, false);
    }

    @Override
    public @Nullable ValueWriter overrideStandardValueWriter(
        JSONWriter json, Class<?> type, int id) {
      return type.isEnum() ? new LabelWriter(type) : null;
    }
  }

  private static final class Containers extends ReaderWriterProvider {
    @Override
    public ValueReader findCollectionReader(
        JSONReader json, Class<?> type, ResolvedType item, ValueReader items) {
      return new Checked(type, new CollectionReader(type, ((Checked) items).required()), false);
    }

    @Override
    public ValueReader findMapReader(
        JSONReader json, Class<?> type, ResolvedType item, ValueReader items) {
      return new Checked(type, new MapReader(type, ((Checked) items).required()), false);
    }
  }

  /** Hands an array or an object to Jackson's reader only where the type asks for one. */
  private static final class Checked extends ValueReader {
    private final @Nullable ValueReader container;
    private final boolean required;

    Checked(Class<?> type, @Nullable ValueReader container, boolean required) {
      super(type);
      this.container = container;
      this.required = required;
    }

    Checked required() {
      return new Checked(_valueType, container, true);
    }

    @Override
    public @Nullable Object read(JSONReader json, JsonParser parser) throws IOException {
      JsonToken start = _valueType == List.class ? JsonToken.START_ARRAY : JsonToken.START_OBJECT;
      if (container != null && parser.hasToken(start)) {
        return container.read(json, parser);
      }
      Object raw = json.readValue();
      Object value = raw == null || _valueType == Object.class ? raw : scalar(_valueType, raw);
      return value == null && required ? missing("", _valueType) : value;
    }
  }

  private static final class RecordReader extends BeanReader {
    RecordReader(Class<?> type, BeanReader usual) {
      super(type, usual.propertiesByName(), new RecordConstructor(type), null, null);
      Arrays.fill(_recordNullValues, null);
    }
  }

  private static final class RecordConstructor extends BeanConstructors {
    private final RecordComponent[] components;

    RecordConstructor(Class<?> type) {
      super(type);
      components = type.getRecordComponents();
      addRecordConstructor(RecordsHelpers.findCanonicalConstructor(type)).forceAccess();
    }

    @Override
    protected Object createRecord(Object[] values) throws Exception {
      for (int i = 0; i < values.length; i++) {
        RecordComponent each = components[i];
        if (values[i] == null && !each.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
          values[i] = missing(each.getName(), each.getType());
        }
      }
      return super.createRecord(values);
    }
  }

  private record LabelWriter(Class<?> valueType) implements ValueWriter {
    @Override
    public void writeValue(JSONWriter json, JsonGenerator out, Object value) throws IOException {
      out.writeString(label(value));
    }
  }

  /** Null for a number that is not finite. */
  private static @Nullable Object scalar(Class<?> type, Object raw) {
    if (type == double.class || type == Double.class) {
      if (raw instanceof Number number) {
        return Double.isFinite(number.doubleValue()) ? number.doubleValue() : null;
      } else if (NOT_FINITE.contains(raw)) {
        return null;
      }
    } else if (type == boolean.class) {
      return raw.equals(true);
    } else if (!(raw instanceof Map || raw instanceof List)) {
      Object value = raw instanceof Number number ? whole(type, number) : null;
      value = value == null ? fromText(type, raw.toString()) : value;
      if (value != null) {
        return value;
      }
    }
    throw wrong("", expected(type), raw);
  }

  private static @Nullable Object whole(Class<?> type, Number number) {
    if (type == long.class && number.doubleValue() == (double) number.longValue()) {
      return number.longValue();
    }
    boolean fits = number.doubleValue() == number.intValue();
    return (type == int.class || type == Integer.class) && fits ? number.intValue() : null;
  }

  private static @Nullable Object fromText(Class<?> type, String text) {
    if (type == Mode.class) {
      return Mode.labelled(text).orElse(null);
    }
    if (type.isEnum()) {
      Stream<?> choices = Arrays.stream(type.getEnumConstants());
      return choices.filter(each -> label(each).equals(text)).findFirst().orElse(null);
    }
    if (type == BigInteger.class && text.matches("\\d{1,5000}")) {
      return new BigInteger(text);
    }
    return type == String.class ? text : null;
  }

  private static Object missing(String field, Class<?> type) {
    return switch (type.getSimpleName()) {
      case "List" -> List.of();
      case "Map" -> Map.of();
      case "double", "Double" -> Double.NaN;
      case "boolean" -> false;
      default -> throw wrong(field, expected(type), null);
    };
  }

  private static String expected(Class<?> type) {
    if (type.isEnum() && type != Mode.class) {
      Stream<?> choices = Arrays.stream(type.getEnumConstants());
      return choices.map(StrictBinding::label).collect(Collectors.joining(" or "));
    }
    return switch (type.getSimpleName()) {
      case "Mode" -> "thrpt, avgt, sample or ss";
      case "String" -> "text";
      case "double", "Double" -> "a number";
      case "int", "Integer", "long", "BigInteger" -> "a whole number";
      case "List", "Object" -> "an array";
      default -> "an object";
    };
  }

  private static String label(Object constant) {
    return constant instanceof Mode mode
        ? mode.label()
        : constant.toString().toLowerCase(Locale.ROOT);
  }
}
