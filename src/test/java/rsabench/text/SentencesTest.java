package rsabench.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import rsabench.output.document.Warning;

/** Does for the templates what the compiler would do for text in the code. */
class SentencesTest {
  private static final Pattern TAG = Pattern.compile("\\{\\{[#^]?([a-zA-Z]\\w*)");

  @Test
  void everyEntryUsesExactlyTheValuesThatItNames() throws IOException {
    assertThat(entries())
        .isNotEmpty()
        .allSatisfy(
            (key, entry) -> {
              Sentences.compile(entry.text());
              assertThat(TAG.matcher(entry.text()).results().map(tag -> tag.group(1)).distinct())
                  .as(key)
                  .containsExactlyInAnyOrderElementsOf(entry.values());
            });
  }

  /** A method that passes a key on to {@code say} takes it just before the values too. */
  @Test
  void everyKeyHasAnEntryThatGetsItsValuesAndEveryEntryIsUsed() throws IOException {
    Map<String, Sentences.Entry> entries = entries();
    Set<String> used = new HashSet<>();
    for (Warning.Kind kind : Warning.Kind.values()) {
      used.add("warnings/" + kind.label());
    }
    TreeScanner<Void, Void> calls =
        new TreeScanner<>() {
          @Override
          public Void visitLiteral(LiteralTree literal, Void unused) {
            if (literal.getValue() instanceof String text && entries.containsKey(text)) {
              used.add(text);
            }
            return null;
          }

          @Override
          public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
            if (call.getMethodSelect().toString().matches("(.*\\.)?(say|refusal)")
                && call.getArguments().get(0) instanceof LiteralTree literal) {
              String key = (String) literal.getValue();
              assertThat(entries.containsKey(key)).as("there is an entry " + key).isTrue();
              assertThat(call.getArguments().size() - 1)
                  .as("the values given to " + key)
                  .isEqualTo(entries.get(key).values().size());
            }
            return super.visitMethodInvocation(call, unused);
          }
        };
    for (CompilationUnitTree file : source()) {
      calls.scan(file, null);
    }

    assertThat(used).containsExactlyInAnyOrderElementsOf(entries.keySet());
  }

  @Test
  void valueIsNeverReadAsATemplate() {
    assertThat(Sentences.say("warnings/run-passed-over", "<b>{{why}} & $1"))
        .endsWith("than it happened. <b>{{why}} & $1");
  }

  private static Map<String, Sentences.Entry> entries() throws IOException {
    Map<String, Sentences.Entry> all = new TreeMap<>();
    for (Path file : files(Path.of("src", "main", "resources", "rsabench", "text"), ".mustache")) {
      String topic = file.getFileName().toString().replace(".mustache", "");
      Sentences.topic(topic).forEach((name, entry) -> all.put(topic + "/" + name, entry));
    }
    return all;
  }

  private static Iterable<? extends CompilationUnitTree> source() throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager manager =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      List<Path> files = files(Path.of("src", "main", "java"), ".java");
      return ((JavacTask)
              compiler.getTask(
                  null, manager, null, null, null, manager.getJavaFileObjectsFromPaths(files)))
          .parse();
    }
  }

  private static List<Path> files(Path folder, String ending) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(ending)).toList();
    }
  }
}
