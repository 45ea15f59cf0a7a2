package rsabench.results.run;

/** Something about where and how results were measured. Its label is also a field in JSON. */
public enum Fact {
  FILE("File"),
  DATE("Date"),
  LABEL("Label"),
  REVISION("Revision"),
  PROFILE("Profile"),
  SUBJECT("Subject"),
  CPU("CPU"),
  CPU_MODEL("CPU model"),
  CORES("Cores"),
  OS("OS"),
  JDK("JDK"),
  JVM_FLAGS("JVM flags"),
  PROVIDERS("Providers"),
  KEY("Key"),
  SEED("Seed"),
  TOOL("Tool"),
  METHOD("Method"),
  JAVA("Java"),
  VM("VM"),
  FORKS("Forks"),
  WARM_UP("Warm-up"),
  MEASUREMENT("Measurement");
  private final String label;

  Fact(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
