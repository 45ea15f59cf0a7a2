package rsabench.output.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import rsabench.output.document.Texts;

/** The files beside this class, from which the page and LaTeX are made. */
final class Templates {
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler().emptyStringIsFalse(true).nullValue("");

  private Templates() {}

  /** It escapes every value. */
  static Template html(String name) {
    return COMPILER
        .withEscaper(text -> Escapers.HTML.escape(Texts.visible(text)))
        .compile(read(name));
  }

  /** Its tags are in double angle brackets, and its values must be LaTeX already. */
  static Template latex(String name) {
    return COMPILER.withDelims("<< >>").escapeHTML(false).compile(read(name));
  }

  static String read(String name) {
    // A browser hashes a script with its line ends as LF, whatever the checkout had.
    return Uncheck.get(() -> IOUtils.resourceToString("/rsabench/output/render/" + name, UTF_8))
        .replace("\r\n", "\n");
  }
}
