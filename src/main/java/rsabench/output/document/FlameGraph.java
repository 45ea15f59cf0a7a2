package rsabench.output.document;

/** Two profiles as folded stacks, which only the page draws. */
public record FlameGraph(String title, String baseline, String candidate) implements Block {}
