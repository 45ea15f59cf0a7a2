package rsabench.fork;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.VMOption;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/**
 * Asks this JVM whether a setting that is in force makes its long arithmetic several times slower.
 */
final class SlowJvm {
  /** Its value is the cause, as reports know it. */
  static final String NOTE = "slowJvm";

  private SlowJvm() {}

  static @Nullable String cause() {
    String mode = System.getProperty("java.vm.info", "");
    String level = flag("TieredCompilation").equals("true") ? flag("TieredStopAtLevel") : "";
    if (mode.contains("interpreted") || flag("UseCompiler").equals("false") || level.equals("0")) {
      return "interpreter";
    }
    if (mode.contains("emulated-client")
        || System.getProperty("java.vm.name", "").contains("Client")
        || flag("CompilationMode").equals("quick-only")
        || level.matches("[123]")) {
      return "quick-compiler";
    }
    return ofIntrinsics();
  }

  private static @Nullable String ofIntrinsics() {
    String lists = flag("DisableIntrinsic") + " " + flag("ControlIntrinsic");
    if (lists.matches("(?s)(.*[^+])?_montgomery.*") || flag("InlineNatives").equals("false")) {
      return "intrinsics-off";
    }
    for (String name : new String[] {"Multiply", "Square"}) {
      VMOption intrinsic = option("UseMontgomery" + name + "Intrinsic");
      if (intrinsic != null && intrinsic.getValue().equals("false")) {
        return intrinsic.getOrigin() == VMOption.Origin.DEFAULT
            ? "no-intrinsics"
            : "intrinsics-off";
      }
    }
    return null;
  }

  private static String flag(String name) {
    VMOption option = option(name);
    return option == null ? "" : option.getValue();
  }

  /** Null where this JVM has no such flag, or keeps it locked, and so cannot have been given it. */
  private static @Nullable VMOption option(String name) {
    try {
      HotSpotDiagnosticMXBean jvm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return jvm == null ? null : jvm.getVMOption(name);
    } catch (IllegalArgumentException | LinkageError unknown) {
      return null;
    }
  }
}
