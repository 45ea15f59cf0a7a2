package rsabench.document;

/** A paragraph. */
public record Note(String text) implements Block {}
