package rsabench.study.papers;

import rsabench.results.CaseId;

/** A case under the name that a table gives it. */
record Workload(String title, CaseId id) {}
