package rsabench.output.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.util.List;
import java.util.regex.Pattern;
import one.convert.Arguments;
import org.apache.commons.io.function.Uncheck;
import rsabench.output.document.FlameGraph;

/** A differential flame graph as a page of its own, by async-profiler's converter. */
record FlamePage(String html, int height) {
  private static final Pattern SCRIPT = Pattern.compile("(?s)<script>(.*?)</script>");
  private static final int FRAME_PIXELS = 16;
  private static final int MARGIN_PIXELS = 90;

  static FlamePage of(FlameGraph graph) {
    one.convert.FlameGraph candidate = parsed(graph.candidate());
    candidate.diff(parsed(graph.baseline()));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    candidate.dump(new PrintStream(out, true, UTF_8));
    int depth =
        graph.candidate().lines().mapToInt(line -> line.split(";", -1).length).max().orElse(0);
    return new FlamePage(
        onceLaidOut(out.toString(UTF_8)), MARGIN_PIXELS + FRAME_PIXELS * (depth + 1));
  }

  /** A frame inherits its page's policy, which must therefore allow these. */
  List<String> scripts() {
    return SCRIPT.matcher(html).results().map(found -> found.group(1)).toList();
  }

  /** Its last script draws at the width that it finds, which in a frame is zero at first. */
  private static String onceLaidOut(String page) {
    int start = page.lastIndexOf("<script>") + "<script>".length();
    int end = page.lastIndexOf("</script>");
    return page.substring(0, start)
        + "new ResizeObserver((_, watch) => { if (!document.getElementById('canvas').offsetWidth)"
        + " return; watch.disconnect();"
        + page.substring(start, end)
        + "}).observe(document.body);"
        + page.substring(end);
  }

  private static one.convert.FlameGraph parsed(String folded) {
    Arguments arguments = new Arguments();
    // On a phone a title would cover its buttons, but they need the height of its line.
    arguments.title = "\u00a0";
    one.convert.FlameGraph graph = new one.convert.FlameGraph(arguments);
    // The names go into a script.
    String plain = folded.replaceAll("[^\\p{L}\\p{N}_$.; \n]", "_");
    Uncheck.run(() -> graph.parseCollapsed(new StringReader(plain)));
    return graph;
  }
}
