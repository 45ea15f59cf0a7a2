package rsabench.results.read;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Sides;
import rsabench.results.secrets.Secrets;

/**
 * The text between the tables of one file. Where two tables hold the same case, each case gets its
 * table's heading as a parameter.
 */
public final class Headings {
  public static final String PARAM = "heading";
  public static final String SEPARATOR = " / ";

  /** The headings of the two kinds of row in a diff. */
  public static final Sides<String> DIFF = new Sides<>("removed (-)", "added (+)");

  private static final int LONGEST = 60;
  private static final int MOST_CAPTIONS = 3;
  private static final int MOST_WORDS = 4;
  private static final Pattern OUTLINE = Pattern.compile("(#{1,6}) +(.*)");
  private static final Pattern MARKUP = Pattern.compile("</?\\w++[^<>]{0,80}>|[*|`]|__");

  /** Code fences, commands, indented output, and the lines of JMH's log that hold no result. */
  private static final Pattern NO_HEADING =
      Pattern.compile("```|~~~|\\$ |\\s\\s|@@|WARNING|# (?:Run |VM |Timeout|Blackhole|\\*\\*\\*)");

  private final SortedMap<Integer, String> outline = new TreeMap<>();
  private final List<String> captions = new ArrayList<>();
  private final List<List<String>> tables = new ArrayList<>();
  private String sentence = "";
  private boolean heard;

  /** Takes a line that holds no result. */
  void hear(String line) {
    if (line.length() > 4 * LONGEST || NO_HEADING.matcher(line).lookingAt()) {
      return;
    }
    String plain = MARKUP.matcher(line).replaceAll(" ").strip().replaceAll("\\s+", " ");
    if (plain.chars().noneMatch(Character::isLetterOrDigit)) {
      return;
    }
    Matcher heading = OUTLINE.matcher(plain);
    if (!heard || heading.matches()) {
      captions.clear();
      sentence = "";
    }
    heard = true;
    if (heading.matches()) {
      outline.tailMap(heading.group(1).length()).clear();
      outline.put(heading.group(1).length(), label(heading.group(2)));
    } else if (plain.endsWith(":") || isBrief(plain)) {
      captions.add(label(plain));
      captions.subList(0, Math.max(0, captions.size() - MOST_CAPTIONS)).clear();
    } else {
      sentence = label(plain);
    }
  }

  /** Whether there has been text since the last result. */
  public boolean hasNewText() {
    return heard || tables.isEmpty();
  }

  /** The results from here on are another table's. */
  public void nextTable() {
    List<String> parts = new ArrayList<>(outline.values());
    parts.addAll(captions);
    if (heard && parts.isEmpty()) {
      parts.add(sentence);
    }
    tables.add(parts);
    heard = false;
  }

  /** The text since the last result was no heading. */
  public void sameTable() {
    heard = false;
  }

  /** Notes on a case which table it stands in. The sign is that of its row in a diff, or empty. */
  public CaseId placed(CaseId id, String sign) {
    heard = false;
    return id.params().containsKey(PARAM) ? id : id.with(PARAM, "\n" + sign + (tables.size() - 1));
  }

  /** With headings in place of those notes, or with neither if the cases differ anyway. */
  List<Measurement> labelled(List<Measurement> found) {
    List<CaseId> placed = found.stream().map(Measurement::id).filter(Headings::isPlaced).toList();
    long apart = placed.stream().distinct().count();
    boolean needed = placed.stream().map(id -> id.without(PARAM)).distinct().count() < apart;
    Map<String, String> labels = needed ? labels(placed) : Map.of();
    List<Measurement> all = new ArrayList<>();
    for (Measurement each : found) {
      CaseId id = each.id();
      String label = labels.getOrDefault(id.params().get(PARAM) + "", "");
      CaseId shown = label.isEmpty() ? id.without(PARAM) : id.with(PARAM, label);
      all.add(isPlaced(id) ? each.withId(shown) : each);
    }
    return all;
  }

  private Map<String, String> labels(List<CaseId> placed) {
    Map<String, List<String>> parts = new LinkedHashMap<>();
    placed.forEach(
        id -> parts.computeIfAbsent(requireNonNull(id.params().get(PARAM)), this::parts));
    List<String> common = new ArrayList<>(parts.values().iterator().next());
    parts.values().forEach(common::retainAll);
    boolean diff = parts.values().stream().anyMatch(own -> own.contains(DIFF.candidate()));
    Map<String, String> labels = new HashMap<>();
    Map<String, Set<CaseId>> taken = new HashMap<>();
    Map<String, List<CaseId>> byPlace =
        placed.stream()
            .collect(Collectors.groupingBy(id -> requireNonNull(id.params().get(PARAM))));
    for (Map.Entry<String, List<String>> each : parts.entrySet()) {
      each.getValue().removeAll(common);
      List<CaseId> own =
          requireNonNull(byPlace.get(each.getKey())).stream().map(id -> id.without(PARAM)).toList();
      String label = String.join(SEPARATOR, each.getValue());
      // A table that only goes on under the same heading keeps it.
      if ((label.isEmpty() && !diff)
          || !Collections.disjoint(taken.getOrDefault(label, Set.of()), own)) {
        label = (label + " table " + (labels.size() + 1)).strip();
      }
      taken.computeIfAbsent(label, unused -> new HashSet<>()).addAll(own);
      labels.put(each.getKey(), label);
    }
    return labels;
  }

  private List<String> parts(String place) {
    List<String> parts = new ArrayList<>(tables.get(Integer.parseInt(place.replaceAll("\\D", ""))));
    parts.remove("");
    if (!Character.isDigit(place.charAt(1))) {
      parts.add(place.charAt(1) == '-' ? DIFF.baseline() : DIFF.candidate());
    }
    return parts;
  }

  /** No line of a file holds a line break, so no parameter of the user's starts with one. */
  private static boolean isPlaced(CaseId id) {
    return id.params().getOrDefault(PARAM, "").startsWith("\n");
  }

  private static boolean isBrief(String text) {
    return !text.contains(": ") && text.split(" ", -1).length <= MOST_WORDS;
  }

  private static String label(String text) {
    String bare = text.replaceAll("^[-=#>/ ]++|[-=#: ]{1,40}$", "");
    return Secrets.mask(bare).replaceFirst("(.{" + LONGEST + "}).{4,}", "$1...");
  }
}
