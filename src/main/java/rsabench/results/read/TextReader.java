package rsabench.results.read;

import static rsabench.results.BadInputException.refusal;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Remark;
import rsabench.results.run.ResultSet;
import rsabench.results.secrets.Masking;

/**
 * Reads what a console showed, such as JMH's log. Results may stand anywhere in it, among other
 * text and behind a prefix on each line.
 */
public final class TextReader {
  /** No tool prints so long a line, and searching one would take long. */
  private static final int LONGEST_LINE = 20_000;

  private static final int MOST_REMARKS = 1000;
  private static final Pattern COLOUR = Pattern.compile("(?:\\e|␛)\\[[\\d;?]*+[A-Za-z]");

  private static final Pattern MARKUP = Pattern.compile("[|`]|\\*\\*");

  private final String file;
  private final List<Remark> remarks = new ArrayList<>();
  private final Headings headings = new Headings();
  private long number;

  /** Hears every line, and picks out those of its own tool. */
  public interface Format {
    /** Returns whether the line was its own. */
    boolean take(String line);

    List<Measurement> finish();

    /** Called where the text holds no result, to say why if the text is from its tool. */
    void refuseIfOwn(String name);
  }

  private TextReader(String file) {
    this.file = file;
  }

  /** Empty if no line is of any tool that we know. */
  public static Optional<ResultSet> read(
      BufferedReader text, String name, List<Function<TextReader, Format>> tools)
      throws IOException {
    // Remarks go into reports, where the folders above a file could name its user.
    TextReader reader = new TextReader(name.replaceFirst("(?s).*[/\\\\]", ""));
    List<Format> formats = tools.stream().map(tool -> tool.apply(reader)).toList();
    for (String line = text.readLine(); line != null; line = text.readLine()) {
      reader.number++;
      String plain = plain(line);
      boolean taken = false;
      for (int i = 0; !taken && i < formats.size(); i++) {
        taken = formats.get(i).take(plain);
      }
      if (!taken) {
        reader.headings.hear(plain);
      }
    }
    List<Measurement> found = formats.stream().flatMap(each -> each.finish().stream()).toList();
    ResultSet results =
        ResultSet.ofFile(name, reader.headings.labelled(found)).with(reader.remarks);
    if (!found.isEmpty()) {
      return Optional.of(results);
    }
    for (Remark.Kind kind : List.of(Remark.Kind.UNREAD, Remark.Kind.FAILED)) {
      List<String> faults = Masking.all(List.of(results)).get(0).remarks(kind);
      if (!faults.isEmpty()) {
        throw refusal("reading/nothing-readable", name, faults.get(0));
      }
    }
    formats.forEach(format -> format.refuseIfOwn(name));
    return Optional.empty();
  }

  public Headings headings() {
    return headings;
  }

  /** The line that is being read, for a message. */
  public String place() {
    return file + ", line " + number;
  }

  public void remark(Remark.Kind kind, String note, @Nullable CaseId id) {
    // Each of these makes a comparison refuse the file, so the first is always kept.
    if (remarks.size() < MOST_REMARKS
        || (kind == Remark.Kind.UNREAD && remarks.get(remarks.size() - 1).kind() != kind)) {
      remarks.add(new Remark(kind, note, id));
    }
  }

  public void unread(String why) {
    remark(Remark.Kind.UNREAD, place() + ": " + why, null);
  }

  /** For a table that somebody made into Markdown's own. */
  public static String withoutMarkup(String line) {
    return MARKUP.matcher(line).replaceAll("  ").stripTrailing();
  }

  /** As a terminal would show it. */
  private static String plain(String line) {
    if (line.length() > LONGEST_LINE) {
      return plain(line.substring(0, LONGEST_LINE));
    }
    String bare = line.indexOf('[') < 0 ? line : COLOUR.matcher(line).replaceAll("");
    return bare.replace('\u00a0', ' ').replace("\uFEFF", "").replace("\0", "").stripTrailing();
  }
}
