package rsabench.results;

/** A benchmark's parameter that code refers to by name. */
public interface Parameter {
  String label();

  default boolean isIn(CaseId id) {
    return id.params().containsKey(label());
  }

  /** Empty where the case lacks it. */
  default String of(CaseId id) {
    return id.params().getOrDefault(label(), "");
  }

  default int number(CaseId id) {
    return Integer.parseInt(of(id));
  }

  /** A case from somebody's file may hold any text here. */
  default boolean isNumber(CaseId id) {
    return of(id).matches("0|[1-9]\\d{0,8}");
  }

  /** The parameters that mean the same in any benchmark. */
  enum Common implements Parameter {
    JAVA("java"),
    KEY("key"),
    MESSAGE_BYTES("messageBytes"),
    PROVIDER("provider");

    private final String label;

    Common(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }

    public boolean is(Parameter other) {
      return label.equals(other.label());
    }
  }
}
