package rsabench.support;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;

/** A slim image has no fonts, and so gets no charts. */
public final class Fonts {
  private Fonts() {}

  /** Skips the rest of a test where Java cannot draw text. */
  public static void require() {
    Tools.require(usable(), "A font that Java can use");
  }

  /** Not the product's own probe, since a fault in that must fail the tests, not skip them. */
  private static boolean usable() {
    try {
      Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
      return new TextLayout("a", font, new FontRenderContext(null, true, true)).getAdvance() > 0;
    } catch (RuntimeException | LinkageError | InternalError none) {
      return false;
    }
  }
}
