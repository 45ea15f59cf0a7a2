package rsabench.output.document;

/** A part of a section. */
public sealed interface Block permits Paragraph, Table, Figure, FlameGraph, Highlights {}
