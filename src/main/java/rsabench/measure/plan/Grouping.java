package rsabench.measure.plan;

import static rsabench.results.Parameter.Common.JAVA;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import rsabench.analysis.cases.Lists;
import rsabench.results.CaseId;

/** Which cases take turns together, and which of those share a JVM. */
public final class Grouping {
  /** Beyond this a round takes so long that its forks no longer share the same conditions. */
  public static final int LARGEST_GROUP = 24;

  /** Each keeps its results in the heap until it ends. */
  private static final int MOST_IN_A_JVM = 4;

  private Grouping() {}

  /**
   * A group for each key, since ratios are drawn within it, and in even parts where that would be
   * more JVMs than fit. The sizes of a case stay together if they can, and its JDKs always.
   */
  public static List<List<PlannedCase>> groups(List<PlannedCase> cases, int mostJvms) {
    List<List<PlannedCase>> groups = new ArrayList<>();
    for (List<PlannedCase> related : Lists.grouped(cases, PlannedCase::groupKey)) {
      List<List<PlannedCase>> units = new ArrayList<>();
      for (List<PlannedCase> sizes :
          Lists.grouped(related, each -> withoutSize(each).without(JAVA.label()))) {
        if (fits(sizes, mostJvms)) {
          units.add(sizes);
        } else {
          List<List<PlannedCase>> singly =
              Lists.grouped(sizes, each -> each.id().without(JAVA.label()));
          units.addAll(fewestParts(singly, mostJvms));
        }
      }
      for (List<PlannedCase> part : fewestParts(units, mostJvms)) {
        groups.add(related.stream().filter(part::contains).toList());
      }
    }
    return groups;
  }

  /** The cases of each JVM, the quickest call first. The others join its JVM. */
  public static List<List<PlannedCase>> jvms(List<PlannedCase> group) {
    List<List<PlannedCase>> jvms = new ArrayList<>();
    for (List<PlannedCase> sizes : Lists.grouped(group, Grouping::jvmKey)) {
      for (List<PlannedCase> part : Lists.parts(sizes, MOST_IN_A_JVM)) {
        List<PlannedCase> mates = new ArrayList<>(part);
        mates.sort(Comparator.comparing(PlannedCase::call));
        for (int i = 1; i < mates.size(); i++) {
          mates.set(i, mates.get(i).joiningJvm());
        }
        jvms.add(mates);
      }
    }
    return jvms;
  }

  private static Object jvmKey(PlannedCase planned) {
    return planned.settings().has(ForkSettings.Trait.MAY_SHARE)
        ? List.of(withoutSize(planned), planned.warmsByCount())
        : new Object();
  }

  private static CaseId withoutSize(PlannedCase planned) {
    return WarmUpCatalog.BUNDLED.withoutSize(planned.id());
  }

  private static List<List<PlannedCase>> fewestParts(List<List<PlannedCase>> units, int mostJvms) {
    for (int count = 1; count < units.size(); count++) {
      List<List<PlannedCase>> parts = new ArrayList<>();
      for (List<List<PlannedCase>> part : Lists.stretches(units, count)) {
        parts.add(part.stream().flatMap(List::stream).toList());
      }
      if (parts.stream().allMatch(part -> fits(part, mostJvms))) {
        return parts;
      }
    }
    return units;
  }

  private static boolean fits(List<PlannedCase> cases, int mostJvms) {
    return cases.size() <= LARGEST_GROUP && jvms(cases).size() <= mostJvms;
  }
}
